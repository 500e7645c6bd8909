"""Why a request was turned down, in a form that any language can word."""


class Refusal(Exception):
    """`key` names a message in the catalogue, and `details` fill it in."""

    def __init__(self, key: str, /, **details: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.details = details


class UnreadableMove(Refusal):
    """The text is not a move of this game."""


class IllegalMove(Refusal):
    """The move is well formed, but the rules forbid it now."""


class BadOption(Refusal):
    """An option is unknown, has a wrong value, or does not fit the mode."""


class BadRecord(Exception):
    """A game record is malformed. The message, in English, names the cause."""


def excerpt(value: object) -> str:
    """Someone's input, cut short enough to quote in an error."""
    # An invisible character is marked, or the quoted text would look faultless.
    text = "".join(c if c.isprintable() else " " if c.isspace() else "�" for c in str(value)[:41])
    return text if len(text) <= 40 else text[:39] + "…"
