"""The picture that teaches Chromeld's basics."""

from engine.chromeld.cards import MATCHING
from render.canvas import WIDTH, Canvas
from render.chromeld.art import card_face
from render.chromeld.wording import rank_name
from render.icons import icon
from render.scene import Picture
from render.words import Words

_TOP_CARD = "R7"
_TRIES = {"R2": "same-color", "B7": "same-number", "W": "wild", "G4": "no-match"}
_SPECIALS = {"GS": "skip", "BR": "reverse", "YD": "draw-2", "W": "name", "W4": "draw-4"}


def chromeld_cards(words: Words, high_contrast: bool = False) -> Picture:
    canvas = Canvas(WIDTH, 800, high_contrast)
    canvas.text(words("lesson-match"), 20, 34, 30, WIDTH - 40)
    canvas.put(card_face(_TOP_CARD, 120), 80, 152, "mm")
    canvas.paragraph(words("lesson-top-card"), 80, 276, 22, 136, 2, "gold", align="m")
    canvas.fill(156, 68, 2, 236, "steel")
    for place, (card, reason) in enumerate(_TRIES.items()):
        x, fits = 232 + 138 * place, card in MATCHING[_TOP_CARD]["R"]
        canvas.put(icon("tick" if fits else "cross", 28, "paper", "table"), x, 78, "mm")
        canvas.put(card_face(card, 98, not fits), x, 168, "mm")
        canvas.paragraph(words(f"lesson-{reason}"), x, 276, 22, 130, 2, align="m")
    for row, (card, effect) in enumerate(_SPECIALS.items()):
        y = 322 + 94 * row
        canvas.panel(84, y, WIDTH - 96, 86, "panel")
        canvas.put(card_face(card, 60), 14, y)
        canvas.text(rank_name(card, words), 100, y + 25, 26, 590, "gold", "panel")
        canvas.text(words(f"lesson-{effect}"), 100, y + 60, 22, 596, on="panel")
    return canvas.picture(words("lesson-chromeld-alt"))
