"""A draw by agreement. It is no move: the table ends, and its record stops where it stands."""

from dataclasses import replace

from data.tables.model import DRAW_COUNTS_FROM, DrawOffer, Status, Table
from engine.errors import Refusal
from service.tables import play


def applies_to(table: Table) -> bool:
    if not table.rules.allows_agreed_draws or table.status is not Status.RUNNING:
        return False
    return len(table.seats) == 2 and not table.has_computer and table.own_moves is not None


def open_offer(table: Table) -> DrawOffer | None:
    """A move by the opponent declines it."""
    for offer in table.draw_offers if table.is_open else ():
        if not (offer.declined or _has_moved_since(table, offer, 1 - offer.seat)):
            return offer
    return None


def has_used_offer(table: Table, seat: int) -> bool:
    own = (offer for offer in table.draw_offers if offer.seat == seat)
    return any(not _has_moved_since(table, offer, seat) for offer in own)


def offer(table: Table, user_id: int) -> Table:
    """Two offers that cross are an agreement."""
    seat = _seat_of_duellist(table, user_id)
    # An aborted game would give a tournament or series no result, and it would be dealt again.
    if table.fixture is not None and table.is_too_early_to_draw:
        raise Refusal("draw-too-early", count=DRAW_COUNTS_FROM)
    if (standing := open_offer(table)) and standing.seat != seat:
        return _agreed(table)
    if standing:
        raise Refusal("draw-own-offer")
    if has_used_offer(table, seat):
        raise Refusal("draw-already-offered")
    others = (each for each in table.draw_offers if each.seat != seat)
    return replace(table, draw_offers=(*others, DrawOffer(seat, table.own_moves or (0, 0))))


def accept(table: Table, user_id: int, aborts: bool) -> Table:
    """`aborts` is what their button said. The offerer's fifth move may have changed that."""
    _offer_to(table, user_id)
    if aborts != table.is_too_early_to_draw:
        raise Refusal("draw-now-counts")
    return _agreed(table)


def decline(table: Table, user_id: int) -> Table:
    declined = _offer_to(table, user_id)
    offers = (e._replace(declined=True) if e == declined else e for e in table.draw_offers)
    return replace(table, draw_offers=tuple(offers))


def just_declined(table: Table) -> DrawOffer | None:
    """An offer that was turned down since the last move."""
    now = table.own_moves or (0, 0)
    latest = table.draw_offers[-1] if table.draw_offers else None
    return latest if latest and latest.declined and latest.own_moves == now else None


def _seat_of_duellist(table: Table, user_id: int) -> int:
    seat = play.seat_in_game(table, user_id)
    if not applies_to(table):
        raise Refusal("draw-not-here")
    if table.paused:
        raise Refusal("table-paused")
    return seat


def _offer_to(table: Table, user_id: int) -> DrawOffer:
    seat = _seat_of_duellist(table, user_id)
    if (standing := open_offer(table)) is None:
        raise Refusal("draw-no-offer")
    if standing.seat == seat:
        raise Refusal("draw-own-offer")
    return standing


def _has_moved_since(table: Table, offer: DrawOffer, seat: int) -> bool:
    return (table.own_moves or (0, 0))[seat] > offer.own_moves[seat]


def _agreed(table: Table) -> Table:
    seats = tuple(seat._replace(misses=0) for seat in table.seats)  # both were there to agree
    return replace(
        table, status=Status.FINISHED, agreed_draw=True, seats=seats, draw_offers=(), barred=()
    )
