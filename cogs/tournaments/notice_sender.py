"""Sends a tournament's notices: a mention in its channel, or a DM for what is personal."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

import discord
from discord import ButtonStyle

from cogs.core import permissions
from cogs.core.connection.requests import DISCORD_ERRORS, brief, suppress_lasting_faults
from cogs.core.formatting import timestamp
from cogs.core.message import Button, Screen, lines
from cogs.core.safe_text import escaped
from cogs.delivery.courier import Courier
from cogs.delivery.once import Identity
from cogs.moderation.notices import BarNotices
from cogs.tables.screens.tournament_table import standings_button
from cogs.tournaments.calls.call_sender import CallSender
from cogs.tournaments.corrected_results import correction_news
from cogs.tournaments.viewing import TournamentViewing
from data.catalogue import catalogue
from data.durations import DAY
from data.moderation import moderation_log
from data.moderation.moderation_log import MeasureKind
from data.people import preferences
from data.scheduler.scope import Scope
from data.storage.database import Database, Reader, Transaction
from data.tournaments import notices, tournament_queries
from data.tournaments.model import Tournament
from data.tournaments.notices import News, Notice
from engine.tournaments import formats
from service.scheduler.work import Queue
from service.tournaments.news import still_true_of

log = logging.getLogger(__name__)

_NO_CHANNEL = ("channel-gone", "bot-removed")  # why a tournament was cancelled


@dataclass(eq=False)
class NoticeSender(Queue[int]):
    """Drains the outbox. A job is a notice's batch, whose fixed nonce makes a retry idempotent."""

    client: discord.Client
    db: Database
    now: Callable[[], float]
    courier: Courier

    at_once = 4

    def __post_init__(self) -> None:
        self._bars = BarNotices(self.client, self.db, self.now, self.courier)
        self._calls = CallSender(self.client, self.db, self.now, self.courier)

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await notices.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[int]:
        return await notices.claim(tx, now, until, most, scope)

    def identity(self, batch: int) -> int:
        return batch

    async def handle(self, batch: int) -> None:
        try:
            if notice := await notices.load(self.db, batch):
                await self._send(notice)
        except DISCORD_ERRORS as error:
            log.warning("A tournament's notice will be tried again: %s", brief(error))

    async def _send(self, notice: Notice) -> None:
        tournament = await tournament_queries.load(self.db, notice.tournament_id)
        now = self.now()
        user_ids = still_true_of(tournament, notice.news, notice.user_ids) if tournament else []
        if tournament and user_ids and now < notice.made_at + DAY:
            if notice.news in (News.CALL, News.REMINDER):
                await self._calls.send(notice, tournament)
            elif not notice.by_dm:
                if not await self._mention(notice, tournament, user_ids):
                    await self.db.write(partial(notices.turn_into_dms, notice=notice, now=now))
                    return
            elif not await self._dm(notice, tournament) and notice.news in (
                News.REMOVED,
                News.READMITTED,
                News.BARRED,
            ):
                await self._mention(notice, tournament, user_ids)
        await self.db.write(partial(notices.delete, batch=notice.batch))

    async def _mention(
        self, notice: Notice, tournament: Tournament, user_ids: Sequence[int]
    ) -> bool:
        """False if the bot cannot post in the channel. Raises errors that are worth a retry."""
        channel_id = tournament.channel_id
        if channel_id is None or tournament.cancelled_because in _NO_CHANNEL:
            return False
        if permissions.is_lacking(self.client, channel_id, "view_channel"):
            return False
        wishes = await preferences.load_many(self.db, user_ids)
        pinged = [each for each in user_ids if wishes[each].notify]
        viewing = TournamentViewing(tournament, catalogue(tournament.locale))
        text, row = _wording(viewing, notice, in_public=True)
        screen = Screen(
            lines(" ".join(f"<@{each}>" for each in user_ids), text), [row], notify=pinged
        )
        return await _arrives(self.courier.send_once(channel_id, _identity(notice), screen))

    async def _dm(self, notice: Notice, tournament: Tournament) -> bool:
        [user_id] = notice.user_ids
        if notice.news is News.BARRED:
            guild_id, kind = tournament.guild_id or 0, MeasureKind.BAR
            if bar := await moderation_log.holding(self.db, guild_id, kind, user_id, self.now()):
                # One nonce for all their tournaments, so one DM.
                return await _arrives(self._bars.send(bar))
        wishes, entrant = await preferences.load(self.db, user_id), tournament.entrant_of(user_id)
        language = wishes.language or (entrant and entrant.locale) or tournament.locale
        text, row = _wording(
            TournamentViewing(tournament, catalogue(language)), notice, in_public=False
        )
        where = (
            None
            if tournament.cancelled_because in _NO_CHANNEL
            else f"-# <#{tournament.channel_id}>"
        )
        screen = Screen(lines(text, where), [row])
        return await _arrives(self.courier.dm_once(user_id, _identity(notice), screen))


def _identity(notice: Notice) -> Identity:
    return "tournament notice", notice.batch


async def _arrives(message: Awaitable[object]) -> bool:
    with suppress_lasting_faults():
        await message
        return True
    return False


def _wording(
    viewing: TournamentViewing, notice: Notice, *, in_public: bool
) -> tuple[str, list[Button]]:
    tournament, words, news = viewing.tournament, viewing.words, notice.news
    if news is News.CANCELLED:
        text = words(f"tournament-cancelled-{tournament.cancelled_because}")
    elif news.is_about_the_role:
        text = lines(words("call-role-missed"), words(f"call-{news}"))
    elif news is News.CORRECTED:
        text = correction_news(viewing, notice.user_ids)
    elif news is News.MOVED and not (tournament.timed or tournament.in_break):
        text = words("tournament-news-moved-untimed")
    elif news in (News.MOVED, News.ROUND_SOON):
        at = tournament.deadline or 0
        when = f"{timestamp(at)} (<t:{int(at)}:f>)" if news is News.MOVED else timestamp(at)
        text = words(f"tournament-news-{news}", time=when)
    elif news is News.READMITTED:
        text = words("tournament-news-readmitted")
    else:
        text = words(f"tournament-news-{'out' if in_public and news.is_personal else news}")
    row = [standings_button(tournament.id, words)] if tournament.matches and in_public else []
    may_return = tournament.is_open and formats.takes_back(viewing.crosstable)
    if news is News.NO_SHOW and may_return:
        text = lines(text, words("tournament-news-come-back"))
        back = viewing.button("button-tournament-return", "event-join", style=ButtonStyle.primary)
        row.insert(0, back)
    elif news is News.UNABLE and may_return:
        text = lines(text, words("tournament-news-come-back-there"))
    return f"**{escaped(viewing.title)}** · {text}", row
