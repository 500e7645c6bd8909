import random
from io import BytesIO

import pytest
from PIL import Image

from data.catalogue import LANGUAGES, catalogue
from engine.games import GAMES
from render.scene import Scene

NAMES = ("Ann", "Bob", "Cy", "Dee")


class Longer:
    """English with every message half as long again, as a wordy translation would be."""

    language = "en"

    def __call__(self, key, /, **details):
        text = catalogue()(key, **details)
        own = len(text) - sum(len(str(v)) for v in details.values() if str(v) in text)
        return text + ("enhaus " * own)[: own // 2].rstrip()


@pytest.fixture
def scene():
    return Scene(NAMES, catalogue())


@pytest.fixture(params=[*LANGUAGES, "longer"])
def words(request):
    return Longer() if request.param == "longer" else catalogue(request.param)


@pytest.fixture
def pixels():
    return lambda picture: Image.open(BytesIO(picture.png)).convert("RGB")


@pytest.fixture
def play():
    """A random game, as the view of the seat to move and the events that led to it."""

    def steps(name, players, moves, seed=1, **options):
        game, chance = GAMES[name], random.Random(seed)
        state = game.deal(players, game.read_options(options), seed)
        played = [(game.view(state, 0), [])]
        while len(played) <= moves and game.outcome(state) is None:
            legal = [(s, move) for s in range(players) for move in game.legal_moves(state, s)]
            state, events = game.apply(state, *chance.choice(legal))
            played.append((game.view(state, game.turn(state)), events))
        return played

    return steps


@pytest.fixture
def position(play):
    return lambda *arguments, **options: play(*arguments, **options)[-1][0]
