"""Whether a table that was read from the database makes sense."""

from typing import Any

from data.catalogue import catalogue
from data.tables.model import DamagedTable, Status, Table
from engine.computers import AUTO
from engine.game import AnyGame, GameEvent
from engine.strength import STRONGEST


def check(table: Table) -> None:
    """Raises `DamagedTable`, or whatever the rules raise over a table that they cannot follow."""
    levels = {table.level, *(seat.level for seat in table.seats if seat.level is not None)}
    _require(levels - {AUTO} <= table.rules.players.keys(), "an unknown level")
    _require(0 <= table.strength <= STRONGEST, "an impossible strength")
    _require(_is_known("pace", table.pace), "an unknown pace")
    _require(min(table.move_count, table.reminders, table.undone) >= 0, "a negative count")
    _require(len(table.seats) <= table.seat_counts[-1] or not table.is_open, "too many seats")
    _require(table.is_private == (table.channel_id is None), "a kind that contradicts its channel")
    _require(table.is_daily == (table.day is not None), "a kind that contradicts its day")
    people = [seat.user_id for seat in table.seats if seat.user_id is not None]
    _require(len(set(people)) == len(people), "a player in two seats")
    _require(
        all(0 <= each < 2**63 for each in (*people, *table.others_named())), "an impossible player"
    )
    if table.status is Status.CLOSED:
        _require(_is_known("closed", table.closed_because), "an unknown reason for closing")
    if table.state is None:
        _require(table.status in (Status.LOBBY, Status.CLOSED), "no game")
    else:
        _check_game(table)


def _check_game(table: Table) -> None:
    rules, state, players = table.rules, table.state, len(table.seats)
    _require(table.status is not Status.LOBBY, "a game in its lobby")
    _require(players in table.seat_counts, "the wrong number of seats")
    own_moves = table.own_moves or (0,) * players
    _require(len(own_moves) == players and min(own_moves) >= 0, "impossible counts of moves")
    seats = {each.seat for each in table.draw_offers} | table.changed_seats
    if table.pause_asked_by is not None:
        seats.add(table.pause_asked_by)
    if table.intermission:
        seats |= {table.intermission.seat, table.intermission.turn}
    _require(seats <= set(range(players)), "a change at an unknown seat")
    _require(all(len(e.own_moves) == players for e in table.draw_offers), "an impossible offer")
    _require(_is_sound(rules, state, players), "an impossible position")
    _require(state.options == rules.read_options(table.options), "two sets of options")
    _require(not table.solitaire or bool(rules.solitaires), "a solitaire without a board")
    if table.status is not Status.CLOSED:
        _require(table.is_open == (table.outcome is None), "a status that contradicts its game")
    events = (event for turn in table.recent for event in turn.events)
    _require(all(_can_narrate(rules, event, players) for event in events), "an unknown event")
    _require(all(turn.events for turn in table.recent), "a move without events")
    drawn = (card for turn in table.recent for _, card in turn.drawn)
    _require(all(map(rules.knows_card, drawn)), "an unknown card drawn")


def _is_sound(rules: AnyGame, state: Any, players: int) -> bool:
    seats = {rules.turn(state), *rules.resigned(state)}
    return seats <= set(range(players)) and rules.is_sound(state, players)


def _can_narrate(rules: AnyGame, event: GameEvent, players: int) -> bool:
    return (
        _is_known("event", event.kind)
        and event.seat in range(players)
        and event.target in (None, *range(players))
        and (not event.color or rules.knows_color(event.color))
    )


def _is_known(kind: str, name: str | None) -> bool:
    return catalogue().has(f"{kind}-{name}")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise DamagedTable(f"it has {fault}")
