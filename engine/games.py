"""Every game, by the name that records and tables use."""

from engine.chromawerks.game import CHROMAWERKS
from engine.chromeld.game import CHROMELD
from engine.game import AnyGame

GAMES: dict[str, AnyGame] = {CHROMELD.name: CHROMELD, CHROMAWERKS.name: CHROMAWERKS}
