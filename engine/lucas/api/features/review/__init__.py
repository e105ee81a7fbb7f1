"""The review of a game, another try at a mistake, and the habits found in past games."""
