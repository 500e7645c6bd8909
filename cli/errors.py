"""Errors that a command reports in one line."""

DONE, FAILED, WRONG_USE = 0, 1, 2
INTERRUPTED = 130


class Failure(Exception):
    """The work failed: exit code 1."""


class WrongUse(Exception):
    """The command was called wrongly: exit code 2."""


def one_line(message: object) -> str:
    """Text without line breaks or anything else that would steer a terminal."""
    return " ".join("".join(c if c.isprintable() else " " for c in str(message)).split())
