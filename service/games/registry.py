"""The guided games and the solitaires, by the game's name. A game need not have either."""

from service.games.chromawerks import lesson as chromawerks
from service.games.chromawerks.solitaires import solitaire
from service.games.chromeld import lesson as chromeld

LESSONS = {"chromeld": chromeld.LESSON, "chromawerks": chromawerks.LESSON}
# Each deals one of its game's `solitaires`, given a venue, a player and that name.
SOLITAIRE_DEALERS = {"chromawerks": solitaire}
