"""/leaderboard and its buttons. `data/rankings/leaderboard_order.py` decides who ranks first."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

import discord
from discord import app_commands

from cogs.core import sharing
from cogs.core.buttons import button_id, page_buttons, page_line
from cogs.core.formatting import board_name
from cogs.core.message import MAX_OPTIONS, Button, Menu, Option, Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, Suggestions, choices, pressed, slash, suggests
from cogs.core.safe_text import escaped
from cogs.next_steps import invitations
from cogs.rankings.board_export import BoardExport
from cogs.rankings.leaderboard_screens import (
    ALL,
    MONTH,
    PERIODS,
    export_button,
    footnote,
    page_action,
    public_screen,
    ranking,
    standing,
)
from cogs.rankings.member_checks import MemberChecks
from cogs.rankings.periods import date_of, period_code, period_name, period_of, read_period
from data.people.players import POOL
from data.rankings import leaderboard_pages, listing
from data.rankings.finished_game import DAILY_BOARD, PUZZLE_BOARD, all_boards, rated_boards
from data.rankings.leaderboard_order import ALL_TIME
from data.rankings.leaderboard_pages import BoardEntry, BoardPage
from data.rankings.month_points import month_of
from data.storage.database import Database
from engine.errors import Refusal
from engine.reading import fold
from render.words import Words
from service.workers.pool import Workers

_FIRST_BOARD = all_boards()[0]
_A_MONTH = re.compile(r"[1-9][0-9]{3}(0[1-9]|1[0-2])")
_NOBODY = 0
_MEMBER_CHECK_TIMEOUT = 1.0  # seconds that a private board waits for the check of who has left


@dataclass(eq=False)
class Leaderboard(Feature):
    members: MemberChecks
    client: discord.Client
    db: Database
    now: Callable[[], float]
    today: Callable[[], int]
    workers: Workers
    export: BoardExport

    async def cog_load(self) -> None:
        app_commands.choices(game=choices("board", all_boards()))(self.leaderboard)

    @slash("leaderboard")
    @app_commands.choices(period=choices("period", PERIODS))
    async def leaderboard(
        self,
        reply: Reply,
        game: str = _FIRST_BOARD,
        period: str = ALL,
        when: str | None = None,
        share: bool = False,
    ) -> None:
        key = self._period(game, period)
        if when is not None:
            game, key = self._typed_board(reply, game, when)
        if share:
            await self._share(reply, game, key)
        else:
            await reply.send(await self._screen(reply, game, key, 0))

    @suggests(leaderboard, "when")
    async def suggest_when(self, reply: Reply, typed: str) -> Suggestions:
        """What was typed, if it can be read, and then the latest boards that are not empty."""
        game = reply.interaction.namespace.game
        found = []
        with suppress(Refusal):
            found.append(self._typed_board(reply, game or _FIRST_BOARD, typed))
        offered = [game] if game else [_FIRST_BOARD, DAILY_BOARD]
        for board in offered:
            after, most = period_of(board, self._date()) + 1, MAX_OPTIONS // len(offered)
            db, guild_id = self.db, _server_of_board(reply, board)
            for period in await leaderboard_pages.periods(
                db, guild_id, board, reply.user_id, after, most=most
            ):
                known_as = f"{period_name(board, period, reply.words)} {period_code(board, period)}"
                if fold(typed) in fold(known_as):
                    found.append((board, period))
        return [
            (period_name(board, period, reply.words), period_code(board, period))
            for board, period in dict.fromkeys(found)
        ]

    @pressed("open-board")
    async def open_board(self, reply: Reply, board: str) -> None:
        await reply.send(await self._screen(reply, board, self._period(board, ALL), 0))

    @pressed("board")
    async def turn_page(self, reply: Reply, board: str, period: str, number: int) -> None:
        await reply.show(await self._screen(reply, board, self._period(board, period), number))

    @pressed("open-pool")
    async def open_pool(self, reply: Reply, board: str) -> None:
        """From a table across servers, wherever its player sits."""
        await reply.send(await self._pool_screen(reply, board, 0))

    @pressed("pool")
    async def turn_pools_page(self, reply: Reply, board: str, number: int) -> None:
        await reply.show(await self._pool_screen(reply, board, number))

    @pressed("open-day")
    async def open_day(self, reply: Reply, day: int) -> None:
        await reply.send(await self._screen(reply, DAILY_BOARD, self._day(day), 0))

    @pressed("day")
    async def turn_days_page(self, reply: Reply, day: int, number: int) -> None:
        await reply.show(await self._screen(reply, DAILY_BOARD, self._day(day), number))

    @pressed("choose-board")
    async def choose_board(self, reply: Reply, period: str, board: str) -> None:
        screen = await self._screen(reply, board, self._period(board, period), 0, period)
        await reply.show(screen)

    @pressed("export-board")
    async def export_board(self, reply: Reply, board: str, period: str) -> None:
        key = self._period(board, period)
        await self.export.send(reply, _server_of_board(reply, board), board, key)

    @pressed("export-day")
    async def export_day(self, reply: Reply, day: int) -> None:
        await self.export.send(reply, reply.guild_id, DAILY_BOARD, self._day(day))

    @pressed("export-pool")
    async def export_pool(self, reply: Reply, board: str) -> None:
        _check_pooled(board)
        await self.export.send(reply, POOL, board, ALL_TIME)

    def _date(self) -> date:
        return date_of(self.today())

    def _day(self, day: int) -> int:
        if not 0 <= day <= self.today():
            raise Refusal("button-unknown")
        return day

    def _period(self, board: str, period: str) -> int:
        """From an option or a button's id. Whatever it says, the daily board is today's."""
        this_month = month_of(self.now())
        has_begun = _A_MONTH.fullmatch(period) and int(period) <= this_month
        if board not in all_boards() or not (period in PERIODS or has_begun):
            raise Refusal("button-unknown")
        if board == DAILY_BOARD:
            return self.today()
        if board == PUZZLE_BOARD:
            return ALL_TIME
        return ALL_TIME if period == ALL else this_month if period == MONTH else int(period)

    def _typed_board(self, reply: Reply, board: str, typed: str) -> tuple[str, int]:
        """A day means the daily puzzle, or with another board chosen, that day's month."""
        if board == PUZZLE_BOARD:
            raise Refusal("board-when-puzzles")
        month_first = reply.interaction.locale is discord.Locale.american_english
        first_day, is_day = read_period(typed, self._date(), reply.words, month_first)
        if is_day and not reply.interaction.namespace.game:
            board = DAILY_BOARD
        if board == DAILY_BOARD and not is_day:
            raise Refusal("board-when-needs-day", day=first_day.isoformat())
        return board, period_of(board, first_day)

    async def _share(self, reply: Reply, board: str, period: int) -> None:
        if reply.guild_id is None:
            raise Refusal("board-share-needs-bot" if reply.token_only else "board-share-in-dm")
        await self.members.refresh_page(reply.guild_id, board, period, 0)
        page = await leaderboard_pages.page(self.db, reply.guild_id, board, _NOBODY, period=period)
        if not page.entries:
            raise Refusal("board-share-empty")
        words = await sharing.channel_words(self.db, reply)
        screen = await public_screen(
            self.workers, page, board, period, words, pictures=reply.may_attach
        )
        await sharing.post(reply, screen, reply.words("board-sharing"))

    async def _screen(
        self, reply: Reply, board: str, period: int, number: int, chosen: str = ALL
    ) -> Screen:
        """`chosen` is the period that the menu keeps while a board without months is shown."""
        words = reply.words
        if reply.guild_id is not None:
            await self.members.refresh_page(
                reply.guild_id, board, period, number, _MEMBER_CHECK_TIMEOUT
            )
        text, page = await self._page(reply, _server_of_board(reply, board), board, period, number)
        action = page_action(board, period)
        offered = [
            Option(board_name(each, words), each, None, each == board) for each in all_boards()
        ]
        kept = chosen if board in (DAILY_BOARD, PUZZLE_BOARD) else action[-1]
        menu = Menu(words("menu-board"), button_id("choose-board", kept), offered)
        pages = page_buttons(words, page.number, page.pages, *action)
        periods = await self._period_buttons(reply, board, period)
        if not page.entries:
            return Screen(text, [invitations.onto_board(words, board), periods, [menu]])
        return Screen(text, [[*pages, export_button(board, period, words)], periods, [menu]])

    async def _pool_screen(self, reply: Reply, board: str, number: int) -> Screen:
        _check_pooled(board)
        text, page = await self._page(reply, POOL, board, self._period(board, ALL), number)
        row = page_buttons(reply.words, page.number, page.pages, "pool", board)
        if page.entries:
            row.append(Button(reply.words("button-export-csv"), button_id("export-pool", board)))
        return Screen(text, [row])

    async def _page(
        self, reply: Reply, guild_id: int | None, board: str, period: int, number: int
    ) -> tuple[str, BoardPage]:
        words, is_pool = reply.words, guild_id == POOL
        page = await leaderboard_pages.page(
            self.db, guild_id, board, reply.user_id, period=period, number=number
        )
        when = self._period_label(board, period, words)
        text = lines(
            words("board-title", board=board_name(board, words), period=when),
            words("pool-board") if is_pool else None,
            await self._listing(reply, guild_id, page, board, period),
            footnote(page, board, period, words),
            page_line(words, page.number, page.pages),
            await self._own_servers(reply, board, period) if is_pool else None,
        )
        return text, page

    async def _own_servers(self, reply: Reply, board: str, period: int) -> str | None:
        page = await leaderboard_pages.page(self.db, None, board, reply.user_id, period=period)
        entries = [each for each in page.entries if each.guild_id is not None]
        own = self._own_lines(entries, board, period, reply.words)
        return own and lines(reply.words("pool-board-own"), own)

    def _own_lines(
        self, entries: Sequence[BoardEntry], board: str, period: int, words: Words
    ) -> str:
        return lines(
            *(
                f"- **{self._where(each, words)}** · {standing(each, board, period, words)}"
                for each in entries
            )
        )

    def _period_label(self, board: str, period: int, words: Words) -> str:
        if board != DAILY_BOARD and period == period_of(board, self._date()):
            return words("period-month")
        return period_name(board, period, words)

    async def _period_buttons(self, reply: Reply, board: str, period: int) -> list[Button]:
        """To the nearest earlier and later boards that are not empty, and to the present one."""
        if board == PUZZLE_BOARD:
            return []
        current = period_of(board, self._date())
        where = (self.db, _server_of_board(reply, board), board, reply.user_id, period or current)
        earlier, later = (
            await leaderboard_pages.periods(*where),
            await leaderboard_pages.periods(*where, later=True),
        )
        fixed = [current] if board == DAILY_BOARD else [current, ALL_TIME]
        return [
            Button(
                reply.words("period-today")
                if board == DAILY_BOARD and each == current
                else self._period_label(board, each, reply.words),
                button_id(*page_action(board, each), 0),
                emoji="◀️" if each in earlier else None if each in fixed else "▶️",
            )
            for each in dict.fromkeys([*earlier, *(p for p in later if p < current), *fixed])
            if each != period
        ]

    async def _listing(
        self, reply: Reply, guild_id: int | None, page: BoardPage, board: str, period: int
    ) -> str:
        words = reply.words
        if not page.entries:
            if period not in (ALL_TIME, period_of(board, self._date())):
                return words("board-empty-past")
            if board == PUZZLE_BOARD:
                return words("board-empty-puzzles")
            return words("board-empty-rated" if board in rated_boards() else "board-empty")
        if guild_id is None:
            return lines(words("board-in-dm"), self._own_lines(page.entries, board, period, words))
        if page.own is not None:
            figures = standing(page.own, board, period, words)
            own = words("board-own", place=page.own.place, total=page.total, standing=figures)
        elif await listing.is_hidden(self.db, guild_id, reply.user_id):
            own = words("board-own-moderated")
        elif not reply.preferences.on_boards:
            own = words("board-own-hidden")
        elif period in (ALL_TIME, period_of(board, self._date())):
            own = words("board-own-absent")
        else:
            own = words("board-own-absent-past")
        return lines(ranking(page, board, period, words), own)

    def _where(self, entry: BoardEntry, words: Words) -> str:
        if entry.guild_id is None:
            return words("board-where-dm")
        guild = self.client.get_guild(entry.guild_id)
        return escaped(guild.name) if guild and guild.name else words("board-where-unknown")


def _check_pooled(board: str) -> None:
    if board not in rated_boards():  # the others under the pool's id hold what people did in DMs
        raise Refusal("button-unknown")


def _server_of_board(reply: Reply, board: str) -> int | None:
    """Outside a server, a rated board is the whole bot's, and any other the player's own."""
    return POOL if reply.guild_id is None and board in rated_boards() else reply.guild_id
