"""Chromeld's table and hands in words."""

from collections.abc import Iterable, Mapping

from engine.chromeld.cards import COLOR_OF, FACES, RANK_OF, RANKS, WILDS, Card
from engine.chromeld.state import HOUSE_RULES, Options, View
from render.chromeld.wording import card_name, color_name, rank_name
from render.footnote import level_names
from render.scene import Scene
from render.words import Words

_PLACES = {
    "color": {card: place for place, card in enumerate(FACES)},
    "number": {
        card: (*RANKS, *WILDS).index(RANK_OF[card]) * len(FACES) + place
        for place, card in enumerate(FACES)
    },
    "dealt": dict.fromkeys(FACES, 0),
}
ORDERS = tuple(_PLACES)
_MAX_HAND_TEXT = 900  # past this, each colour is named once


def sorted_hand(cards: Iterable[Card], order: str) -> list[Card]:
    return sorted(cards, key=_PLACES[order].__getitem__)


def playable(view: View) -> set[Card]:
    return {move.card for move in view.legal if move.card}


def rule_names(options: Options, words: Words) -> list[str]:
    return [words(f"rule-{rule}") for rule in HOUSE_RULES if getattr(options, rule)]


def party_note(options: Options, words: Words) -> list[str]:
    return [words("party-table")] if options.party else []


def describe(view: View, scene: Scene, *, compact: bool = False) -> str:
    """Short enough as it is; `compact` only leaves out the size of the pile."""
    words = scene.words
    lines = [top_card_text(view, words), _standing(view, scene)]
    lines += [_seat_text(view, seat, scene) for seat in range(len(view.counts))]
    if view.winner is None and not scene.stopped and len(view.counts) - len(view.resigned) > 2:
        lines.append(words("text-direction-down" if view.direction > 0 else "text-direction-up"))
    if not compact:
        lines.append(words("text-pile", count=view.pile))
    if rules := rule_names(view.options, words):
        lines.append(words("text-house-rules", rules=", ".join(rules)))
    return "\n".join([*lines, *party_note(view.options, words), *level_names(scene)])


def top_card_text(view: View, words: Words) -> str:
    card = card_name(view.top, words)
    if view.top not in WILDS:
        return words("text-top-card", card=card)
    if view.color is None:
        return words("text-top-card-open", card=card)
    return words("text-top-card-named", card=card, color=color_name(view.color, words))


def _standing(view: View, scene: Scene) -> str:
    if view.winner is not None:
        return scene.words("text-winner", player=scene.names[view.winner])
    if scene.stopped:
        return scene.words("text-stopped")
    key = "text-owes" if view.stack else "text-deciding" if view.deciding else "text-to-move"
    return scene.words(key, player=scene.names[view.turn], count=view.stack)


def _seat_text(view: View, seat: int, scene: Scene) -> str:
    key = "text-resigned" if seat in view.resigned else "text-holds"
    return scene.words(key, player=scene.names[seat], count=view.counts[seat])


def hand_text(view: View, scene: Scene, order: str, room: int = _MAX_HAND_TEXT) -> str:
    """The whole hand with equal cards grouped, then what can be played. Terser past `room`."""
    words = scene.words
    if not view.hand:
        return words("text-hand-empty")
    held = {card: view.hand.count(card) for card in sorted_hand(view.hand, order)}
    can_play = playable(view)
    choices = {card: 1 for card in held if card in can_play}
    for listed in (_one_by_one, _color_by_color):
        lines = [words("text-hand", count=len(view.hand), cards=listed(held, words))]
        if view.drawn:
            lines.append(words("text-just-drawn", card=card_name(view.drawn, words)))
        if len(choices) == len(held) > 1:
            lines.append(words("text-all-playable"))
        elif choices:
            lines.append(words("text-playable", cards=listed(choices, words)))
        elif view.legal:
            lines.append(words("text-none-playable"))
        if len(text := "\n".join(lines)) <= room:
            break
    return text


def _times(name: str, count: int, words: Words) -> str:
    return name if count == 1 else words("text-twins", card=name, count=count)


def _one_by_one(cards: Mapping[Card, int], words: Words) -> str:
    return ", ".join(_times(card_name(card, words), count, words) for card, count in cards.items())


def _color_by_color(cards: Mapping[Card, int], words: Words) -> str:
    groups: dict[str | None, list[str]] = {}
    for card in sorted_hand(cards, "color"):
        name = _times(rank_name(card, words), cards[card], words)
        groups.setdefault(COLOR_OF[card], []).append(name)
    return "; ".join(
        words("card", color=color_name(color, words), rank=", ".join(ranks))
        if color
        else ", ".join(ranks)
        for color, ranks in groups.items()
    )
