"""/history: finished games, a viewer that steps through one, and its exports."""

import json
from dataclasses import dataclass
from functools import cached_property

import discord

from cogs.core.buttons import button_id, page_buttons, page_line, read_number
from cogs.core.formatting import board_name, timestamp
from cogs.core.message import Attachment, Button, Menu, Option, Screen, attached, clipped, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.core.safe_text import escaped
from cogs.games.registry import SCREENS
from cogs.next_steps import invitations
from cogs.tables.screens.result import marked_if_voided, rating_text
from cogs.tables.screens.undo_and_draws import agreed_verdict
from cogs.tables.screens.viewing import Body, Viewing, computer_names
from data.people import names
from data.rankings import history
from data.rankings.counting import UNCOUNTED
from data.rankings.finished_game import DAILY_BOARD, rated_boards
from data.rankings.history import PastGame
from data.storage.database import Database
from engine.errors import Refusal
from engine.record import Bookmarks, Record
from render.animation import MAX_FRAMES, animate, sampled
from render.games import RENDERERS
from render.narration import narrate
from render.words import Words
from service.people import privacy
from service.tables import finished_games
from service.tables.table_changes import Tables
from service.workers.pool import Workers

LEAP = 10
_MOST_COMPUTERS = 7  # at a party table
_OPPONENTS_ROOM = 280  # characters, so that a page of party tables fits in one message


@dataclass(eq=False)
class History(Feature):
    db: Database
    tables: Tables
    workers: Workers

    @slash("history")
    async def history(self, reply: Reply, player: discord.User | None = None) -> None:
        await reply.send(await self._list(reply, (player or reply.interaction.user).id, 0))

    @pressed("history")
    async def turn_page(self, reply: Reply, user_id: int, number: int) -> None:
        await reply.show(await self._list(reply, user_id, number))

    @pressed("replay")
    async def open_game(self, reply: Reply, table_id: int) -> None:
        await reply.send(await self._viewer_at(reply, table_id, 0))

    @pressed("choose-game")
    async def choose_game(self, reply: Reply, chosen: str) -> None:
        await self.open_game(reply, read_number(chosen))

    @pressed("step")
    async def step(self, reply: Reply, table_id: int, number: int, _button: str) -> None:
        """Two buttons may lead to one move; their last argument keeps their ids apart."""
        await reply.show(await self._viewer_at(reply, table_id, number))

    @pressed("export")
    async def export(self, reply: Reply, table_id: int) -> None:
        viewing, marks = await self._game(reply, table_id)
        record = marks.record
        saved = Attachment(f"{record.game}-{table_id}.json", json.dumps(record.to_json()).encode())
        ending = reply.words("history-ends-by-agreement") if viewing.table.agreed_draw else None
        screen = Screen(lines(reply.words("history-exported"), ending), file=saved)
        await reply.send(await marked_if_voided(self.db, table_id, screen, reply.words))

    @pressed("animate")
    async def animate(self, reply: Reply, table_id: int) -> None:
        viewing, marks = await self._game(reply, table_id)
        record = marks.record
        text = reply.words("history-animation", game=board_name(viewing.table.board, reply.words))
        with self.workers.serving(reply.user_id):
            film = await self.workers.chore(_animation, viewing, record)
        screen = Screen(text, file=Attachment(f"{record.game}-{table_id}.gif", film, text))
        await reply.send(await marked_if_voided(self.db, table_id, screen, reply.words))

    @cached_property
    def _replays(self) -> finished_games.Replays:
        return finished_games.Replays(self.db)

    async def _viewer_at(self, reply: Reply, table_id: int, number: int) -> Screen:
        viewing, marks = await self._game(reply, table_id)
        number = min(max(number, 0), len(marks.record.moves))
        while not marks.is_near(number):  # in stages, with other people's pages in between
            await self.workers.page(marks.approach, number)
        screen = await self.workers.page(_viewer, viewing, marks, number)
        return await marked_if_voided(self.db, table_id, screen, reply.words)

    async def _game(self, reply: Reply, table_id: int) -> tuple[Viewing, Bookmarks]:
        table = await self.tables.get(table_id)
        today = self.tables.today()
        marks = await self._replays.of(table, reply.user_id, reply.guild_id, today)
        table = await names.with_latest(self.db, table)
        return Viewing(table, reply.words, reply.preferences, table.seat_of(reply.user_id)), marks

    async def _list(self, reply: Reply, user_id: int, number: int) -> Screen:
        if reply.guild_id is None and user_id != reply.user_id:
            raise Refusal("history-own-only")  # it would name whom they play in private
        await privacy.check_profile_public(self.db, reply.user_id, user_id)
        words = reply.words
        reserved = (
            words("former-player"),
            words("computer"),
            *computer_names(_MOST_COMPUTERS, words),
        )
        page = await history.page(
            self.db, reply.guild_id, user_id, number=number, reserved=reserved
        )
        if not page.games:
            return Screen(words("history-none"), [invitations.any_game(words)])
        numbered = list(enumerate(page.games, start=1))
        offered = [
            Option(
                f"{n}. {board_name(game.board, words)} · {verdict(game, words)}",
                str(game.table_id),
            )
            for n, game in numbered
        ]
        title = words("history-title", mention=f"<@{user_id}>", count=page.counted)
        if page.counted < page.total:
            title += " " + words("history-uncounted", count=page.total - page.counted)
        return Screen(
            lines(title, page_line(words, page.number, page.pages)),
            [
                [Menu(words("menu-history"), button_id("choose-game"), offered)],
                page_buttons(words, page.number, page.pages, "history", user_id),
            ],
            long_text=lines(*(f"{n}. {game_line(game, words)}" for n, game in numbered)),
        )


def _viewer(viewing: Viewing, marks: Bookmarks, number: int) -> Screen:
    record = marks.record
    words, table_id, last = viewing.words, viewing.table.id, len(record.moves)
    state, events = marks.at(number)
    title = words(
        "viewer-title", game=board_name(viewing.table.board, words), number=number, last=last
    )
    text = lines(title, narrate(events, viewing.text_scene, record.game) or words("viewer-deal"))
    if viewing.table.agreed_draw and number == last:
        text = lines(text, agreed_verdict(viewing))

    def step(name: str, target: int) -> Button:
        target = min(max(target, 0), last)
        custom_id = button_id("step", table_id, target, name)
        return Button(
            words(f"button-step-{name}", count=LEAP), custom_id, disabled=target == number
        )

    rows = [
        [step("back", number - 1), step("forward", number + 1)],
        [
            step("first", 0),
            step("leap-back", number - LEAP),
            step("leap", number + LEAP),
            step("last", last),
        ],
        [
            viewing.table_button("button-export", "export"),
            viewing.table_button("button-animate", "animate"),
            *_review_button(viewing),
        ],
    ]
    renderer, view = RENDERERS[record.game], record.rules.view(state, None)
    own, past_hand = Body(None), SCREENS[record.game].past_hand
    if past_hand and viewing.seat is not None:
        own = past_hand(viewing, record.rules.view(state, viewing.seat))
    if viewing.preferences.pictures:
        picture = own.picture or renderer.table(view, viewing.scene)
        return Screen(text, rows, attached(picture, record.game))
    described = renderer.describe(view, viewing.text_scene)
    return Screen(text, rows, long_text=lines(own.text, described))


def _review_button(viewing: Viewing) -> list[Button]:
    """Not for a bystander, if each player's review is their own."""
    coach = viewing.table.rules.coach
    if not coach or viewing.table.solitaire or (coach.reviews_are_private and viewing.seat is None):
        return []
    return [viewing.table_button("button-review", "review")]


def _animation(viewing: Viewing, record: Record) -> bytes:
    shown = set(sampled(range(len(record.moves) + 1), MAX_FRAMES))
    views = [
        record.rules.view(step.state, None)
        for number, step in enumerate(record.steps())
        if number in shown
    ]
    return animate(record.game, views, viewing.scene)


def verdict(game: PastGame, words: Words) -> str:
    if game.voided:
        return words("history-voided")
    if game.ruling in UNCOUNTED:
        return words(f"history-{game.ruling}")
    if game.board in rated_boards():
        return words(
            "history-won" if game.won else "history-drawn" if game.drawn else "history-lost"
        )
    if game.score is None:
        return words("history-gave-up")
    kind = "history-solved" if game.board == DAILY_BOARD else f"standing-{game.board}"
    return words(kind, score=game.score, actions=game.actions or 0)


def game_line(game: PastGame, words: Words) -> str:
    parts = [f"**{board_name(game.board, words)}**", verdict(game, words)]
    if game.opponents:
        erased = game.opponents.count("") - game.computers
        opponents = (
            *(escaped(name) for name in game.opponents if name),
            *[words("former-player")] * erased,
            *computer_names(game.computers, words),
        )
        parts.append(
            words("history-against", players=clipped(", ".join(opponents), _OPPONENTS_ROOM))
        )
    if game.casual:
        parts.append(words("history-casual"))
    if game.rating_change:
        parts.append(rating_text(game.rating_change))
    return " · ".join([*parts, timestamp(game.finished_at)])
