"""Announces a month's winners, or moves the champion role to them."""

from functools import partial

import discord

from cogs.announcements import checks, screens
from cogs.announcements.attempt import Attempt, RetryLater
from cogs.announcements.champion_role import ChampionRole
from cogs.core.message import Screen
from data.announcements import announcements, champions, news
from data.announcements.announcements import AnnouncementKind
from data.rankings.leaderboard_pages import BoardEntry
from data.servers.server_settings import ServerSettings
from data.storage.database import Transaction
from render.narration import explain
from render.words import Words

_MOST_ROUNDS = 3  # times that we turn to the next player because a winner has left


class MonthlyAttempt(Attempt):
    async def _carry_out(self, guild: discord.Guild, settings: ServerSettings) -> None:
        due, words = self._due, screens.server_words(guild, settings)
        if due.kind is AnnouncementKind.ROLE:
            await self._move_role(guild, settings)
        elif settings.announcements and (screen := await self._screen(guild, settings, words)):
            title = screens.title(due.kind, due.period, words, corrected=due.is_correction)
            await self._announce(guild, settings.announcements, screen, words, title)

    async def _finish(self, tx: Transaction, settings: ServerSettings) -> None:
        is_role = self._due.kind is AnnouncementKind.ROLE
        if settings.champion_role if is_role else settings.announcements:
            await announcements.finish(tx, self._due, self._began)
        else:
            await announcements.stop(tx, self._due)

    async def _screen(
        self, guild: discord.Guild, settings: ServerSettings, words: Words
    ) -> Screen | None:
        winners = await self._winners(guild)
        role = guild.get_role(settings.champion_role or 0)
        obstacle = checks.obstacle_to_giving(role, words) if role else None
        warning = explain(obstacle, words) if obstacle else None
        corrected = self._due.is_correction
        if not (winners or corrected):
            return None
        return screens.winners_screen(
            self._due.period, winners, words, warning, corrected=corrected
        )

    async def _winners(self, guild: discord.Guild) -> dict[str, list[BoardEntry]]:
        find = partial(news.winners, self._db, self._due.guild_id, self._due.period)
        winners = await find()
        for _ in range(_MOST_ROUNDS):
            await self._members.now(guild, {e.user_id for each in winners.values() for e in each})
            before, winners = winners, await find()
            if winners == before:
                break
        return winners

    async def _move_role(self, guild: discord.Guild, settings: ServerSettings) -> None:
        """Gives the winners the role. In mid-month it only takes back a role that was replaced."""
        words = screens.server_words(guild, settings)
        role = guild.get_role(settings.champion_role or 0)
        holders = await champions.of_server(self._db, guild.id)
        keeping, winning = {holder.user_id for holder in holders}, set()
        if role is not None and self._due.has_ended(self._began):
            winners = await self._winners(guild)
            keeping = winning = {entry.user_id for each in winners.values() for entry in each}
        mover = ChampionRole(self._db, self._courier, guild, words("champion-reason"))
        all_taken = await mover.take_back(
            [h for h in holders if h.role_id != settings.champion_role or h.user_id not in keeping]
        )
        for user_id in sorted(winning):
            assert role is not None
            if obstacle := checks.obstacle_to_giving(role, words):
                raise RetryLater(obstacle.key)
            if not await mover.give(role, user_id):
                break
        if not all_taken:
            raise RetryLater("a role cannot be taken back")
