"""The coach: hints with their reasons, verdicts, and the move that lost a game.

Long work is a generator that yields about every millisecond, so its caller can stop it.
"""
