"""The review of a game, the side lines from its moments, and the habits found in past games."""
