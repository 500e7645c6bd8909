"""What a lobby says and offers about a party table."""

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button
from cogs.core.safe_text import escaped, visible
from cogs.tables.screens.viewing import Viewing, host_name
from service.tables import party


def party_line(viewing: Viewing) -> str | None:
    table, words = viewing.table, viewing.words
    most = table.rules.party_seats()
    if table.is_party:
        return words("party-lobby", most=most)
    if table.party_refused and party.is_full(table):
        return words("party-kept-small", host=host_name(viewing), seats=len(table.seats))
    if not table.party_guests:
        return None
    guests = ", ".join(f"**{escaped(visible(guest.name))}**" for guest in table.party_guests)
    if party.awaits_host(table):
        return words("party-question", players=guests, host=host_name(viewing), most=most)
    return words("party-seat-free", players=guests)


def party_switch(viewing: Viewing) -> list[Button]:
    table, words = viewing.table, viewing.words
    if not party.is_possible(table):
        return []
    is_on = table.is_party
    label = words("switch-on" if is_on else "switch-off", setting=words("party-switch"))
    return [Button(label, button_id("party", table.id, int(not is_on)))]


def party_answers(viewing: Viewing) -> list[Button]:
    """While someone waits. Yes is last, where Start will not appear under a second tap."""
    if not party.awaits_host(viewing.table):
        return []
    return [
        viewing.table_button("party-button-no", "party-no"),
        viewing.table_button("party-button-yes", "party-yes", ButtonStyle.primary),
    ]
