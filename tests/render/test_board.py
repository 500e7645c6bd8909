from io import BytesIO

from PIL import Image

from cogs.core.reply import LARGE_FILE
from render.board import BoardRow, board_picture
from render.palette import INDEX


def drawn(*lines):
    return board_picture("Chromeld", "All time", ("Rating", "Won"), lines, "alt")


def image(*lines):
    return Image.open(BytesIO(drawn(*lines).png))


def line(place, name="Ann"):
    return BoardRow(place, name, ("~1079", "12"))


def test_everyone_in_first_place_gets_a_gold_plate():
    def gold_plates(*places):
        picture = image(*(line(place) for place in places))
        edge = "".join(
            "g" if picture.getpixel((18, y)) == INDEX["gold"] else " "
            for y in range(picture.height)
        )
        return len(edge.split())

    assert (gold_plates(1, 2, 3), gold_plates(1, 1, 3), gold_plates(11, 12)) == (1, 2, 0)


def test_no_name_reaches_the_figures():
    def figures(name):
        picture = image(line(1, name), line(2, name))
        return picture.crop((430, 0, *picture.size)).tobytes()

    assert {figures(name) for name in ("W" * 32, "龍" * 32, "🎉" * 9, "\u200b")} == {figures("A")}


def test_names_that_would_be_cut_alike_are_told_apart():
    def last_row(*names):
        picture = image(*(line(4, "W" * 31 + name) for name in names))
        return picture.crop((0, picture.height - 70, *picture.size)).tobytes()

    assert last_row("a") == last_row("b") != last_row("a", "b")


def test_a_full_board_is_small_enough_to_be_the_first_answer():
    lines = [line(1, f"Quite a long name, Жж {number}") for number in range(10)]
    assert len(drawn(*lines).png) < LARGE_FILE
