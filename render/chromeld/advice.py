"""The coach's moves and reasons in words, and its chart."""

from engine.chromeld.coach.advice import Reason, Review
from engine.chromeld.state import PASS, Move, View
from render.charts import review_chart
from render.chromeld.wording import card_name, color_name
from render.plates import shown_name
from render.scene import Picture, Scene
from render.words import Words


def move_text(move: Move, view: View, scene: Scene) -> str:
    words = scene.words
    if move == PASS:
        return words("button-pass")
    if not move.card:
        return words("button-take-stack", count=view.stack) if view.stack else words("button-draw")
    card = card_name(move.card, words)
    if move.target is not None:
        return words("advice-swapping", card=card, player=scene.names[move.target])
    if move.color and len(view.hand) > 1:
        return words("advice-naming", card=card, color=color_name(move.color, words))
    return card


def reason_text(reason: Reason, scene: Scene) -> str:
    words = scene.words
    text = words(
        f"reason-{reason.kind}",
        card=reason.card and card_name(reason.card, words),
        color=reason.color and color_name(reason.color, words),
        player="" if reason.seat is None else scene.names[reason.seat],
        count=reason.amount,
        other=reason.other_amount,
    )
    return f"{text}\n-# {words(f'tip-{reason.tip}')}" if reason.tip else text


def percent(chance: float, *, certain: bool = False) -> int:
    """An estimate never reads as 0% or 100%."""
    return round(100 * chance) if certain else min(max(round(100 * chance), 1), 99)


def chances_text(review: Review, words: Words) -> str:
    points = (
        words("advice-point", number=number, chance=chance)
        for number, chance in _percents(review).items()
    )
    return f"{words('chart-chance')}\n{' · '.join(points)}"


def chance_chart(review: Review, seat: int, scene: Scene) -> Picture:
    """Along the game's moves, as the viewer counts them."""
    words, percents = scene.words, _percents(review)
    first = min(percents)
    line = [percents.get(number) for number in range(first, max(percents) + 1)]
    flags = {each.number - first: str(rank) for rank, each in enumerate(review.findings, 1)}
    return review_chart(
        words("chart-chance"),
        [(shown_name(scene, seat), line)],
        flags,
        chances_text(review, words),
        scene.high_contrast,
        first=first,
        percent=True,
        sparse=True,
    )


def _percents(review: Review) -> dict[int, int]:
    last = max(review.chances)
    return {at: percent(chance, certain=at == last) for at, chance in review.chances.items()}
