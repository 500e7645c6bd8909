"""ChromaWerks' solitaires."""

from data.tables.model import Table
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.state import SOLITAIRES
from engine.errors import BadOption, excerpt
from service.tables import lobby
from service.tables.lobby import Player, Venue


def solitaire(venue: Venue, player: Player, mode: str) -> Table:
    if mode not in SOLITAIRES:
        choices = ", ".join(SOLITAIRES)
        raise BadOption("option-bad-value", option="mode", typed=excerpt(mode), choices=choices)
    return lobby.start(lobby.new_table(CHROMAWERKS.name, venue, player, {"mode": mode}), player.id)
