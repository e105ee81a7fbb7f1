"""The game itself: cards, variants, positions, moves, what is legal, and how each is written."""
