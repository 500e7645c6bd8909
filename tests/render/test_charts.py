import pytest

from engine.chromeld.coach.advice import Review
from render.charts import blocks_chart, distance_chart, rating_chart
from render.chromeld.advice import chance_chart
from render.palette import rgb


def heights(image, color):
    """For each column of the plot that the line crosses, its highest point."""
    dots, wanted = image.load(), rgb(color)
    columns = ([y for y in range(110, 404) if dots[x, y] == wanted] for x in range(80, 710, 2))
    return [column[0] for column in columns if column]


def test_a_rising_rating_is_a_rising_line(pixels):
    picture = rating_chart({"Up": [900, 1200], "Down": [1200, 900]}, "Rating", "two lines")
    up, down = (heights(pixels(picture), color) for color in ("yellow", "blue"))
    assert up[0] > up[-1] + 200
    assert down[0] < down[-1] - 200
    assert picture.alt == "two lines"


@pytest.mark.parametrize("ratings", [[1000], [0, 0], [-3.5, 2.25], list(range(50_000))], ids=len)
def test_any_number_of_ratings_is_drawn(ratings, pixels):
    assert heights(pixels(rating_chart({"None": [], "Some": ratings}, "Rating", "")), "yellow")


def test_a_chart_of_nothing_has_no_line(pixels):
    assert not heights(pixels(rating_chart({}, "Rating", "")), "yellow")


def test_a_distance_chart_is_summed_up_in_its_alt_text(scene):
    distances = [[6, 4, 5], [None, 2, 0]]
    picture = distance_chart(distances, scene, {2: "1"})
    assert picture.alt.splitlines()[1:] == [
        "Ann: 6 at the start, 4 at best, 5 at the end.",
        "Bob: 2 at the start, 0 at best, 0 at the end.",
    ]
    assert picture.png != distance_chart(distances, scene, {}).png


def test_an_unknown_distance_leaves_a_gap(scene, pixels):
    gapped, whole = (
        len(heights(pixels(distance_chart([line], scene, {})), "yellow"))
        for line in ([3, None, 3], [3, 3, 3])
    )
    assert 0 < gapped < whole / 5


def test_a_chart_of_blocks_calls_the_most_the_best(scene):
    assert (
        "Ann: 0 at the start, 3 at best, 1 at the end." in blocks_chart([[0, 3, 1]], scene, {}).alt
    )


@pytest.mark.parametrize("moves", [(1, 4, 5, 13), (1, 334, 445, 998), range(1, 40, 2)], ids=max)
def test_a_chart_of_chances_has_a_dot_at_each_measured_move_and_nowhere_else(moves, scene, pixels):
    """The line is level at 100%, so only a dot rises above it."""
    chances = dict.fromkeys(moves, 1.0)
    image = pixels(chance_chart(Review(chances, 0, ()), 0, scene))
    dotted = [x for x in range(720) if image.getpixel((x, 141)) == rgb("yellow")]
    starts = [x for x in dotted if x - 1 not in dotted]
    wanted = [96 + 596 * (move - 1) / (max(moves) - 1) for move in moves]
    assert starts == pytest.approx(wanted, abs=9)
    assert len(heights(image, "yellow")) >= 596 // 2  # the line has no gaps
