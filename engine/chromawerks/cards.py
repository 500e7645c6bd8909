"""The 18 cards. A card is written as it lies, `UP/DOWN`: `BRYB/RYXB`.

A side lists its quadrants in reading order: red gears, yellow belts, blue pipes, or broken (X).
"""

Card = str

COLORS = "RYB"
BROKEN = "X"

# Our own faces: the published rules do not list the printed game's.
DECK: tuple[Card, ...] = (
    "BRYB/RYXB",
    "RYBR/YBXR",
    "YBRY/BRXY",
    "BRBY/YXBR",
    "RYRB/BXRY",
    "YBYR/RXYB",
    "BBYR/BRYX",
    "RRBY/RYBX",
    "YYRB/YBRX",
    "BBRY/YRBX",
    "RRYB/BYRX",
    "YYBR/RBYX",
    "BYBR/BRXY",
    "RBRY/RYXB",
    "YRYB/YBXR",
    "BRRY/RXYB",
    "RYYB/YXBR",
    "YBBR/BXRY",
)


def face(card: Card) -> str:
    return card[:4]


def back(card: Card) -> str:
    """What shows after a left-to-right turn."""
    return card[5:]


def flip_horizontally(card: Card) -> Card:
    return f"{back(card)}/{face(card)}"


def rotate(card: Card) -> Card:
    return f"{face(card)[::-1]}/{back(card)[::-1]}"


def flip_vertically(card: Card) -> Card:
    return rotate(flip_horizontally(card))


def ways_to_lie(card: Card) -> tuple[Card, Card, Card, Card]:
    return card, flip_horizontally(card), rotate(card), flip_vertically(card)
