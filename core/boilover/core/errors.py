"""The errors that a user is meant to read."""

BAD_INPUT = 2  # The exit code.


class BoiloverError(Exception):
    """Bad input or set-up. The message names the place, the cause and the next move."""


class UnavailableError(BoiloverError):
    """A service or a download can't be reached now. Long-running parts wait and try again."""
