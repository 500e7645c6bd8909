"""Sends a server's daily post, unless the server has been quiet for days."""

from functools import partial

import discord

from cogs.announcements import screens
from cogs.announcements.attempt import Attempt, StaleClaim
from cogs.delivery.once import find_sent
from data.announcements import announcements, daily_posts, news
from data.announcements.daily_posts import DailyPost
from data.announcements.posting_time import PostingTime
from data.durations import DAY
from data.servers.server_settings import ServerSettings
from data.storage.database import Transaction


class DailyAttempt(Attempt):
    _post: DailyPost | None = None
    _tally: list[tuple[int, ...]] | None = None  # what the post shows, if we know

    async def _carry_out(self, guild: discord.Guild, settings: ServerSettings) -> None:
        if not settings.has_daily_post:
            return
        assert settings.announcements is not None
        timing, day = PostingTime.of(settings), int(self._began // DAY)
        await self._skip_missed_dates(timing)
        due, words = self._due, screens.server_words(guild, settings)
        is_new = due.period - due.first_period < news.QUIET_DAYS
        if not (is_new or due.sent_at or await news.was_played_lately(self._db, guild.id, day)):
            return
        tally = await news.tally(self._db, guild.id, day)
        found = await news.daily(self._db, guild.id, day, self._began)
        if named := [*found.yesterday.best, *found.today.best][: news.MOST_NAMED]:
            await self._members.now_or_later(guild, {each.user_id for each in named})
            if tally != (tally := await news.tally(self._db, guild.id, day)):
                found = await news.daily(self._db, guild.id, day, self._began)
        screen = screens.daily_screen(found, words)
        title = screens.title(due.kind, int((due.sent_at or self._began) // DAY), words)
        message = await self._announce(guild, settings.announcements, screen, words, title)
        if message := message or await self._find_sent(title):
            last_day = int((timing.on(due.period + 2) - 1) // DAY)
            self._post = DailyPost(guild.id, message.channel.id, message.id, day, last_day)
            # For a repeated nonce, Discord returns what the first try posted.
            self._tally = tally if message.content == screen.content else None

    async def _skip_missed_dates(self, timing: PostingTime) -> None:
        """After downtime, only today's post goes out, and not before its hour."""
        due, period = self._due, timing.date_served_at(self._began) - 1
        if period > due.period:
            self._due = due._replace(period=period, failures=0, sent_at=None, sent_to=None)
            if (wait := announcements.post_due_at(timing, period) - self._now()) > 0:
                await self._save(self._due, wait)
                raise StaleClaim

    async def _find_sent(self, title: str) -> discord.Message | None:
        due = self._due
        assert due.sent_at is not None and due.sent_to is not None
        return await self._courier.ask(
            partial(find_sent, self._client, due.sent_to, due.sent_at, title)
        )

    async def _finish(self, tx: Transaction, settings: ServerSettings) -> None:
        if not settings.has_daily_post:
            await announcements.stop(tx, self._due)
        elif await announcements.finish_daily_post(tx, self._due) and (post := self._post):
            is_stale = self._tally != await news.tally(tx, post.guild_id, post.day)
            await daily_posts.replace(tx, post, self._now(), is_stale=is_stale)
