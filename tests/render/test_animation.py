from io import BytesIO

import pytest
from PIL import Image

from data.catalogue import catalogue
from render import animation
from render.palette import rgb
from render.scene import Scene
from tests.support.computer import played


def film(game, moves, high_contrast=False):
    record = played(game, ["random"] * 2, 3, moves)
    views = [record.rules.view(step.state, None) for step in record.steps()]
    assert len(views) == moves + 1
    return animation.animate(game, views, Scene(("Ann", "Ben"), catalogue(), high_contrast))


@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
@pytest.mark.parametrize("moves", [23, 55])
def test_a_usual_game_is_well_under_a_megabyte_with_every_move(game, moves):
    gif = film(game, moves)
    assert len(gif) < 600_000
    assert Image.open(BytesIO(gif)).n_frames == moves + 1


@pytest.mark.parametrize("high_contrast", [False, True])
def test_a_film_over_the_cap_loses_frames_but_not_its_end(high_contrast, monkeypatch):
    whole = Image.open(BytesIO(film("chromawerks", 40, high_contrast)))
    monkeypatch.setattr(animation, "MAX_BYTES", 150_000)
    gif = film("chromawerks", 40, high_contrast)
    assert len(gif) <= 150_000
    capped = Image.open(BytesIO(gif))
    for each in (whole, capped):
        each.seek(each.n_frames - 1)
    assert capped.convert("RGB").tobytes() == whole.convert("RGB").tobytes()
    assert capped.convert("RGB").getpixel((0, 0)) == rgb("table", high_contrast)
