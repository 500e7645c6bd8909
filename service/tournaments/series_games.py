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


async def advance(events: Tournaments, event: Tournament) -> Tournament | None:
    """What time does. None if someone else changed the event first."""
    now = events.now()
    table = await events.tables.get(event.live[0].table_id) if event.live else None
    if table is None or table.is_open:
        return await events.save(event, event, None)
    if series.awaits_next_game(table):
        if event.deadline is None or event.deadline > now:
            # Only a press lets the bot post at a token-only table.
            end = event.deadline or now + (UNSEEN_WAIT if table.token_only else BREAK)
            return await events.save(event, replace(event, deadline=end), end)
        table = await _settled(events, table, goes_on=not table.token_only)
    return await _follow(events, event, table, held=not table.token_only)


async def next_game(events: Tournaments, table: Table, user_id: int) -> tuple[Table, bool]:
    """The game that the series has come to, and whether this opened it."""
    series.check_player(table, user_id)
    table = await _settled(events, table, goes_on=True)
    if table.fixture is None or table.sequel != Sequel.PLAYED:
        raise Refusal("series-over")
    opened = False
    while (event := await events.get(table.fixture.event_id)).is_open:
        if event.live[0].table_id != table.id:
            return await events.tables.get(event.live[0].table_id), opened
        opened = await _follow(events, event, table, held=False) is not None
    raise Refusal("series-over")


async def prolong_break(events: Tournaments, table: Table) -> None:
    """So that the next game is not dealt to someone who is being asked whether they leave."""
    if table.fixture is None or table.token_only or not series.awaits_next_game(table):
        return
    end = events.now() + _TO_DECIDE
    while (event := await events.get(table.fixture.event_id)).is_open:
        if event.live[0].table_id != table.id:
            return
        if await events.save(event, replace(event, deadline=end), end):
            return


async def _settled(events: Tournaments, table: Table, *, goes_on: bool) -> Table:
    if goes_on and series.awaits_next_game(table):
        people = [seat.user_id for seat in table.seats if seat.user_id]
        unable_to_play, turn = events.tables.unable_to_play, PACES[table.pace].turn
        if gone := await unable_to_play(table.guild_id, table.channel_id, people, turn):
            return await events.tables.change(table, series.walk_out, min(gone))
    goes_on = goes_on and await admission.may_all_meet(events.db, table, events.now())
    sequel = Sequel.PLAYED if goes_on else Sequel.DROPPED
    return await events.tables.change(table, series.settle, sequel)


async def _follow(
    events: Tournaments, event: Tournament, table: Table, *, held: bool
) -> Tournament | None:
    """Open the next game, or else end the event. None if someone else changed it first."""
    live = LiveMatch(table.games_scored, table_id_for(event, table.games_scored))
    is_next = table.sequel == Sequel.PLAYED
    if is_next and (game := series.next_game(table, live.table_id, held=held)):
        return await events.save(event, replace(event, live=(live,), deadline=None), None, [game])
    over = replace(event, stage=Stage.FINISHED, live=(), deadline=None)
    return await events.save(event, over, None)
