"""The break between rounds, as a field of `More settings`."""

from collections.abc import Sequence

from cogs.core.buttons import read_number
from cogs.core.forms import ChoiceField
from cogs.core.message import Option
from cogs.tournaments.durations import break_text
from cogs.tournaments.settings.form_setting import Editing, Offer, Setting, only
from data.durations import MINUTES_A_DAY
from data.storage.database import Reader, Transaction
from data.tournaments.model import Tournament
from engine.tournaments.crosstable import ARENA
from service.limits import LONGEST_BREAK_DAYS
from service.tournaments import breaks

_MINUTES = (
    *(0, 1, 2, 3, 5, 10, 15, 20, 30, 45),
    *(hours * 60 for hours in (1, 2, 3, 4, 6, 8, 12)),
    *(days * MINUTES_A_DAY for days in range(1, LONGEST_BREAK_DAYS + 1)),
)


async def _offer(at: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
    if tournament.format == ARENA:
        return None
    words = at.reply.words
    lengths = [Option(break_text(each, words), str(each)) for each in _MINUTES]
    field = ChoiceField("break", words("edit-break"), lengths, words("edit-break-hint"))
    return Offer(field, [str(tournament.break_minutes)])


async def _edit(
    at: Editing, tx: Transaction, tournament: Tournament, entered: Sequence[str]
) -> Tournament:
    return breaks.with_length(tournament, read_number(only(entered)), at.zone or "UTC")


def _needs_zone(tournament: Tournament, entered: Sequence[str]) -> bool:
    return bool(breaks.whole_days(read_number(only(entered))))


BREAK = Setting("break", _offer, _edit, _needs_zone)
