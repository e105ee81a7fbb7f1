"""Puzzles and lessons: a position, a goal that can be seen, and the fewest moves that reach it.

docs/puzzles.md says how they are made.
"""
