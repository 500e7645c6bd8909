"""Changing the settings of an open tournament. Its entrants stay."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from data.storage.database import Transaction
from data.tournaments import notices
from data.tournaments.model import Stage, Tournament
from data.tournaments.notices import News
from engine.errors import Refusal
from engine.game import Json
from engine.tournaments import formats
from service.limits import MOVES_ANNOUNCED
from service.tables import lobby
from service.tables.pacing import PACES
from service.tournaments import breaks, calling, news, organising, recurring, setting_up
from service.tournaments.organising import Organiser
from service.tournaments.tournament_changes import Tournaments

Edit = Callable[[Transaction, Tournament], Awaitable[Tournament]]


async def save(
    tournaments: Tournaments, tournament_id: int, by: Organiser, edit: Edit
) -> tuple[Tournament, Tournament]:
    """Stores all of an edit or none of it. Gives the tournament before and after."""
    before: list[Tournament] = []

    async def checked(tx: Transaction, old: Tournament) -> Tournament:
        organising.check_organiser(old, by)
        before[:] = [old]
        new = await edit(tx, old)
        setting_up.check_settings(new)
        if is_announced(old, new) and not breaks.calls_players(old, new):
            await notices.add(tx, new, {News.MOVED: news.still_playing(new)}, tournaments.now())
        return await recurring.carry_over(tx, old, new, tournaments.now())

    new = await tournaments.change_with(tournament_id, checked)
    return before[0], new


def is_moved(old: Tournament, new: Tournament) -> bool:
    return new.times_moved > old.times_moved


def is_announced(old: Tournament, new: Tournament) -> bool:
    """Only so many new times are, or an organiser could ping the entrants without end."""
    return is_moved(old, new) and new.times_moved <= MOVES_ANNOUNCED


def is_between_games(tournament: Tournament) -> bool:
    """Then its time, pace and length may change, since no clock runs."""
    return tournament.stage is Stage.SIGN_UP or tournament.in_break


def with_name(tournament: Tournament, name: str) -> Tournament:
    return replace(tournament, name=setting_up.tidy_name(name))


def with_start(tournament: Tournament, at: float | None, now: float) -> Tournament:
    """The start, or in a break the next round's. Without a time, it waits for `Start`."""
    if at is None and (tournament.in_break or tournament.recurrence_id is not None):
        raise Refusal("tournament-needs-time")
    is_set = tournament.timed or tournament.in_break
    if at == (tournament.deadline if is_set else None):
        return tournament
    moved = replace(tournament, times_moved=tournament.times_moved + 1)
    if at is None:
        return replace(moved, timed=False, deadline=now + setting_up.usual_sign_up(moved.pace))
    setting_up.check_start(at - now)
    if tournament.in_break:
        return breaks.ending_at(moved, at, now)
    return calling.starting_at(moved, at, now)


def with_rounds(tournament: Tournament, rounds: int | None) -> Tournament:
    """Before the start, None leaves them to the field's size."""
    if tournament.stage is Stage.RUNNING:
        crosstable = tournament.crosstable
        fewest = max(crosstable.round, 1)
        most = max(fewest, formats.most_rounds(len(tournament.entrants), crosstable.sizes))
        if rounds is None or not fewest <= rounds <= most:
            raise Refusal("tournament-rounds-now", fewest=fewest, most=most)
    return replace(tournament, rounds=rounds)


def with_pace(tournament: Tournament, pace: str, now: float) -> Tournament:
    """The length follows the pace, unless the organiser chose it for a pace of the same kind."""
    lobby.check_choice("pace", pace, tuple(PACES))
    new = replace(tournament, pace=pace)
    was_usual = tournament.minutes == setting_up.usual_minutes(tournament.format, tournament.pace)
    if was_usual or PACES[pace].is_live != PACES[tournament.pace].is_live:
        new = with_minutes(new, None)
    if new.stage is Stage.SIGN_UP and not new.timed:
        new = replace(new, deadline=max(new.deadline or now, now + setting_up.usual_sign_up(pace)))
    return new


def with_minutes(tournament: Tournament, minutes: int | None) -> Tournament:
    if minutes is None:
        minutes = setting_up.usual_minutes(tournament.format, tournament.pace)
    return replace(tournament, minutes=minutes)


def with_rules(tournament: Tournament, options: Json, *, casual: bool) -> Tournament:
    return replace(tournament, options=options, casual=casual)
