"""The error that a command raises for bad input."""


class CommandError(Exception):
    """Shown as one line on stderr, with exit status 2."""
