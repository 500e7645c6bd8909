"""The guided games, courses and solitaires, by the game's name. A game need not have any."""

from service.games.chromawerks import course as chromawerks_course
from service.games.chromawerks import lesson as chromawerks
from service.games.chromawerks.solitaires import solitaire
from service.games.chromeld import course as chromeld_course
from service.games.chromeld import lesson as chromeld

LESSONS = {"chromeld": chromeld.LESSON, "chromawerks": chromawerks.LESSON}
COURSES = {"chromeld": chromeld_course.COURSE, "chromawerks": chromawerks_course.COURSE}
# Each deals one of its game's `solitaires`, given a venue, a player and that name.
SOLITAIRE_DEALERS = {"chromawerks": solitaire}
