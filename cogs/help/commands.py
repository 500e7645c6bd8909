"""/help, and the guided games that it offers."""

from dataclasses import dataclass

from discord import ButtonStyle, app_commands

from cogs.core.buttons import button_id
from cogs.core.connection.command_sync import user_install_link
from cogs.core.message import Button, Menu, Option, Row, Screen, attached, in_rows, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, choices, pressed, slash
from cogs.core.whereabouts import takes_user_installs
from cogs.games.registry import SCREENS
from cogs.menu.buttons import menu_button, puzzle_button
from cogs.next_steps import invitations
from cogs.puzzles.buttons import puzzles_button
from cogs.puzzles.practice_buttons import (
    course_button,
    courses_button,
    mistakes_button,
    past_days_button,
)
from cogs.tables.screens.viewing import Body
from data.people.preferences import Preferences
from engine.errors import Refusal
from render.games import RENDERERS
from render.narration import narrate
from render.scene import Scene
from render.words import Words
from service.games.registry import COURSES, LESSONS
from service.help.lessons import LEARNER
from service.workers.pool import Workers


def topics() -> tuple[str, ...]:
    of_games = (topic for name, game in SCREENS.items() for topic in (name, *game.more_topics))
    return (
        "start",
        "finding",
        "tournaments",
        "nights",
        "calls",
        "seasons",
        "venues",
        *of_games,
        "daily",
        "puzzles",
        "practice",
        "levels",
        "tables",
        "breaks",
        "seats",
        "fair-play",
        "badges",
    )


@dataclass(eq=False)
class Help(Feature):
    workers: Workers

    async def cog_load(self) -> None:
        app_commands.choices(topic=choices("topic", topics()))(self.help)

    @slash("help")
    async def help(self, reply: Reply, topic: str = "start") -> None:
        await self.turn_to(reply, topic)

    @pressed("help")
    async def turn_to(self, reply: Reply, topic: str) -> None:
        if topic not in topics():
            raise Refusal("button-unknown")
        await reply.show(await self.workers.page(_page, reply, topic))

    @pressed("lesson")
    async def lesson(self, reply: Reply, game: str, step: int, move: str) -> None:
        """Nothing is stored: the button's id holds the step. With no move, it only shows it."""
        if game not in LESSONS or not 0 <= step < len(LESSONS[game].steps):
            raise Refusal("button-unknown")
        if move:
            LESSONS[game].check(step, move)
            step += 1
        screen = await self.workers.page(lesson_screen, game, step, reply.words, reply.preferences)
        await reply.show(screen)


def _user_install(reply: Reply) -> str | None:
    if not takes_user_installs(reply.interaction.client):
        return None
    link = user_install_link(reply.interaction.application_id)
    return reply.words("help-user-install", link=link)


def _page(reply: Reply, topic: str) -> Screen:
    words = reply.words
    offered = [Option(words(f"topic-{each}"), each, None, each == topic) for each in topics()]
    draw = SCREENS[topic].help_picture if topic in SCREENS and reply.preferences.pictures else None
    return Screen(
        lines(words(f"help-{topic}"), _user_install(reply) if topic == "venues" else None),
        [*_next_steps(topic, words), [Menu(words("menu-help"), button_id("help"), offered)]],
        attached(draw(words, reply.preferences.high_contrast), topic) if draw else None,
    )


def _next_steps(topic: str, words: Words) -> list[Row]:
    """A page leads to the game that it explains, or else to the menu."""
    for game, screens in SCREENS.items():
        if topic in (game, *screens.more_topics):
            start = button_id("lesson", game, 0, "")
            lesson = Button(words("button-lesson"), start, ButtonStyle.success)
            if topic != game:
                return [[invitations.new_game_button(words, game), menu_button(words)]]
            learning = [lesson] * (game in LESSONS) + [course_button(words, game)] * (
                game in COURSES
            )
            return [learning, invitations.one_game(words, game)]
    if topic == "practice":
        own = [courses_button(words), mistakes_button(words)]
        return [own, [puzzle_button(words), past_days_button(words)]]
    if topic == "puzzles":
        return [[puzzles_button(words), puzzle_button(words), menu_button(words)]]
    rules = [Button(words(f"topic-{game}"), button_id("help", game)) for game in SCREENS]
    playing = in_rows([*invitations.any_game(words), menu_button(words)])
    return [*playing, rules if topic == "start" else []]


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
        buttons = [
            *invitations.one_game(words, game),
            Button(words("button-back"), button_id("help", game)),
        ]
    events = narrate(history[told_before:], scene, game)
    text = lines(title, events and f"-# {events}", advice)
    hand = screens.lesson_hand(view, scene, preferences) or Body(None)
    if not preferences.pictures:
        described = lines(renderer.describe(view, scene), hand.text)
        return Screen(text, in_rows(buttons, 2), long_text=described)
    picture = hand.picture or renderer.table(view, scene)
    return Screen(text, in_rows(buttons, 2), attached(picture, game))
