"""Shared code names no game, in any word. import-linter holds the imports."""

import ast
import re
from pathlib import Path

from engine.games import GAMES

ROOT = Path(__file__).parents[1]
LAYERS = ("cli", "cogs", "data", "engine", "render", "service")
REGISTRIES = {
    *("engine/games.py", "render/games.py"),
    "service/puzzles/daily.py",  # which names the game that the daily puzzle is from
    *(f"{layer}/games/registry.py" for layer in ("cli", "cogs", "service")),
}


def words_of_one_game():
    names = {"drafting", "jump_in", "seven_zero", "draw_until_playable", "(?<!t)racer", *GAMES}
    return names.union(*(game.solitaires for game in GAMES.values()))


def test_only_a_games_folders_and_the_registries_name_it():
    named = re.compile("|".join(words_of_one_game()), re.IGNORECASE)
    shared = [
        path.relative_to(ROOT)
        for layer in LAYERS
        for path in (ROOT / layer).rglob("*.py")
        if GAMES.keys().isdisjoint(path.relative_to(ROOT).parts)
    ]
    assert len(shared) > 100
    found = {
        (path.as_posix(), word)
        for path in shared
        if path.as_posix() not in REGISTRIES
        for word in named.findall(ast.unparse(ast.parse((ROOT / path).read_bytes())))
    }
    assert found == set()
