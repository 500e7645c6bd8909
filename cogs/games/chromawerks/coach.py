"""ChromaWerks' hints, the daily puzzle's buttons, and the review of a finished duel."""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from cogs.games.chromawerks.hints import open_daily, show_hint
from cogs.games.chromawerks.screens import action_text
from cogs.games.chromawerks.sharing import share
from cogs.interactions.reply import Reply
from cogs.interactions.routing import Feature, pressed
from cogs.screens.message import Screen, attached, lines
from cogs.screens.viewing import Viewing
from data.game_tables.model import Table
from engine.chromawerks.coach import Review
from engine.chromawerks.notation import read_move
from engine.errors import Refusal
from render.charts import distance_chart
from service import archive
from service.games.chromawerks.coaching import Coach

if TYPE_CHECKING:
    from cogs.client import ChromatableBot


async def give_hint(coach: Coach, reply: Reply, table: Table, *, with_action: bool = False) -> None:
    """As it was released: without asking what it costs. Our own code calls `show_hint`."""
    kit = replace(cast("ChromatableBot", reply.interaction.client).kit, services={Coach: coach})
    await show_hint(kit, reply, table, with_action=with_action, agreed=True)


class Coaching(Feature):
    async def cog_load(self) -> None:
        vars(self.kit.client)["coach"] = self.kit.service(Coach)  # `bot.coach` is released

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

    @pressed("play-daily")
    async def play_daily(self, reply: Reply) -> None:
        await open_daily(self.kit, reply)

    @pressed("share-daily")
    async def share_daily(self, reply: Reply, table_id: int) -> None:
        await share(self.kit, reply, await self.kit.tables.get(table_id))

    @pressed("review")
    async def review(self, reply: Reply, table_id: int) -> None:
        table = await self.kit.tables.get(table_id)
        archive.check_may_see(table, reply.user_id, reply.guild_id, self.kit.tables.today())
        review = await self.kit.service(Coach).review(table, reply.user_id)
        if not any(review.distances):
            raise Refusal("no-review")
        viewing = Viewing(table, reply.words, reply.preferences)
        await reply.send(await self.kit.workers.page(_review_screen, viewing, review))


def _review_screen(viewing: Viewing, review: Review) -> Screen:
    words, turning = viewing.words, review.turning
    verdict = words("review-even")
    if turning is not None:
        verdict = words(
            "review-turned",
            number=turning.action,
            player=viewing.text_scene.names[turning.seat],
            played=action_text(read_move(turning.played), words),
            better=action_text(read_move(turning.better), words),
        )
    text = lines(words("review-title"), verdict)
    at = turning.action if turning else None
    if viewing.preferences.pictures:
        chart = distance_chart(review.distances, at, viewing.scene)
        return Screen(text, file=attached(chart, "review"))
    series = (
        f"{name}: {', '.join('–' if each is None else str(each) for each in distances)}"
        for name, distances in zip(viewing.text_scene.names, review.distances, strict=True)
    )
    return Screen(text, long_text=lines(*series))
