"""What a field of the organiser's forms is made of."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from cogs.core.forms import Field
from cogs.core.reply import Reply
from cogs.delivery.courier import Courier
from data.servers.server_settings import ServerSettings
from data.storage.database import Reader, Transaction
from data.tournaments.model import Tournament


class Editing(NamedTuple):
    """Who edits, where and when."""

    reply: Reply
    courier: Courier
    server: ServerSettings
    now: float
    zone: str | None = None  # the server's; in `edit`, the one asked for if the setting needs one
    start: float | None = None  # in `edit`, the time that was typed, once it is clear


def only(entered: Sequence[str]) -> str:
    """Of a field that takes one value. Empty if it has none."""
    return next(iter(entered), "")


class Offer(NamedTuple):
    field: Field  # named as its setting is
    current: Sequence[str]  # what it opens with
    is_outdated: bool = False  # `current` cannot show what is stored, so even that is a change


class Setting(NamedTuple):
    """`offer` gives None where the setting does not apply.

    `edit` runs only for a field that was changed and still applies, in the transaction that locks
    the tournament. It gets what was entered, which may be nothing. A `Refusal` saves no field.
    `check` runs before that transaction, so it may ask Discord.
    """

    name: str
    offer: Callable[[Editing, Reader, Tournament], Awaitable[Offer | None]]
    edit: Callable[[Editing, Transaction, Tournament, Sequence[str]], Awaitable[Tournament]]
    needs_zone: Callable[[Tournament, Sequence[str]], bool] = lambda tournament, entered: False
    check: Callable[[Editing, Tournament, Sequence[str]], Awaitable[None]] | None = None
