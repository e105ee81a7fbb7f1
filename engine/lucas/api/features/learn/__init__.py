"""Puzzles and lessons, and the player's progress in them."""
