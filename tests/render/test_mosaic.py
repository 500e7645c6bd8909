from PIL import Image

from render.mosaic import rows_of, side_by_side, stacked, tile_of

IMAGE = Image.frombytes("P", (5, 4), bytes(range(20)))


def test_tiles_that_are_stacked_in_order_give_their_image_back():
    tiles = tile_of(IMAGE, 0, 0, 5, 1), tile_of(IMAGE, 0, 1, 5, 3)
    pixels = stacked(tiles, 5).pixels
    assert (pixels.size, pixels.tobytes()) == (IMAGE.size, IMAGE.tobytes())


def test_two_parts_side_by_side_make_one_tile():
    left, right = rows_of(IMAGE, 0, 1, 2, 2), rows_of(IMAGE, 2, 1, 3, 2)
    assert side_by_side(left, right) == tile_of(IMAGE, 0, 1, 5, 2)


def test_a_stack_keeps_its_pixels_when_another_is_made():
    first = stacked((tile_of(IMAGE, 0, 0, 5, 1),), 5)
    stacked((tile_of(IMAGE, 0, 1, 5, 1),), 5)
    assert first.pixels.tobytes() == bytes(range(5))
