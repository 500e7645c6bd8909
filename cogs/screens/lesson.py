"""One step of a guided game."""

from typing import Any

from cogs.games.chromawerks.screens import action_text
from cogs.games.chromeld.screens import EMOJI
from cogs.interactions.button_ids import button_id
from cogs.screens.message import Button, Screen, attached, in_rows, lines
from data.people.preferences import Preferences
from engine.chromeld import state as chromeld_state
from engine.chromeld.cards import COLOR_OF
from render import chromeld
from render.events import narrate
from render.games import RENDERERS
from render.scene import Scene
from render.words import Words, card_name, color_name
from service.lessons import LEARNER, LESSONS


def lesson_screen(game: str, number: int, words: Words, preferences: Preferences) -> Screen:
    lesson = LESSONS[game]
    rules, renderer = lesson.start.rules, RENDERERS[game]
    scene = Scene((words("guided-learner"), words("computer")), words, preferences.high_contrast)
    state, history = lesson.after(number).replay()
    told_before = len(lesson.after(max(number - 1, 0)).replay().events)
    view = rules.view(state, LEARNER)
    if number < len(lesson.steps):
        title = words("guided-title", number=number + 1, last=len(lesson.steps))
        advice = words(f"guided-{game}-{number + 1}")
        buttons = [
            _move_button(rules.read_move(move), button_id("lesson", game, number, move), words)
            for move in lesson.steps[number].offered
        ]
    else:
        title, advice = words("guided-won"), words(f"guided-{game}-done")
        buttons = [Button(words("button-back"), button_id("help", game))]
    events = narrate(history[told_before:], scene)
    text = lines(title, events and f"-# {events}", advice)
    holds_cards = isinstance(view, chromeld_state.View) and view.hand
    if not preferences.pictures:
        hand = chromeld.hand_text(view, scene, preferences.hand_order) if holds_cards else None
        return Screen(
            text, in_rows(buttons, 2), long_text=lines(renderer.describe(view, scene), hand)
        )
    picture = chromeld.hand(view, scene, "dealt") if holds_cards else renderer.table(view, scene)
    return Screen(text, in_rows(buttons, 2), attached(picture, game))


def _move_button(move: Any, custom_id: str, words: Words) -> Button:
    if not isinstance(move, chromeld_state.Move):
        return Button(action_text(move, words), custom_id)
    if not move.card:
        return Button(words("button-draw"), custom_id)
    label = card_name(move.card, words)
    if move.color:
        label += f": {color_name(move.color, words)}"
    return Button(label, custom_id, emoji=EMOJI[move.color or COLOR_OF[move.card]])
