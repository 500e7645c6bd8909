"""`racer`, a baseline that only works on its own grid and ignores the opponent."""

from collections.abc import Sequence
from random import Random

from engine.chromawerks.computers import casual
from engine.chromawerks.computers.duel import Duel
from engine.chromawerks.state import Move, View
from engine.game import GameEvent
from engine.picking import best_of


def racer(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    """The action that leaves its own grid nearest a finish, then with the most locked cards."""
    if view.drawn or view.options.solitaire:
        return casual.racing(view, chance)
    duel = Duel(view)
    choices = duel.choices(duel.start)
    distances, locked = choices.distances.tolist(), choices.locked.tolist()
    allowed = [index for index, (mine, theirs) in enumerate(distances) if theirs or not mine]
    return choices.move(best_of(allowed, lambda i: (-distances[i][0], locked[i][0]), chance))
