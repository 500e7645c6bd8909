"""The pages of a duel's review. A finding is first a puzzle, and then its answer.

Picks: `5` (a card), `try flip 5 h`, `answer`.
"""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.coaching.screens import TRY, as_played, review_button, review_id
from cogs.core.message import Menu, Option, Row, Screen, attached, lines
from cogs.games.chromawerks.screens import action_text, blocks_text, distance_text
from cogs.tables.screens.viewing import Viewing
from engine.chromawerks.actions import grids_after
from engine.chromawerks.duel_hints import DuelStanding
from engine.chromawerks.duel_review import DuelDecision, DuelFault, DuelReview, Finding
from engine.chromawerks.duel_tries import Try
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import cells
from engine.chromawerks.state import DRAFT, Move, View
from render import chromawerks
from render.charts import blocks_chart, distance_chart
from render.chromawerks.comparison import Side, comparison
from render.scene import Scene

_ANSWER = "answer"
_MOST_LISTED = 5
_TASKS = {
    DuelFault.MISSED_WIN: "win",
    DuelFault.LOST_AT_ONCE: "safe",
    DuelFault.ALLOWED_WIN: "safe",
}


def overview(viewing: Viewing, review: DuelReview) -> Screen:
    """It names each fault, but keeps the better action for the finding's own page."""
    words, names, listed = viewing.words, viewing.text_scene.names, review.findings[:_MOST_LISTED]
    unlisted, by_blocks = len(review.findings) - len(listed), review.by_blocks
    count = blocks_text(names, [blocks[-1] for blocks in review.blocks])
    text = lines(
        words("review-heading"),
        words("review-decided-by-blocks", blocks=count) if by_blocks else None,
        *(f"{n}. {_verdict(viewing, each)}" for n, each in enumerate(listed, 1)),
        words("review-more-findings", count=unlisted) if unlisted else None,
        None if listed else words("review-even"),
        # The gap ends the list.
        "\n-# " + words("review-measure-blocks" if by_blocks else "review-measure"),
        "-# " + words("review-after-draft") if viewing.view.options.mode == DRAFT else None,
    )
    if viewing.preferences.pictures:
        numerals = {each.decision.action: str(n) for n, each in enumerate(listed, 1)}
        if by_blocks:
            chart = blocks_chart(review.blocks, viewing.scene, numerals)
        else:
            chart = distance_chart(review.distances, viewing.scene, numerals)
        return Screen(text, file=attached(chart, "review"))
    series = (
        f"{name}: {', '.join(map(distance_text, values))}"
        for name, values in zip(
            names, review.blocks if by_blocks else review.distances, strict=True
        )
    )
    title = words("chart-blocks" if by_blocks else "chart-distance")
    return Screen(text, long_text=lines(title, *series))


def _verdict(viewing: Viewing, found: Finding) -> str:
    key, other = f"review-{found.fault}{'-blocks' * found.by_blocks}", 1 - found.decision.seat
    fault = viewing.words(key, player=viewing.text_scene.names[other])
    return f"{_what_was_played(viewing, found.decision)} {fault}"


def _what_was_played(viewing: Viewing, decision: DuelDecision) -> str:
    action = action_text(decision.played, viewing.words)
    return viewing.words(
        "review-played",
        number=decision.action,
        player=viewing.text_scene.names[decision.seat],
        played=as_played(viewing, decision.move_index, action),
    )


def finding(viewing: Viewing, review: DuelReview, page: int) -> Screen:
    words, found = viewing.words, review.findings[page - 1]
    verdict = _verdict(viewing, found)
    if viewing.pick != _ANSWER:
        task = words(f"review-find-{_TASKS.get(found.fault, 'stronger')}")
        return _position(viewing, found, lines(verdict, task), _ways_to_try(viewing, found, page))
    reply = found.reply and words(
        "review-trap" if found.fault is DuelFault.TRAPPED else "review-punishment",
        action=action_text(found.reply, words),
    )
    better = words("review-better", action=action_text(found.better, words))
    # The reply stands for the rest of the verdict: a phone has no room for both.
    played = lines(_what_was_played(viewing, found.decision), reply) if reply else verdict
    told = (
        (played, _played(viewing, found)),
        (better, _side(viewing, found, "better", found.better, found.after_better)),
    )
    return _compared(viewing, found, told, [_back(viewing, page)])


def tried(viewing: Viewing, review: DuelReview, page: int, attempt: Try) -> Screen:
    """Whoever tries has just read the verdict, and a phone has no room for both."""
    words, found = viewing.words, review.findings[page - 1]
    action = action_text(attempt.move, words)
    if attempt.is_right:
        own = _side(viewing, found, "right-try", attempt.move, attempt.after)
        told = (("", _played(viewing, found)), (words("review-try-right", action=action), own))
        return _compared(viewing, found, told, [_back(viewing, page)])
    refusal, rows = (
        words(_why_not(found, attempt), action=action),
        _ways_to_try(viewing, found, page),
    )
    if attempt.reply is None or attempt.after_reply is None:  # the try ends the game
        figures = _figures(viewing.text_scene, found, attempt.after) if found.by_blocks else None
        return _position(viewing, found, lines(refusal, figures), rows)
    own = _side(viewing, found, "wrong-try", attempt.move, attempt.after)
    caption, grids = action_text(attempt.reply, words), grids_after(own.grids, own.seat, own.move)
    reply = Side("reply", grids, 1 - own.seat, attempt.reply, caption, attempt.after_reply)
    answer = words("review-punishment" if attempt.loses else "review-best-reply", action=caption)
    return _compared(viewing, found, ((refusal, own), (answer, reply)), rows)


def _why_not(found: Finding, attempt: Try) -> str:
    if attempt.loses:
        return "review-try-loses"
    return "review-try-no-win" if found.fault is DuelFault.MISSED_WIN else "review-try-other"


def _view(found: Finding) -> View:
    return CHROMAWERKS.view(found.decision.state, found.decision.seat)


def _ways_to_try(viewing: Viewing, found: Finding, page: int) -> list[Row]:
    words, menu_id, view = viewing.words, review_id(viewing, page), _view(found)
    buttons = [review_button(viewing, words("button-review-answer"), page, _ANSWER)]
    if moves := [move for move in view.legal if viewing.pick == str(move.cell)]:
        offered = [Option(action_text(move, words), TRY + str(move)) for move in moves]
        menu = Menu(words("prompt-action", cell=moves[0].cell), menu_id, offered)
        buttons.insert(0, review_button(viewing, words("button-review-other-card"), page))
    else:
        own = cells(view.grids[view.turn])
        offered = [Option(words("button-card", cell=cell), str(cell)) for cell in own]
        menu = Menu(words("menu-review-try"), menu_id, offered)
    return [[menu], buttons]


def _back(viewing: Viewing, page: int) -> Row:
    label = viewing.words("button-review-position")
    return [review_button(viewing, label, page, style=ButtonStyle.primary)]


def _position(viewing: Viewing, found: Finding, text: str, rows: list[Row]) -> Screen:
    view = _view(found)
    if not viewing.preferences.pictures:
        return Screen(text, rows, long_text=chromawerks.describe(view, viewing.text_scene))
    picture = chromawerks.table(view, viewing.scene, chromawerks.Focus(view.turn, view.turn))
    return Screen(text, rows, attached(picture, "position"))


def _played(viewing: Viewing, found: Finding) -> Side:
    return _side(viewing, found, "played", found.decision.played, found.after_played)


def _side(viewing: Viewing, found: Finding, role: str, move: Move, after: DuelStanding) -> Side:
    state = found.decision.state
    return Side(role, state.grids, state.turn, move, action_text(move, viewing.words), after)


def _compared(
    viewing: Viewing, found: Finding, told: Sequence[tuple[str, Side]], rows: list[Row]
) -> Screen:
    """Two actions, each with its text. Without a picture, their figures follow the texts."""
    if not viewing.preferences.pictures:
        scene = viewing.text_scene
        parts = (lines(text, _figures(scene, found, side.after)) for text, side in told if text)
        return _position(viewing, found, lines(*parts), rows)
    (_, left), (_, right) = told
    alt = lines(*(_alt(viewing.scene.for_alt_text(), found, side) for side in (left, right)))
    picture = comparison(left, right, viewing.scene, alt, by_blocks=found.by_blocks)
    gap = " " if right.role == "reply" else "\n"  # the menu for another try takes a line's room
    return Screen(gap.join(text for text, _ in told if text), rows, attached(picture, "comparison"))


def _alt(scene: Scene, found: Finding, side: Side) -> str:
    figures = _figures(scene, found, side.after).removeprefix("-# ")
    return f"{scene.words(f'picture-{side.role}')}: {side.caption}. {figures}"


def _figures(scene: Scene, found: Finding, after: DuelStanding) -> str:
    names = scene.names[found.decision.seat], scene.names[1 - found.decision.seat]
    if found.by_blocks:
        return "-# " + scene.words("review-blocks", blocks=blocks_text(names, after.blocks))
    pairs = (f"{name} {distance_text(n)}" for name, n in zip(names, after.race, strict=True))
    return "-# " + scene.words("review-race", race=", ".join(pairs))
