"""The field of `More settings` that makes a tournament repeat, changes how often, or stops it."""

from collections.abc import Sequence

from cogs.core.forms import ChoiceField
from cogs.core.message import Option
from cogs.tournaments.nights.night_screens import rhythm_options
from cogs.tournaments.settings.form_setting import Editing, Offer, Setting
from data.storage.database import Reader, Transaction
from data.tournaments.model import Stage, Tournament
from service.tournaments import recurring

_NAME, _NEVER = "repeat", "never"


async def _offer(editing: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
    if tournament.every is None and tournament.stage is not Stage.SIGN_UP:
        return None
    words = editing.reply.words
    options = [Option(words("night-every-never"), _NEVER), *rhythm_options(words)]
    field = ChoiceField(_NAME, words("night-field"), options, words("night-field-hint"))
    return Offer(field, [tournament.every or _NEVER])


async def _edit(
    editing: Editing, tx: Transaction, tournament: Tournament, entered: Sequence[str]
) -> Tournament:
    return await recurring.repeat(tx, tournament, _chosen(entered), editing.zone, editing.now)


def _needs_zone(tournament: Tournament, entered: Sequence[str]) -> bool:
    return tournament.timed and tournament.every is None and _chosen(entered) is not None


def _chosen(entered: Sequence[str]) -> str | None:
    return next((each for each in entered if each != _NEVER), None)


REPEAT = Setting(_NAME, _offer, _edit, _needs_zone)
