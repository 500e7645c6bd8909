"""Who invited whom to a lobby."""

from cogs.tables.screens.viewing import Viewing


def host_name(viewing: Viewing) -> str:
    seat = viewing.table.seat_of(viewing.table.host_id or 0)
    return viewing.words("former-player") if seat is None else viewing.text_scene.names[seat]


def invited_names(viewing: Viewing) -> str:
    seats = zip(viewing.table.seats, viewing.text_scene.names, strict=True)
    return ", ".join(name for seat, name in seats if seat.invited)
