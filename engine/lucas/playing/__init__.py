"""Playing a game: its history, taps and drags, auto moves and dead ends."""
