"""Opening a table or a rematch, and filling its seats. Each returns a new table, or refuses."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from data.ids import derived_id, new_id
from data.tables.model import Fixture, Seat, Status, Table, TableKind
from engine.chance import shuffled
from engine.errors import BadOption, Refusal, excerpt
from engine.games import GAMES
from engine.record import Record
from engine.strength import levels_with_auto
from service.limits import LONGEST_SERIES
from service.tables import auto_level, line
from service.tables.pacing import PACES


class Player(NamedTuple):
    id: int
    name: str
    locale: str = ""
    username: str = ""  # see `Seat.username`

    def seat(self) -> Seat:
        return Seat(self.id, self.name, self.locale, username=self.username)


class Venue(NamedTuple):
    guild_id: int | None
    channel_id: int | None
    locale: str = ""
    token_only: bool = False  # see `Table.token_only`
    guest_of: int | None = None  # see `Table.guest_of`


def new_table(
    game: str,
    venue: Venue,
    host: Player,
    options: Mapping[str, object],
    *,
    pace: str = "normal",
    computers: int = 0,
    level: str | None = None,
    challenged: Player | None = None,
    casual: bool = False,
    guests: Sequence[Player] = (),
) -> Table:
    """A lobby in which the host sits. A seat is kept for `challenged`, and for each guest."""
    check_choice("pace", pace, tuple(PACES))
    level_is_default, level = level is None, Table.level if level is None else level
    check_choice("level", level, levels_with_auto(game))
    most = GAMES[game].seat_counts(GAMES[game].read_options(options))[-1]
    check_choice("computers", str(computers), tuple(map(str, range(most))))
    seats = [host.seat(), *[Seat(None, level=level)] * computers]
    for guest in filter(None, (challenged, *guests)):
        if guest.id == host.id:
            raise Refusal("challenge-yourself")
        if any(seat.user_id == guest.id for seat in seats):
            raise Refusal("challenge-twice")
        if len(seats) == most:
            raise Refusal(
                "challenge-or-computer" if most == 2 else "challenge-too-many", limit=most
            )
        seats.append(guest.seat()._replace(invited=True))
    table = Table(
        id=new_id(),
        game=game,
        kind=TableKind.at(venue.guild_id, venue.channel_id, venue.token_only),
        guild_id=venue.guild_id,
        channel_id=venue.channel_id,
        guest_of=venue.guest_of,
        locale=venue.locale,
        options=dict(options),
        pace=pace,
        seats=tuple(seats),
        host_id=host.id,
        level=level,
        level_is_default=level_is_default,
        casual=casual,
    )
    return auto_level.with_default_level(table)


def as_series(table: Table, best_of: int) -> Table:
    """Make it the first game of a series. The series itself is stored when this game ends."""
    if not 1 <= best_of <= LONGEST_SERIES:
        raise BadOption("series-bad-length", most=LONGEST_SERIES)
    if best_of == 1:
        return table
    return replace(table, best_of=best_of, fixture=Fixture(derived_id(table.id, "series"), 1))


def is_declined(table: Table) -> bool:
    """A rematch that everyone has answered, and too few have accepted."""
    return table.status is Status.LOBBY and table.rematch and not awaits_answers(table)


def is_ready(table: Table) -> bool:
    """Every seat is taken, and only Start is missing."""
    is_full = len(table.seats) == table.seat_counts[-1]
    return table.status is Status.LOBBY and is_full and not awaits_answers(table)


def awaits_answers(table: Table) -> bool:
    return any(seat.invited for seat in table.seats)


def join(table: Table, player: Player) -> Table:
    check_lobby(table)
    if player.id in table.barred:
        raise Refusal("removed-from-lobby")
    if table.pooled:
        player = player._replace(username="")
    seats, number = list(table.seats), table.seat_of(player.id)
    if number is None:
        _check_room(table)
        table = without_party_guest(table, player.id)
        return _seat(replace(table, host_id=table.host_id or player.id), player.seat(), player.id)
    if not seats[number].invited:
        is_offered = table.rematch and awaits_answers(table)
        raise Refusal("rematch-already-in" if is_offered else "already-joined")
    seats[number] = player.seat()._replace(wins=seats[number].wins)
    return _start_if_agreed(replace(table, seats=tuple(seats)))


def join_casually(table: Table, player: Player) -> Table:
    """For a Join button that was drawn on a casual lobby. Refuses if it has turned rated."""
    joined = join(table, player)
    if table.rated:
        raise Refusal("lobby-now-rated")
    return joined


def accept(table: Table, player: Player) -> Table:
    _check_invited(table, player.id)
    return join(table, player)


def decline(table: Table, user_id: int) -> Table:
    _check_invited(table, user_id)
    return leave(table, user_id)


def _seat(table: Table, newcomer: Seat, by_user_id: int) -> Table:
    """In a lobby, `reminders` counts how often it has filled. Its host is told only once."""
    still_a_rematch = table.rematch and awaits_answers(table)
    table = line.without(table, newcomer.user_id)
    table = replace(table, seats=(*table.seats, newcomer), rematch=still_a_rematch)
    if is_ready(table) and (table.reminders or by_user_id != table.host_id):
        return replace(table, reminders=table.reminders + 1)
    return table


def _start_if_agreed(table: Table) -> Table:
    agreed = len(table.seats) in table.seat_counts and not awaits_answers(table)
    return start(table, table.host_id) if table.host_id and agreed else table


def leave(table: Table, user_id: int) -> Table:
    """Also declines an invitation. The next person becomes host.

    An empty lobby closes, and so does a challenge that nobody is left to accept.
    """
    check_lobby(table)
    if table.seat_of(user_id) is None:
        if (withdrawn := without_party_guest(table, user_id)) is table:
            raise Refusal("not-in-lobby")
        return withdrawn
    declined = user_id not in table.people().values()
    others = tuple(seat for seat in table.seats if seat.user_id != user_id)
    is_host_alone = sum(seat.level is None for seat in others) == 1
    if declined and is_host_alone and not table.rematch and not table.is_private:
        return close(table, "challenge-declined")  # the guest's seat stays, to name them
    table = replace(table, seats=others)
    people = list(table.people().values())
    if not people:
        return close(replace(table, host_id=None), "empty")
    if table.is_private:  # nobody else can come
        return close(table, "declined")
    if table.host_id not in people:
        table = replace(table, host_id=people[0], reminders=0, party_refused=False)
        table = replace(table, party_asks=int(bool(table.party_guests)))
    table = line.invite(table)
    return _start_if_agreed(table) if declined and table.rematch else table


def without_party_guest(table: Table, user_id: int) -> Table:
    others = tuple(guest for guest in table.party_guests if guest.user_id != user_id)
    return table if others == table.party_guests else replace(table, party_guests=others)


def add_computer(table: Table, user_id: int, seats_seen: int) -> Table:
    _check_seated(table, user_id)
    _check_room(table)
    if seats_seen != len(table.seats):
        raise Refusal("lobby-changed")
    return _seat(table, Seat(None, level=table.level), user_id)


def start_as_asked(table: Table, user_id: int) -> Table:
    """The Start button. Only the host may start without the players who were challenged."""
    started = start(table, user_id)
    if awaits_answers(table) and not table.rematch and user_id != table.host_id:
        raise Refusal("challenge-seats-kept")
    return started


def start(table: Table, user_id: int) -> Table:
    """Deal, without those who have not accepted their invitations."""
    _check_seated(table, user_id)
    seats = tuple(seat for seat in table.seats if not seat.invited)
    if len(seats) not in table.seat_counts:
        if len(table.seats) == table.seat_counts[-1]:  # so neither person nor computer can join
            raise Refusal("challenge-not-accepted")
        raise Refusal("too-few-players", count=table.seat_counts[0])
    seed = new_seed()
    if not table.rematch:
        seats = shuffled([seat._replace(wins=0) for seat in seats], seed, "seats")
        table = replace(table, earlier_games=0)
    return deal(replace(table, seats=seats), seed)


def deal(table: Table, seed: int) -> Table:
    """The seats stay in their order."""
    state = Record(table.game, len(table.seats), seed, table.options, table.position).start()
    return replace(table, status=Status.RUNNING, seed=seed, state=state, party_guests=())


def close_if_open(table: Table, reason: str) -> Table:
    return close(table, reason) if table.is_open else table


def new_seed() -> int:
    return secrets.randbits(128)


def close(table: Table, reason: str) -> Table:
    """End a table without a result."""
    if not table.is_open:
        raise Refusal("game-over")
    return replace(
        table, status=Status.CLOSED, closed_because=reason, paused=False, barred=(), party_guests=()
    )


def check_choice(option: str, value: str, valid: tuple[str, ...]) -> None:
    if value not in valid:
        raise BadOption(
            "option-bad-value", option=option, typed=excerpt(value), choices=", ".join(valid)
        )


def check_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal("already-started" if table.is_open else "game-over")


def _check_room(table: Table) -> None:
    if len(table.seats) >= table.seat_counts[-1]:
        raise Refusal("table-full")


def _check_seated(table: Table, user_id: int) -> None:
    check_lobby(table)
    if user_id not in table.people().values():
        raise Refusal("not-in-lobby")


def _check_invited(table: Table, user_id: int) -> None:
    check_lobby(table)
    if user_id in table.people().values():
        raise Refusal("already-joined")
    if table.seat_of(user_id) is None:
        raise Refusal("not-invited")


def rematch_id(table: Table, attempt: int) -> int:
    """Derived, so that two players who ask for a rematch at once find the same table."""
    return derived_id(table.id, f"rematch {attempt}")


def rematch(old: Table, table_id: int, host: Player) -> Table:
    """The same players, in the rule book's order. It starts once all have accepted."""
    assert old.outcome is not None
    keeps_score = old.best_of == 1  # a series is followed by a new one
    ordered = (
        old.seats[number]._replace(wins=old.score[number] if keeps_score else 0)
        for number in old.rules.next_order(old.outcome)
    )
    seats = tuple(
        seat._replace(invited=seat.level is None, misses=0, others_moved_while_absent=False)
        for seat in ordered
        if seat.level or seat.user_id is not None
    )
    venue = Venue(old.guild_id, old.channel_id, old.locale, guest_of=old.guest_of)
    table = new_table(old.game, venue, host, old.options, pace=old.pace, level=old.level)
    table = replace(table, id=table_id, seats=seats, parent_id=old.parent_id, casual=old.casual)
    table = replace(table, earlier_games=old.games_scored if keeps_score else 0)
    table = as_series(table, old.best_of)
    table = replace(table, kind=old.kind, level_is_default=old.level_is_default)
    table = line.invite(replace(table, seat_requests=line.waiting(old)))
    # With too few left, since others have erased their data, it is an ordinary lobby.
    return join(replace(table, rematch=len(table.seats) in table.seat_counts), host)
