"""The guided games, by the game's name. A game need not have one."""

from service.games.chromawerks import lesson as chromawerks
from service.games.chromeld import lesson as chromeld

LESSONS = {"chromeld": chromeld.LESSON, "chromawerks": chromawerks.LESSON}
