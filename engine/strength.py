"""The `auto` level's scale, from 0 (`beginner`) to 100 (`expert`), with a level every 25.

Between two levels, each move is left to one or the other, and more often to the nearer. So its
errors are a weaker player's oversights, and who is ahead never enters into it.
"""

from collections.abc import Sequence
from pkgutil import resolve_name
from random import Random
from typing import Any

from engine import computers
from engine.computers import AUTO, LEVELS, Player
from engine.game import GameEvent
from engine.games import GAMES
from engine.record import Record

STRONGEST = 100
_APART = STRONGEST // (len(LEVELS) - 1)


def levels_with_auto(game_name: str) -> tuple[str, ...]:
    """Those that a lobby offers. Only a game with every level has a scale."""
    fixed = computers.levels(game_name)
    return (AUTO, *fixed) if fixed == LEVELS else fixed


def levels_around(strength: int) -> tuple[str, str]:
    """The weaker and the stronger. At a level's own strength, both are that level."""
    below, beyond = divmod(strength, _APART)
    return LEVELS[below], LEVELS[below + bool(beyond)]


def strongest_without_numba(game_name: str) -> int:
    plain = (n for n, level in enumerate(LEVELS) if not computers.needs_compiled(level, game_name))
    return _APART * max(plain)


def level_for_move(strength: int, seed: int) -> str:
    """It needs no view, so the caller knows beforehand whether the move needs a worker."""
    weaker, stronger = levels_around(strength)
    return stronger if Random(f"level {seed}").random() < strength % _APART / _APART else weaker


def suggest(record: Record, level: str, seed: int, seat: int | None = None) -> str:
    """`auto`'s move, where `level` came from `level_for_move`."""
    return computers.move_of(_taking_wins(record.game, level), record, seed, seat)


def player_at(game_name: str, strength: int) -> Player:
    """`auto` at one strength, for games between computer players."""

    def move(view: Any, history: Sequence[GameEvent], chance: Random) -> Any:
        level = level_for_move(strength, chance.getrandbits(31))
        return _taking_wins(game_name, level)(view, history, chance)

    return move


def _taking_wins(game_name: str, level: str) -> Player:
    """Otherwise a weaker level could drop the win that a stronger one had prepared."""
    finder, usual = GAMES[game_name].win_finder, computers.player(game_name, level)
    if finder is None:
        return usual
    sure_win = resolve_name(finder)
    return lambda view, history, chance: sure_win(view) or usual(view, history, chance)
