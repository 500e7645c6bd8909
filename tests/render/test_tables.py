"""What holds for the pictures and descriptions of both games."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import islice

import pytest
from PIL import Image

from engine.chromawerks.cards import DECK
from engine.chromeld.cards import FACES
from engine.chromeld.state import HOUSE_RULES
from engine.games import GAMES
from render import animation, charts, chromawerks, chromeld, lettering
from render.chromawerks import Focus
from render.chromawerks.lesson import chromawerks_basics
from render.chromeld.lesson import chromeld_cards
from render.games import RENDERERS
from render.scene import Scene

ALL_RULES = dict.fromkeys(HOUSE_RULES, True)
TABLES = [
    ("chromeld", 2, {}),
    ("chromeld", 3, {"stacking": True}),
    ("chromeld", 4, ALL_RULES),
    ("chromawerks", 2, {"limit": 10}),
    ("chromawerks", 2, {"mode": "draft", "limit": 0}),
    ("chromawerks", 1, {"mode": "solo1"}),
    ("chromawerks", 1, {"mode": "solo2"}),
]
every_table = pytest.mark.parametrize(("name", "players", "options"), TABLES)


def test_every_game_has_a_renderer():
    assert RENDERERS.keys() == GAMES.keys()


@every_table
def test_pictures_and_texts_keep_their_limits(name, players, options, play, words, caplog):
    scene, renderer = Scene(("\\_" * 32,) * players, words), RENDERERS[name]
    for view, _ in play(name, players, 40, **options)[::10]:
        picture = renderer.table(view, scene)
        assert len(picture.png) <= 60_000
        assert 0 < len(picture.alt) <= 1024
        assert len(renderer.describe(view, scene)) <= 3800
        assert len(renderer.describe(view, scene, compact=True)) <= 1000
    assert not caplog.records


def every_picture(name, view, scene):
    yield RENDERERS[name].table(view, scene)
    if name == "chromeld":
        yield chromeld.hand(view._replace(hand=FACES[:20]), scene, "color")
        return
    focus = Focus(view.turn, view.turn)
    yield chromawerks.table(view, scene, focus)
    yield chromawerks.preview(view, view.legal[0], scene, focus)
    if not view.drawn:
        yield chromawerks.table(view, scene, Focus(view.turn, 1 - view.turn, 5))
        yield chromawerks.choices(view.grids[0], 5, scene)


@every_table
def test_every_picture_leaves_a_phone_room_for_buttons(
    name, players, options, position, words, pixels
):
    scene = Scene(("W" * 32,) * players, words, levels=("normal",))
    for picture in every_picture(name, position(name, players, 8, **options), scene):
        width, height = pixels(picture).size
        assert height * 310 / width <= 290
        assert len(picture.png) <= 60_000
        assert not picture.alt.endswith("…")


@pytest.mark.parametrize(("name", "players", "options"), TABLES[:5])
def test_the_level_is_in_the_picture_and_its_alt_text(name, players, options, position, scene):
    view = position(name, players, 2, **options)
    easy, expert = (
        list(islice(every_picture(name, view, replace(scene, levels=(level,))), 2))
        for level in ("easy", "expert")
    )
    for one, other in zip(easy, expert, strict=True):
        assert one.png != other.png
        assert "Computer: Easy" in one.alt


@every_table
def test_high_contrast_has_a_black_ground(name, players, options, position, scene, pixels):
    view, table = position(name, players, 3, **options), RENDERERS[name].table
    assert pixels(table(view, scene)).getpixel((0, 0)) != (0, 0, 0)
    assert pixels(table(view, replace(scene, high_contrast=True))).getpixel((0, 0)) == (0, 0, 0)


def test_threads_draw_the_same_pictures(play, scene):
    jobs = [
        (RENDERERS[name], view, replace(scene, high_contrast=bool(number % 2)))
        for name in RENDERERS
        for number, (view, _) in enumerate(play(name, 2, 15, seed=77))
    ]

    def draw(job):
        return job[0].table(*job[1:])

    lettering.label.cache_clear()
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(draw, jobs))
    lettering.label.cache_clear()
    assert together == list(map(draw, jobs))


def test_no_catalogue_text_is_cut_short(words, position, scene, monkeypatch):
    scene = replace(scene, words=words, levels=("normal",))
    fitted, cut, seen = lettering.fitted, [], []

    def watch(text, size, room):
        result = fitted(text, size, room)
        (seen if result[0] == text else cut).append(text)
        return result

    monkeypatch.setattr(lettering, "fitted", watch)
    lettering.label.cache_clear()
    for name, players, options in TABLES:
        view = position(name, players, 2, **options)
        endings = [{}, {"winner": 0, "resigned": (1,)}]
        if name == "chromawerks":
            endings += [{"over": True}, {"over": True, "winner": 0}]
            list(every_picture(name, view, scene))
        else:
            endings += [{"color": color} for color in (*"RGBY", None)]
            chromeld.hand(view._replace(drawn=view.hand[0], color=None), scene, "color")
        for ending in endings:
            RENDERERS[name].draw_table(view._replace(**ending), scene)
    chromawerks.choices(DECK[:9], 1, scene)
    chromawerks.choices(DECK[:16], 1, scene)
    charts.distance_chart([[3, 2], [4, 4]], scene, {1: "1"})
    chromeld_cards(words)
    chromawerks_basics(words)
    assert len(seen) > 60
    assert cut == []


@pytest.mark.parametrize("lesson", [chromeld_cards, chromawerks_basics])
def test_a_lesson_is_whole_in_its_alt_text(lesson, words):
    assert 300 < len(lesson(words).alt) < 1024


@pytest.mark.parametrize("lesson", [chromeld_cards, chromawerks_basics])
def test_a_lesson_follows_high_contrast(lesson, scene, pixels):
    assert pixels(lesson(scene.words)).getpixel((0, 0)) != (0, 0, 0)
    assert pixels(lesson(scene.words, high_contrast=True)).getpixel((0, 0)) == (0, 0, 0)


def test_an_animation_runs_from_the_first_position_to_the_last(play, scene, pixels):
    views = [view for view, _ in play("chromawerks", 2, 20, mode="draft")]
    gif = Image.open(BytesIO(animation.animate("chromawerks", views, scene)))
    assert gif.n_frames == len(views)
    for frame in (0, len(views) - 1):
        gif.seek(frame)
        table = pixels(chromawerks.table(views[frame], scene))
        assert gif.convert("RGB").crop((0, 0, *table.size)).tobytes() == table.tobytes()


def test_a_long_game_is_sampled_into_a_file_that_discord_takes(play, scene):
    views = [view for view, _ in play("chromawerks", 1, 3000, mode="solo2")]
    gif = animation.animate("chromawerks", views, scene)
    assert len(gif) < 8_000_000
    assert Image.open(BytesIO(gif)).n_frames == animation.MAX_FRAMES


def test_an_animation_needs_a_position(position, scene):
    gif = animation.animate("chromeld", [position("chromeld", 2, 0)], scene)
    assert Image.open(BytesIO(gif)).n_frames == 1
    with pytest.raises(ValueError, match="at least one view"):
        animation.animate("chromeld", [], scene)
