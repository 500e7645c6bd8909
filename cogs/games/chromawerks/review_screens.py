"""The pages of a duel's review. A finding is first a puzzle, and then its answer.

Picks: `5` (a card), `try flip 5 h`, `answer`.
"""

from discord import ButtonStyle

from cogs.games.chromawerks.screens import action_text, distance_text
from cogs.screens.coaching import as_played, review_button, review_id
from cogs.screens.message import Menu, Option, Row, Screen, attached, lines
from cogs.screens.viewing import Viewing
from engine.chromawerks import tactics
from engine.chromawerks.duel_hints import Race
from engine.chromawerks.duel_review import DuelReview, Fault, Finding
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import cells
from engine.chromawerks.state import DRAFT, Move, View
from render import chromawerks
from render.charts import distance_chart
from render.chromawerks.comparison import Side, comparison
from render.scene import Scene

_TRY, _ANSWER = "try ", "answer"
_MOST_LISTED = 5
_TASKS = {Fault.MISSED_WIN: "win", Fault.LOST_AT_ONCE: "safe", Fault.ALLOWED_WIN: "safe"}


def overview(viewing: Viewing, review: DuelReview) -> Screen:
    """It names each fault, but keeps the better action for the finding's own page."""
    words, listed = viewing.words, review.findings[:_MOST_LISTED]
    unlisted = len(review.findings) - len(listed)
    text = lines(
        words("review-heading"),
        *(f"{n}. {_verdict(viewing, each)}" for n, each in enumerate(listed, 1)),
        words("review-more-findings", count=unlisted) if unlisted else None,
        None if listed else words("review-even"),
        "\n-# " + words("review-measure"),  # the gap ends the list
        "-# " + words("review-after-draft") if viewing.view.options.mode == DRAFT else None,
    )
    if viewing.preferences.pictures:
        numerals = {each.decision.action: str(n) for n, each in enumerate(listed, 1)}
        chart = distance_chart(review.distances, None, viewing.scene, numerals)
        return Screen(text, file=attached(chart, "review"))
    series = (
        f"{name}: {', '.join(map(distance_text, distances))}"
        for name, distances in zip(viewing.text_scene.names, review.distances, strict=True)
    )
    return Screen(text, long_text=lines(words("chart-distance"), *series))


def _verdict(viewing: Viewing, found: Finding, scene: Scene | None = None) -> str:
    words, decision, scene = viewing.words, found.decision, scene or viewing.text_scene
    played = words(
        "review-played",
        number=decision.action,
        player=scene.names[decision.seat],
        played=as_played(viewing, decision.move_index, action_text(decision.played, words)),
    )
    return f"{played} {words(f'review-{found.fault}', player=scene.names[1 - decision.seat])}"


def finding(viewing: Viewing, review: DuelReview, page: int) -> Screen:
    found = review.findings[page - 1]
    view = CHROMAWERKS.view(found.decision.state, found.decision.seat)
    tried = next((move for move in view.legal if viewing.pick == _TRY + str(move)), None)
    if viewing.pick == _ANSWER or (tried and found.is_mended_by(tried)):
        return _answer(viewing, found, view, page, tried)
    return _puzzle(viewing, found, view, page, tried)


def _puzzle(viewing: Viewing, found: Finding, view: View, page: int, tried: Move | None) -> Screen:
    words, menu_id = viewing.words, review_id(viewing, page)
    task = words(f"review-find-{_TASKS.get(found.fault, 'stronger')}")
    if tried:
        task = words(_why_not(found, tried), action=action_text(tried, words))
    buttons = [review_button(viewing, words("button-review-answer"), page, _ANSWER)]
    if moves := [move for move in view.legal if viewing.pick == str(move.cell)]:
        offered = [Option(action_text(move, words), _TRY + str(move)) for move in moves]
        menu = Menu(words("prompt-action", cell=moves[0].cell), menu_id, offered)
        buttons.insert(0, review_button(viewing, words("button-review-other-card"), page))
    else:
        own = cells(view.grids[view.turn])
        offered = [Option(words("button-card", cell=cell), str(cell)) for cell in own]
        menu = Menu(words("menu-review-try"), menu_id, offered)
    text = lines(_verdict(viewing, found), task)
    rows: list[Row] = [[menu], buttons]
    if not viewing.preferences.pictures:
        return Screen(text, rows, long_text=chromawerks.describe(view, viewing.text_scene))
    picture = chromawerks.table(view, viewing.scene, chromawerks.Focus(view.turn, view.turn))
    return Screen(text, rows, attached(picture, "position"))


def _why_not(found: Finding, tried: Move) -> str:
    if found.fault is Fault.MISSED_WIN:
        return "review-try-no-win"
    return "review-try-loses" if tactics.loses(found.decision.state, tried) else "review-try-other"


def _answer(viewing: Viewing, found: Finding, view: View, page: int, tried: Move | None) -> Screen:
    words = viewing.words
    # Whoever found it has just read the verdict, and a phone has no room for both.
    praise = tried and words("review-try-right", action=action_text(tried, words))
    text = lines(
        praise or _verdict(viewing, found),
        _explanation(found, viewing.text_scene, with_race=not viewing.preferences.pictures),
    )
    again = review_button(viewing, words("button-review-position"), page, style=ButtonStyle.primary)
    if not viewing.preferences.pictures:
        return Screen(text, [[again]], long_text=chromawerks.describe(view, viewing.text_scene))
    played, better = (
        Side(move, action_text(move, words), race)
        for move, race in (
            (found.decision.played, found.race_played),
            (found.better, found.race_better),
        )
    )
    plain = viewing.scene.for_alt_text()
    alt = lines(_verdict(viewing, found, plain), _explanation(found, plain))
    alt = alt.replace("**", "").replace("-# ", "")
    picture = comparison(view, played, better, viewing.scene, alt)
    return Screen(text, [[again]], attached(picture, "comparison"))


def _explanation(found: Finding, scene: Scene, *, with_race: bool = True) -> str:
    words, seat, reply = scene.words, found.decision.seat, found.punishment

    def standing(race: Race) -> str | None:
        names = scene.names[seat], scene.names[1 - seat]
        pairs = (f"{name} {distance_text(left)}" for name, left in zip(names, race, strict=True))
        return "-# " + words("review-race", race=", ".join(pairs)) if with_race else None

    return lines(
        reply and words("review-punishment", action=action_text(reply, words)),
        standing(found.race_played),
        words("review-better", action=action_text(found.better, words)),
        standing(found.race_better),
    )
