import pytest

from render.canvas import Canvas
from render.plates import TO_MOVE, WAITING, NameLine


@pytest.mark.parametrize("plate", [TO_MOVE, WAITING])
def test_a_name_line_moves_with_its_plate(plate):
    expected, table, blank = (Canvas.filled(300, 90, plate.fill) for _ in range(3))
    in_place = NameLine(42, 45, 28, 200)
    in_place.draw_sign(expected, plate)
    in_place.write(expected, plate, "Ann", 0, 0)
    line = NameLine(12, 25, 28, 200)
    line.draw_sign(blank, plate)
    table.put(blank.sprite(), 30, 20)
    line.write(table, plate, "Ann", 30, 20)
    assert table.image == expected.image != Canvas.filled(300, 90, plate.fill).image
