"""The game itself: cards, variants, positions, moves, what is legal, and how each is written."""

from lucas.rules.legality import is_stuck, is_won, legal_moves, play, replay

__all__ = ["is_stuck", "is_won", "legal_moves", "play", "replay"]
