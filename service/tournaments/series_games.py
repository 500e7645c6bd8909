"""From one game of a series to the next: after a short break, or at a player's press."""

from dataclasses import replace

from data.tables.model import Sequel, Table
from data.tournaments.model import LiveMatch, Stage, Tournament, table_id_for
from engine.errors import Refusal
from service.tables import admission
from service.tables.pacing import PACES, UNSEEN_WAIT
from service.tournaments import series
from service.tournaments.tournament_changes import Tournaments

BREAK = 15.0  # to take in a result, or to leave
_TO_DECIDE = 30.0  # whether to leave


async def advance(tournaments: Tournaments, tournament: Tournament) -> Tournament | None:
    """Starts or ends the break after a game. None after a version conflict."""
    now = tournaments.now()
    table = await tournaments.tables.get(tournament.live[0].table_id) if tournament.live else None
    if table is None or table.is_open:
        return await tournaments.save(tournament, tournament, None)
    if series.awaits_next_game(table):
        if tournament.deadline is None or tournament.deadline > now:
            # Only a press lets the bot post at a token-only table.
            end = tournament.deadline or now + (UNSEEN_WAIT if table.token_only else BREAK)
            return await tournaments.save(tournament, replace(tournament, deadline=end), end)
        table = await _settled(tournaments, table, goes_on=not table.token_only)
    return await _follow(tournaments, tournament, table, held=not table.token_only)


async def next_game(tournaments: Tournaments, table: Table, user_id: int) -> tuple[Table, bool]:
    """The series' current game, opened now if need be, and whether this call opened it."""
    series.check_player(table, user_id)
    table = await _settled(tournaments, table, goes_on=True)
    if table.fixture is None or table.sequel != Sequel.PLAYED:
        raise Refusal("series-over")
    opened = False
    while (tournament := await tournaments.get(table.fixture.tournament_id)).is_open:
        if tournament.live[0].table_id != table.id:
            return await tournaments.tables.get(tournament.live[0].table_id), opened
        opened = await _follow(tournaments, tournament, table, held=False) is not None
    raise Refusal("series-over")


async def prolong_break(tournaments: Tournaments, table: Table) -> None:
    """So that the next game is not dealt to someone who is being asked whether they leave."""
    if table.fixture is None or table.token_only or not series.awaits_next_game(table):
        return
    end = tournaments.now() + _TO_DECIDE
    while (tournament := await tournaments.get(table.fixture.tournament_id)).is_open:
        if tournament.live[0].table_id != table.id:
            return
        if await tournaments.save(tournament, replace(tournament, deadline=end), end):
            return


async def _settled(tournaments: Tournaments, table: Table, *, goes_on: bool) -> Table:
    if goes_on and series.awaits_next_game(table):
        people = [seat.user_id for seat in table.seats if seat.user_id]
        unable_to_play, turn = tournaments.tables.unable_to_play, PACES[table.pace].turn
        if gone := await unable_to_play(table.guild_id, table.channel_id, people, turn):
            return await tournaments.tables.change(table, series.walk_out, min(gone))
    goes_on = goes_on and await admission.may_all_meet(tournaments.db, table, tournaments.now())
    sequel = Sequel.PLAYED if goes_on else Sequel.DROPPED
    return await tournaments.tables.change(table, series.settle, sequel)


async def _follow(
    tournaments: Tournaments, tournament: Tournament, table: Table, *, held: bool
) -> Tournament | None:
    """Opens the next game, or else ends the series. None after a version conflict."""
    live = LiveMatch(table.games_scored, table_id_for(tournament, table.games_scored))
    is_next = table.sequel == Sequel.PLAYED
    if is_next and (game := series.next_game(table, live.table_id, held=held)):
        return await tournaments.save(
            tournament, replace(tournament, live=(live,), deadline=None), None, [game]
        )
    over = replace(tournament, stage=Stage.FINISHED, live=(), deadline=None)
    return await tournaments.save(tournament, over, None)
