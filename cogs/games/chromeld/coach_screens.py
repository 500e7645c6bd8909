"""A hint on the player's hand, and the pages of their review."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.coaching.screens import as_played
from cogs.core.buttons import button_id, split_id
from cogs.core.message import MAX_TEXT, Button, Control, Menu, Screen, attached, clipped, lines
from cogs.games.chromeld.screens import past_hand
from cogs.tables.screens.viewing import GIVE_UP, Viewing
from engine.chromeld.cards import COLOR_OF
from engine.chromeld.coach.advice import ChromeldHint, Mistake, Review
from render import chromeld
from render.chromeld.advice import chance_chart, chances_text, move_text, percent, reason_text


def hinted_hand(viewing: Viewing, hint: ChromeldHint, hand: Screen, with_action: bool) -> Screen:
    """The buttons that lead to the hinted move turn green, and each step keeps the hint."""
    card, table_id = hint.move.card, viewing.table.id
    picks = (card, COLOR_OF.get(card)) if card else ()  # a big hand goes by colour first
    leading = {viewing.move_button("", hint.move).id}
    leading |= {viewing.pick_button("", pick).id for pick in picks if pick}

    def marked(control: Control) -> Control:
        if isinstance(control, Menu):
            offered = [
                each._replace(label=f"✅ {each.label}") if each.value == str(hint.move) else each
                for each in control.options
            ]
            return control._replace(options=offered)
        if not isinstance(control, Button) or control.id is None:
            return control
        style = ButtonStyle.success if control.id in leading else control.style
        action, arguments = split_id(control.id)
        if action == "pick" and arguments[-1] != GIVE_UP:
            return control._replace(id=button_id("hint-pick", table_id, arguments[-1]), style=style)
        return control._replace(style=style)

    advice = _hint_text(viewing, hint)
    text = lines(clipped(hand.text, MAX_TEXT - len(advice) - 1), advice)
    return replace(hand, text=text, rows=[[marked(each) for each in row] for row in hand.rows])


def _hint_text(viewing: Viewing, hint: ChromeldHint) -> str:
    words, view, scene, chances = viewing.words, viewing.view, viewing.text_scene, hint.chances
    move = move_text(hint.move, view, scene)
    reason = f" {reason_text(hint.reason, scene)}" if hint.reason else ""
    if hint.runner_up is None:
        return words("advice-hint", move=move) + reason
    other = move_text(hint.runner_up, view, scene)
    if chances is None:
        note = words("advice-hint-rough")
    elif chances.is_clear:
        note = words(
            "advice-hint-clear", chance=percent(chances.better), other=percent(chances.other)
        )
    else:
        note = words("advice-hint-close", chance=percent(chances.better))
    return lines(words("advice-hint-over", move=move, other=other) + reason, f"-# {note}")


def overview(viewing: Viewing, review: Review) -> Screen:
    words, seat = viewing.words, viewing.seat
    assert seat is not None
    found = (f"{n}. {_summary(viewing, each)}" for n, each in enumerate(review.findings, 1))
    text = lines(
        words("advice-heading"),
        *found,
        None if review.findings else _all_clear(viewing, review),
        "-# " + words("advice-measure"),
        "-# " + words("advice-review-rough") if review.rough else None,
    )
    if viewing.preferences.pictures:
        return Screen(text, file=attached(chance_chart(review, seat, viewing.scene), "review"))
    return Screen(text, long_text=chances_text(review, words))


def _all_clear(viewing: Viewing, review: Review) -> str:
    words, view = viewing.words, viewing.view
    verdict = words("advice-no-mistake" if review.decisions else "advice-no-choice")
    outplayed = view.winner != view.seat and view.seat not in view.resigned
    return f"{verdict} {words('advice-the-cards')}" if outplayed and not review.rough else verdict


def _summary(viewing: Viewing, mistake: Mistake) -> str:
    played, better = _percents(mistake)
    return viewing.words(
        "advice-summary",
        number=mistake.number,
        played=_played(viewing, mistake),
        better=move_text(mistake.better, mistake.view, viewing.text_scene),
        chance=better,
        other=played,
    )


def _played(viewing: Viewing, mistake: Mistake) -> str:
    move = move_text(mistake.played, mistake.view, viewing.text_scene)
    return as_played(viewing, mistake.number - 1, move)


def _percents(mistake: Mistake) -> tuple[int, int]:
    certain = mistake.reason is not None and mistake.reason.kind in ("run", "last-card")
    return percent(mistake.chances.other), percent(mistake.chances.better, certain=certain)


def finding(viewing: Viewing, review: Review, page: int) -> Screen:
    words, mistake, scene = viewing.words, review.findings[page - 1], viewing.text_scene
    view, (played, better) = mistake.view, _percents(mistake)
    text = lines(
        words(
            "advice-played", number=mistake.number, move=_played(viewing, mistake), chance=played
        ),
        words("advice-better", move=move_text(mistake.better, view, scene), chance=better),
        mistake.reason and reason_text(mistake.reason, scene),
        "-# " + words("advice-review-rough") if review.rough else None,
    )
    in_viewer = button_id("step", viewing.table.id, mistake.number, "review")
    rows = [[Button(words("button-see-in-replay"), in_viewer)]]
    if not viewing.preferences.pictures:
        position = lines(past_hand(viewing, view).text, chromeld.describe(view, scene))
        return Screen(text, rows, long_text=position)
    tag = mistake.better.card, words("picture-better")
    picture = chromeld.hand(view, viewing.scene, viewing.preferences.hand_order, tag)
    return Screen(text, rows, attached(picture, "position"))
