"""The season's length, in `More settings`."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.core.forms import TextField
from cogs.tournaments.settings.form_setting import Editing, Offer, Setting
from data.storage.database import Reader, Transaction
from data.tournaments import seasons
from data.tournaments.model import Tournament
from engine.errors import Refusal
from service.limits import LONGEST_SEASON

_NAME = "season"
_LONGEST_ENTRY = 10


async def _offer(editing: Editing, reader: Reader, night: Tournament) -> Offer | None:
    if night.recurrence_id is None:
        return None
    words, season = editing.reply.words, await seasons.current(reader, night)
    label, hint = words("season-length-label"), words("season-length-hint")
    return Offer(TextField(_NAME, label, hint, longest=_LONGEST_ENTRY), [str(season.length)])


async def _edit(
    editing: Editing, tx: Transaction, night: Tournament, entered: Sequence[str]
) -> Tournament:
    """It holds for the season under way too. An empty field means the usual length."""
    typed = entered[0].strip()[:_LONGEST_ENTRY] if entered else str(seasons.USUAL_LENGTH)
    if not typed.isdecimal() or not 1 <= (length := int(typed)) <= LONGEST_SEASON:
        raise Refusal("season-length-unreadable", limit=LONGEST_SEASON)
    season = await seasons.current(tx, night)
    if length <= season.nights:
        raise Refusal("season-length-passed", least=season.nights + 1)
    await seasons.set_length(tx, season, length)
    return replace(night, season_nights=length)


SEASON_LENGTH = Setting(_NAME, _offer, _edit)
