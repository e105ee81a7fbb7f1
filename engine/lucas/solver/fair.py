"""A released import path for the fair player, who lives in `lucas.players.fair`."""

from lucas.players.fair import Knowledge, knowledge_of, plan, play_fair

__all__ = ["Knowledge", "knowledge_of", "plan", "play_fair"]
