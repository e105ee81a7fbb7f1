"""The builder's own error."""


class BuildError(Exception):
    """The build cannot continue. The message says why, and what to do about it."""
