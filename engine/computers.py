"""The computer players of every game. Each gets a view, the public events and its own RNG.

Importing this loads neither NumPy nor Numba; a player's module is loaded when it is first used.
"""

from collections.abc import Callable, Iterable, Sequence
from pkgutil import resolve_name
from random import Random
from typing import Any

from engine.errors import BadOption, IllegalMove, excerpt
from engine.game import GameEvent
from engine.games import GAMES
from engine.record import Record

Player = Callable[[Any, Sequence[GameEvent], Random], Any]

LEVELS = ("beginner", "easy", "normal", "hard", "expert")
AUTO = "auto"  # it follows a player's results: see `engine/strength.py`


def levels(game_name: str) -> tuple[str, ...]:
    """Those of a fixed strength."""
    return tuple(level for level in LEVELS if level in GAMES[game_name].players)


def strongest(seated: Iterable[str | None]) -> str | None:
    order = (AUTO, *LEVELS)
    return max((level for level in seated if level in order), key=order.index, default=None)


def player(game_name: str, name: str) -> Player:
    """A level, or a baseline such as `random`; raises `BadOption`."""
    known = GAMES[game_name].players
    if name not in known:
        choices = ", ".join(known)
        raise BadOption("option-bad-value", option="level", typed=excerpt(name), choices=choices)
    found: Player = resolve_name(known[name])
    return found


def suggest(record: Record, level: str, seed: int, seat: int | None = None) -> str:
    """A move for the seat to move, or for another out of turn. If none, raises `IllegalMove`."""
    return move_of(player(record.game, level), record, seed, seat)


def move_of(mover: Player, record: Record, seed: int, seat: int | None = None) -> str:
    game = record.rules
    state, history = record.replay()
    if game.outcome(state) is not None:
        raise IllegalMove("game-over")
    view = game.view(state, game.turn(state) if seat is None else seat)
    if not view.legal:
        raise IllegalMove("not-your-turn", seat=game.turn(state))
    return str(mover(view, history, _rng(view, seed)))


def quick_move(game_name: str, view: Any, seed: int) -> str:
    """A sensible move in plain Python, for when a better one cannot be waited for."""
    game = GAMES[game_name]
    if game.quick_player is None:
        return str(game.plain_move(view))
    return str(resolve_name(game.quick_player)(view, (), _rng(view, seed)))


def needs_compiled(level: str, game_name: str | None = None) -> bool:
    """In this game, or else in any."""
    games = GAMES.values() if game_name is None else [GAMES[game_name]]
    return any(level in game.compiled_players for game in games)


def warm_up() -> None:
    """Compile every kernel, or load it from Numba's cache, and build the solver's table."""
    for name, game in GAMES.items():
        if not game.compiled_players:
            continue
        options = game.read_options({})
        states = (game.deal(game.seat_counts(options)[0], options, seed) for seed in range(100))
        # A player with no choice does not think.
        view = next(view for state in states if len((view := game.view(state, 0)).legal) > 1)
        player(name, game.compiled_players[0])(view, (), Random(0))


def _rng(view: Any, seed: int) -> Random:
    """Mixing in the view lets one seed serve for a whole game."""
    return Random(f"{seed}:{view}")
