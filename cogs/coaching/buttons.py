"""The Hint and Review buttons of any game."""

from cogs.coaching.screens import TRY, CoachScreens, hint_question, review_page
from cogs.core.kit import Kit
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.games.registry import SCREENS
from cogs.tables.screens.counting import marked_if_voided
from cogs.tables.screens.viewing import Viewing
from data.people import names
from data.tables.model import Table
from engine.errors import Refusal
from service.coaching.coaching_desk import CoachingDesk
from service.tables import archive, play


class HintsAndReviews(Feature):
    @pressed("hint")
    async def hint(self, reply: Reply, table_id: int) -> None:
        async with self.kit.presenter.pressed_table(reply, table_id) as table:
            await show_hint(self.kit, reply, table)

    @pressed("hint-agreed")
    async def hint_agreed(self, reply: Reply, table_id: int) -> None:
        async with self.kit.presenter.pressed_table(reply, table_id) as table:
            await show_hint(self.kit, reply, table, agreed=True)

    @pressed("hint-action")
    async def hint_action(self, reply: Reply, table_id: int) -> None:
        async with self.kit.presenter.pressed_table(reply, table_id) as table:
            await show_hint(self.kit, reply, table, with_action=True)

    @pressed("hint-pick")
    async def hint_pick(self, reply: Reply, table_id: int, pick: str) -> None:
        """A step towards a move, on a hand that shows a hint."""
        async with self.kit.presenter.pressed_table(reply, table_id) as table:
            await show_hint(self.kit, reply, table, pick=pick)

    @pressed("review")
    async def review(self, reply: Reply, table_id: int) -> None:
        await reply.send(await _review_at(self.kit, reply, table_id, 0, ""))

    @pressed("review-page")
    async def turn_page(self, reply: Reply, table_id: int, page: int, pick: str) -> None:
        await reply.show(await _review_at(self.kit, reply, table_id, page, pick))


async def show_hint(
    kit: Kit,
    reply: Reply,
    table: Table,
    *,
    with_action: bool = False,
    agreed: bool = False,
    pick: str | None = None,
) -> None:
    """On the player's panel, until that is next drawn. With a `pick`, at that step of a move."""
    screens = _screens(table)
    if table.solitaire and not (table.hinted or agreed):
        play.seat_to_act(table, reply.user_id)
        kit.workers.wake()  # while they read the question
        await reply.send(hint_question(Viewing(table, reply.words, reply.preferences)))
        return
    desk = kit.service(CoachingDesk)
    hint = None if pick is None else desk.hint_given(table, reply.user_id)
    if hint is None:
        table, hint = await desk.hint(table, reply.user_id)
    viewing = Viewing(table, reply.words, reply.preferences, table.seat_of(reply.user_id))
    show = kit.presenter.update if reply.pressed_privately else kit.presenter.open_panel
    await show(
        reply,
        table,
        pick or "",
        dress=lambda panel: screens.hint(viewing, hint, panel, with_action),
    )


async def open_step(kit: Kit, reply: Reply, table: Table, pick: str) -> None:
    """For a typed move that needs one more choice. A hint that was given for it stays."""
    if kit.service(CoachingDesk).hint_given(table, reply.user_id) is None:
        await kit.presenter.open_panel(reply, table, pick)
    else:
        await show_hint(kit, reply, table, pick=pick)


async def _review_at(kit: Kit, reply: Reply, table_id: int, page: int, pick: str) -> Screen:
    table = await kit.tables.get(table_id)
    archive.check_may_see(table, reply.user_id, reply.guild_id, kit.tables.today())
    screens = _screens(table)
    desk, tried = kit.service(CoachingDesk), None
    review = await desk.review(table, reply.user_id)
    if pick.startswith(TRY) and 0 < page <= len(review.findings):
        finding, move = review.findings[page - 1], pick.removeprefix(TRY)
        tried = await desk.judge_try(table, reply.user_id, finding, move)
    table = await names.with_latest(kit.db, table)
    viewing = Viewing(table, reply.words, reply.preferences, table.seat_of(reply.user_id), pick)
    screen = await kit.workers.page(review_page, screens, viewing, review, page, tried)
    return await marked_if_voided(kit.db, table.id, screen, reply.words)


def _screens(table: Table) -> CoachScreens:
    screens = SCREENS[table.game].coach
    if screens is None:
        raise Refusal("no-coach")
    return screens
