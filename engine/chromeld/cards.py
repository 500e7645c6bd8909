"""The 108 cards. A card is its notation: `R7`, `GS`, `W4`."""

Card = str

COLORS = ("R", "G", "B", "Y")
COLOR_NAMES = {"R": "red", "G": "green", "B": "blue", "Y": "yellow"}
NUMBERS = tuple("0123456789")
SKIP, REVERSE, DRAW_2 = "S", "R", "D"
WILD, WILD_DRAW_4 = "W", "W4"
WILDS = (WILD, WILD_DRAW_4)
RANKS = (*NUMBERS, SKIP, REVERSE, DRAW_2)
HAND_SIZE = 7

FACES: tuple[Card, ...] = (*(color + rank for color in COLORS for rank in RANKS), *WILDS)

# A wild card has no colour, and is its own rank.
COLOR_OF: dict[Card, str | None] = {card: None if card in WILDS else card[0] for card in FACES}
RANK_OF: dict[Card, str] = {card: card if card in WILDS else card[1] for card in FACES}

NUMBER_CARDS = frozenset(card for card in FACES if RANK_OF[card] in NUMBERS)
PENALTY = {**{color + DRAW_2: 2 for color in COLORS}, WILD_DRAW_4: 4}

DECK: tuple[Card, ...] = tuple(
    card for card in FACES for _ in range(4 if card in WILDS else 1 if card[1] == "0" else 2)
)


def _matches(card: Card, top: Card, color: str | None) -> bool:
    return card in WILDS or color in (None, COLOR_OF[card]) or RANK_OF[card] == RANK_OF[top]


# MATCHING[top card][active colour] holds every card that may be played on it.
MATCHING: dict[Card, dict[str | None, frozenset[Card]]] = {
    top: {
        color: frozenset(card for card in FACES if _matches(card, top, color))
        for color in ((*COLORS, None) if top in WILDS else (COLOR_OF[top],))
    }
    for top in FACES
}
