"""The pages of a duel's review."""

from cogs.games.chromawerks.screens import action_text
from cogs.screens.message import Screen, attached, lines
from cogs.screens.viewing import Viewing
from engine.chromawerks.coach import Review
from engine.chromawerks.notation import read_move
from render.charts import distance_chart


def overview(viewing: Viewing, review: Review) -> Screen:
    words, turning = viewing.words, review.turning
    verdict = words("review-even")
    if turning is not None:
        verdict = words(
            "review-turned",
            number=turning.action,
            player=viewing.text_scene.names[turning.seat],
            played=action_text(read_move(turning.played), words),
            better=action_text(read_move(turning.better), words),
        )
    text = lines(words("review-title"), verdict)
    at = turning.action if turning else None
    if viewing.preferences.pictures:
        chart = distance_chart(review.distances, at, viewing.scene)
        return Screen(text, file=attached(chart, "review"))
    series = (
        f"{name}: {', '.join('–' if each is None else str(each) for each in distances)}"
        for name, distances in zip(viewing.text_scene.names, review.distances, strict=True)
    )
    return Screen(text, long_text=lines(*series))


def finding(viewing: Viewing, review: Review, page: int) -> Screen:
    return overview(viewing, review)
