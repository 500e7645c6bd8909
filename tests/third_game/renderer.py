"""Tally in a picture and in words."""

from render.canvas import WIDTH, Canvas


def describe(view, scene, *, compact=False):
    return scene.words("tally-total", total=view.total, goal=view.goal)


def draw_table(view, scene):
    canvas = Canvas(WIDTH, 120, scene.high_contrast)
    canvas.text(describe(view, scene), 20, 60, 48, WIDTH - 40)
    return canvas


def table(view, scene):
    return draw_table(view, scene).picture(describe(view, scene))
