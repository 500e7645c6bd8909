"""The menu's picture: each game's emblem, name and tagline, side by side."""

from functools import lru_cache

from render.canvas import WIDTH, Canvas
from render.games import EMBLEMS
from render.palette import HUES
from render.scene import Picture
from render.words import Words

_HEIGHT, _STRIPE = 510, 8


@lru_cache(maxsize=12)
def menu_picture(words: Words, high_contrast: bool = False) -> Picture:
    canvas = Canvas(WIDTH, _HEIGHT, high_contrast)
    band = WIDTH // len(HUES)
    for place, hue in enumerate(HUES.values()):
        canvas.fill(place * band, 0, band, _STRIPE, hue)
    canvas.text("Chromatable", WIDTH // 2, 62, 68, WIDTH - 40, align="m")
    column, described = WIDTH // len(EMBLEMS), []
    for place, (game, draw_emblem) in enumerate(EMBLEMS.items()):
        name, tagline = words(f"board-{game}"), words(f"tagline-{game}")
        x = column * place + column // 2
        if place:
            canvas.fill(column * place - 1, 130, 2, _HEIGHT - 160, "panel")
        draw_emblem(canvas, x, 238)
        canvas.text(name, x, 392, 42, column - 30, "gold", align="m")
        canvas.paragraph(tagline, x, 455, 26, column - 36, 2, align="m")
        described.append(f"{name}: {tagline}")
    return canvas.picture(" ".join([words("main-menu-alt"), *described]))
