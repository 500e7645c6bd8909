"""Why a table closed without a result."""

from cogs.tables.screens.invitations import invited_names
from cogs.tables.screens.viewing import Viewing


def closed_text(viewing: Viewing) -> str:
    table, words = viewing.table, viewing.words
    guests = invited_names(viewing)
    if table.closed_because == "challenge-declined":
        return words("closed-challenge-declined", player=guests or words("former-player"))
    if table.closed_because == "expired" and guests:
        key = "closed-rematch-ignored" if table.rematch else "closed-challenge-ignored"
        return words(key, players=guests)
    return words(f"closed-{table.closed_because}")
