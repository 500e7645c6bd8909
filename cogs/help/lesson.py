"""One step of a guided game."""

from cogs.core.buttons import button_id
from cogs.core.message import Button, Screen, attached, in_rows, lines
from cogs.games.registry import SCREENS
from cogs.tables.screens.viewing import Body
from data.people.preferences import Preferences
from render.games import RENDERERS
from render.narration import narrate
from render.scene import Scene
from render.words import Words
from service.games.registry import LESSONS
from service.help.lessons import LEARNER


def lesson_screen(game: str, number: int, words: Words, preferences: Preferences) -> Screen:
    lesson, screens = LESSONS[game], SCREENS[game]
    rules, renderer = lesson.start.rules, RENDERERS[game]
    scene = Scene((words("guided-learner"), words("computer")), words, preferences.high_contrast)
    state, history = lesson.after(number).replay()
    told_before = len(lesson.after(max(number - 1, 0)).replay().events)
    view = rules.view(state, LEARNER)
    if number < len(lesson.steps):
        title = words("guided-title", number=number + 1, last=len(lesson.steps))
        advice = words(f"guided-{game}-{number + 1}")
        buttons = [
            screens.lesson_button(
                rules.read_move(move), button_id("lesson", game, number, move), words
            )
            for move in lesson.steps[number].offered
        ]
    else:
        title, advice = words("guided-won"), words(f"guided-{game}-done")
        buttons = [Button(words("button-back"), button_id("help", game))]
    events = narrate(history[told_before:], scene, game)
    text = lines(title, events and f"-# {events}", advice)
    hand = screens.lesson_hand(view, scene, preferences) or Body(None)
    if not preferences.pictures:
        described = lines(renderer.describe(view, scene), hand.text)
        return Screen(text, in_rows(buttons, 2), long_text=described)
    picture = hand.picture or renderer.table(view, scene)
    return Screen(text, in_rows(buttons, 2), attached(picture, game))
