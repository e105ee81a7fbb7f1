"""The builder's own error."""


class BuildError(Exception):
    """The build cannot go on; the message says why, and what to do about it."""
