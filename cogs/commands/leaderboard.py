"""/leaderboard"""

from discord import app_commands

from cogs.interactions.button_ids import button_id
from cogs.interactions.reply import Reply
from cogs.interactions.routing import Feature, choices, pressed, slash
from cogs.screens.message import Button, Menu, Option, Screen, lines
from cogs.screens.paging import page_buttons
from cogs.screens.result import day_text
from cogs.screens.safe_text import escaped
from cogs.screens.viewing import board_name
from data.rankings import boards
from data.rankings.boards import BoardPage, Entry
from data.rankings.finished_game import DAILY_BOARD, all_boards, rated_boards
from data.rankings.ratings import ESTABLISHED_AFTER
from engine.errors import Refusal
from render.words import Words

ALL, MONTH = PERIODS = ("all", "month")
_FIRST_BOARD = all_boards()[0]


class Leaderboard(Feature):
    async def cog_load(self) -> None:
        app_commands.choices(game=choices("board", all_boards()))(self.leaderboard)

    @slash("leaderboard")
    @app_commands.choices(period=choices("period", PERIODS))
    async def leaderboard(self, reply: Reply, game: str = _FIRST_BOARD, period: str = ALL) -> None:
        await reply.send(await self._screen(reply, game, period, 0))

    @pressed("open-board")
    async def open_board(self, reply: Reply, board: str) -> None:
        await reply.send(await self._screen(reply, board, ALL, 0))

    @pressed("board")
    async def turn_page(self, reply: Reply, board: str, period: str, number: int) -> None:
        await reply.show(await self._screen(reply, board, period, number))

    @pressed("open-day")
    async def open_day(self, reply: Reply, day: int) -> None:
        await reply.send(await self._screen(reply, DAILY_BOARD, ALL, 0, day))

    @pressed("day")
    async def turn_days_page(self, reply: Reply, day: int, number: int) -> None:
        await reply.show(await self._screen(reply, DAILY_BOARD, ALL, number, day))

    @pressed("choose-board")
    async def choose_board(self, reply: Reply, period: str, board: str) -> None:
        await reply.show(await self._screen(reply, board, period, 0))

    async def _screen(
        self, reply: Reply, board: str, period: str, number: int, day: int | None = None
    ) -> Screen:
        words, today = reply.words, self.kit.tables.today()
        day = today if day is None else day
        if board not in all_boards() or period not in PERIODS or not 0 <= day <= today:
            raise Refusal("button-unknown")
        key = boards.month_of(self.kit.tables.now()) if period == MONTH else boards.ALL_TIME
        when = words(f"period-{period}")
        if board == DAILY_BOARD:
            key, when = day, day_text(day)
        page = await boards.page(
            self.kit.db, reply.guild_id, board, reply.user_id, period=key, number=number
        )
        if board == DAILY_BOARD:
            buttons = page_buttons(words, page.number, page.pages, "day", day)
        else:
            buttons = page_buttons(words, page.number, page.pages, "board", board, period)
            other = ALL if period == MONTH else MONTH
            buttons.append(Button(words(f"period-{other}"), button_id("board", board, other, 0)))
        offered = [
            Option(board_name(each, words), each, None, each == board) for each in all_boards()
        ]
        menu = Menu(words("menu-board"), button_id("choose-board", period), offered)
        title = words("board-title", board=board_name(board, words), period=when)
        text = lines(title, _listing(reply, page, board, period))
        return Screen(text, [buttons, [menu]])


def _listing(reply: Reply, page: BoardPage, board: str, period: str) -> str:
    words = reply.words
    by_wins = board in rated_boards() and period == MONTH
    kind = "month" if by_wins else "rated" if board in rated_boards() else board
    if not page.entries:
        return words("board-empty-rated" if board in rated_boards() else "board-empty")
    if page.own is not None:
        own = words(
            "board-own",
            place=page.own.place,
            total=page.total,
            standing=_standing(page.own, kind, words),
        )
    else:
        own = words("board-own-absent" if reply.preferences.on_boards else "board-own-hidden")
    provisional = kind == "rated" and any(entry.provisional for entry in page.entries)
    return lines(
        *(
            f"`{e.place:>2}.` **{escaped(e.name)}** · {_standing(e, kind, words)}"
            for e in page.entries
        ),
        own,
        "-# " + words("board-provisional", count=ESTABLISHED_AFTER) if provisional else None,
        "-# " + words("page", number=page.number + 1, pages=page.pages) if page.pages > 1 else None,
    )


def _standing(entry: Entry, kind: str, words: Words) -> str:
    return words(
        f"standing-{kind}",
        rating=f"{entry.rating}{'?' if entry.provisional else ''}",
        won=entry.won,
        played=entry.played,
        score=entry.score or 0,
        actions=entry.actions or 0,
        streak=entry.streak or 0,
    )
