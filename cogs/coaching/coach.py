"""Hints and reviews in any game: showing them, and their buttons."""

from dataclasses import dataclass

from cogs.coaching.screens import TRY, CoachScreens, hint_question, review_page
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.games.registry import SCREENS
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.result import marked_if_voided
from cogs.tables.screens.viewing import Viewing
from data.people import names
from data.tables.model import Table
from engine.errors import Refusal
from service.coaching.coaching_desk import CoachingDesk
from service.tables import finished_games, play
from service.tables.table_changes import Tables
from service.workers.pool import Workers


@dataclass(frozen=True)
class Coach:
    desk: CoachingDesk
    tables: Tables
    workers: Workers
    presenter: TablePresenter

    async def show_hint(
        self,
        reply: Reply,
        table: Table,
        *,
        with_action: bool = False,
        agreed: bool = False,
        pick: str | None = None,
    ) -> None:
        """Adds the hint to the player's panel, until its next redraw. `pick` is a move's step."""
        screens = _screens(table)
        if table.solitaire and not (table.was_helped or agreed):
            play.seat_to_act(table, reply.user_id)
            self.workers.wake()  # while they read the question
            await reply.send(hint_question(Viewing(table, reply.words, reply.preferences)))
            return
        hint = None if pick is None else self.desk.hint_given(table, reply.user_id)
        if hint is None:
            table, hint = await self.desk.hint(table, reply.user_id)
        viewing = Viewing(table, reply.words, reply.preferences, table.seat_of(reply.user_id))
        show = self.presenter.update if reply.pressed_privately else self.presenter.open_panel
        await show(
            reply,
            table,
            pick or "",
            decorate=lambda panel: screens.hint(viewing, hint, panel, with_action),
        )

    async def open_step(self, reply: Reply, table: Table, pick: str) -> None:
        """For a typed move that needs one more choice. A hint that was given for it stays."""
        if self.desk.hint_given(table, reply.user_id) is None:
            await self.presenter.open_panel(reply, table, pick)
        else:
            await self.show_hint(reply, table, pick=pick)

    async def review_at(self, reply: Reply, table_id: int, page: int, pick: str) -> Screen:
        table = await self.tables.get(table_id)
        finished_games.check_may_see(table, reply.user_id, reply.guild_id, self.tables.today())
        screens = _screens(table)
        tried = None
        review = await self.desk.review(table, reply.user_id)
        if pick.startswith(TRY) and 0 < page <= len(review.findings):
            finding, move = review.findings[page - 1], pick.removeprefix(TRY)
            tried = await self.desk.judge_try(table, reply.user_id, finding, move)
        table = await names.with_latest(self.tables.db, table)
        viewing = Viewing(table, reply.words, reply.preferences, table.seat_of(reply.user_id), pick)
        screen = await self.workers.page(review_page, screens, viewing, review, page, tried)
        return await marked_if_voided(self.tables.db, table.id, screen, reply.words)


def _screens(table: Table) -> CoachScreens:
    screens = SCREENS[table.game].coach
    if screens is None:
        raise Refusal("no-coach")
    return screens


@dataclass(eq=False)
class HintsAndReviews(Feature):
    coach: Coach
    presenter: TablePresenter

    @pressed("hint")
    async def hint(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.coach.show_hint(reply, table)

    @pressed("hint-agreed")
    async def hint_agreed(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.coach.show_hint(reply, table, agreed=True)

    @pressed("hint-action")
    async def hint_action(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.coach.show_hint(reply, table, with_action=True)

    @pressed("hint-pick")
    async def hint_pick(self, reply: Reply, table_id: int, pick: str) -> None:
        """A step towards a move, on a hand that shows a hint."""
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self.coach.show_hint(reply, table, pick=pick)

    @pressed("review")
    async def review(self, reply: Reply, table_id: int) -> None:
        await reply.send(await self.coach.review_at(reply, table_id, 0, ""))

    @pressed("review-page")
    async def turn_page(self, reply: Reply, table_id: int, page: int, pick: str) -> None:
        await reply.show(await self.coach.review_at(reply, table_id, page, pick))
