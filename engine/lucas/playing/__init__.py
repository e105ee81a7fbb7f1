"""A game in a player's hands: its history, its gestures, its automatic moves and its dead ends."""
