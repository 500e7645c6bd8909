"""The fields of `Edit`: a tournament's name, time, rounds, pace and rules."""

from collections.abc import Sequence

from cogs.core.forms import ChoiceField, TextField
from cogs.core.message import Option
from cogs.tournaments.settings import rules_setting
from cogs.tournaments.settings.form_setting import Editing, Offer, Setting, only
from cogs.tournaments.starts.typed_start import as_typed
from data.storage.database import Reader, Transaction
from data.tournaments.model import Tournament
from engine.errors import Refusal, excerpt
from engine.tournaments.crosstable import ARENA, SWISS
from service.limits import LONGEST_TOURNAMENT_NAME
from service.tables.pacing import PACES
from service.tournaments import editing

_LONGEST_NUMBER, _LONGEST_TIME = 8, 60


async def _offer_name(at: Editing, reader: Reader, tournament: Tournament) -> Offer:
    label = at.reply.words("edit-name")
    field = TextField("name", label, longest=LONGEST_TOURNAMENT_NAME)
    return Offer(field, [tournament.name] if tournament.name else [])


async def _edit_name(
    at: Editing, tx: Transaction, tournament: Tournament, entered: Sequence[str]
) -> Tournament:
    return editing.with_name(tournament, only(entered))


async def _offer_time(at: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
    if not editing.is_between_games(tournament) or tournament.deadline is None:
        return None
    words, name = at.reply.words, "round" if tournament.in_break else "start"
    is_set = tournament.timed or tournament.in_break
    may_be_empty = not tournament.in_break and tournament.recurrence_id is None
    hint = words("edit-time-hint-optional" if may_be_empty else "edit-time-hint")
    # Two names, so that a start that was typed during sign-up never moves a later round.
    field = TextField(name, words(f"edit-{name}"), hint, longest=_LONGEST_TIME)
    return Offer(field, [as_typed(tournament.deadline, at.zone)] if is_set else [])


async def _offer_start(at: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
    return None if tournament.in_break else await _offer_time(at, reader, tournament)


async def _offer_round(at: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
    return await _offer_time(at, reader, tournament) if tournament.in_break else None


async def _edit_time(
    at: Editing, tx: Transaction, tournament: Tournament, entered: Sequence[str]
) -> Tournament:
    return editing.with_start(tournament, at.start, at.now)


async def _offer_rounds(at: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
    if tournament.format != SWISS:
        return None
    words = at.reply.words
    hint = None if tournament.matches else words("edit-rounds-hint")
    field = TextField("rounds", words("edit-rounds"), hint, longest=_LONGEST_NUMBER)
    return Offer(field, [str(tournament.rounds)] if tournament.rounds else [])


async def _edit_rounds(
    at: Editing, tx: Transaction, tournament: Tournament, entered: Sequence[str]
) -> Tournament:
    return editing.with_rounds(tournament, _number(entered))


async def _offer_pace(at: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
    if not editing.is_between_games(tournament):
        return None
    words = at.reply.words
    paces = [Option(words(f"pace-{pace}"), pace) for pace in PACES]
    return Offer(ChoiceField("pace", words("edit-pace"), paces), [tournament.pace])


async def _edit_pace(
    at: Editing, tx: Transaction, tournament: Tournament, entered: Sequence[str]
) -> Tournament:
    return editing.with_pace(tournament, only(entered), at.now)


def _minutes(*, of_a_swiss: bool) -> Setting:
    """A Swiss has no room for it in `Edit`, and offers it in `More settings`."""

    async def offer(at: Editing, reader: Reader, tournament: Tournament) -> Offer | None:
        if (tournament.format == SWISS) != of_a_swiss or not editing.is_between_games(tournament):
            return None
        words = at.reply.words
        label = words("edit-arena-minutes" if tournament.format == ARENA else "edit-round-minutes")
        field = TextField("minutes", label, words("edit-minutes-hint"), longest=_LONGEST_NUMBER)
        return Offer(field, [str(tournament.minutes)])

    async def edit(
        at: Editing, tx: Transaction, tournament: Tournament, entered: Sequence[str]
    ) -> Tournament:
        return editing.with_minutes(tournament, _number(entered))

    return Setting("minutes", offer, edit)


def _number(entered: Sequence[str]) -> int | None:
    if not (text := only(entered)):
        return None
    if not text.isdecimal() or len(text) > _LONGEST_NUMBER:
        raise Refusal("tournament-not-a-number", typed=excerpt(text))
    return int(text)


TIMES = (Setting("start", _offer_start, _edit_time), Setting("round", _offer_round, _edit_time))
SWISS_MINUTES = _minutes(of_a_swiss=True)
# The length comes after the pace, which may reset it.
MAIN_SETTINGS = (
    Setting("name", _offer_name, _edit_name),
    *TIMES,
    Setting("rounds", _offer_rounds, _edit_rounds),
    Setting("pace", _offer_pace, _edit_pace),
    _minutes(of_a_swiss=False),
    rules_setting.RULES,
)
