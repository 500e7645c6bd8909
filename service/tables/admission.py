"""Who may take a seat: no barred or blocked player, and no computer that this bot cannot run.

A refusal never reveals that someone has blocked the player.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Protocol

from data.moderation import moderation_log
from data.moderation.moderation_log import LogEntry, MeasureKind
from data.people import blocks
from data.people.players import POOL
from data.storage.database import Reader
from data.tables.model import Seat, Status, Table
from engine.compiling import has_numba
from engine.computers import needs_compiled
from engine.errors import Refusal
from service.tables import auto_level, line, lobby


async def _bar(db: Reader, guild_id: int | None, user_id: int, now: float) -> LogEntry | None:
    if guild_id is None:
        return None
    return await moderation_log.holding(db, guild_id, MeasureKind.BAR, user_id, now)


def _bar_scope(table: Table) -> int | None:
    """The server whose bars apply. In a match across servers, the bot owner's do."""
    return POOL if table.pooled else table.guild_id


async def is_barred(db: Reader, guild_id: int | None, user_id: int, now: float) -> bool:
    return await _bar(db, guild_id, user_id, now) is not None


async def check_not_barred(db: Reader, guild_id: int | None, user_id: int, now: float) -> None:
    if bar := await _bar(db, guild_id, user_id, now):
        key = "barred-across" if guild_id == POOL else "barred-here"
        raise Refusal(key, time=f"<t:{int(bar.ends_at or 0)}:f>")


async def check_opening(db: Reader, table: Table, host_id: int, now: float) -> None:
    invited = [seat.user_id for seat in table.seats if seat.invited and seat.user_id]
    await check_challenge(db, _bar_scope(table), host_id, invited, now)


async def check_challenge(
    db: Reader, guild_id: int | None, host_id: int, invited: Iterable[int], now: float
) -> None:
    await check_not_barred(db, guild_id, host_id, now)
    for challenged in invited:
        blocked = await blocks.among(db, (host_id, challenged))
        if (host_id, challenged) in blocked:
            raise Refusal("challenge-own-block")
        if blocked or await _bar(db, guild_id, challenged, now):
            raise Refusal("challenge-unavailable")


async def check_joining(db: Reader, table: Table, player: lobby.Player, now: float) -> None:
    lobby.join(table, player)  # ordinary refusals come first, so that they hide a block
    await check_not_barred(db, _bar_scope(table), player.id, now)
    if await _is_blocked_at(db, table, player.id):
        raise Refusal("lobby-unavailable")


async def check_latecomer(db: Reader, table: Table, user_id: int, now: float) -> None:
    await check_not_barred(db, _bar_scope(table), user_id, now)
    if await _is_blocked_at(db, table, user_id):
        raise Refusal("seat-unavailable")


async def _is_blocked_at(db: Reader, table: Table, user_id: int) -> bool:
    found = await blocks.among(db, {user_id, *(s.user_id for s in table.seats if s.user_id)})
    return any(blocked == user_id for _, blocked in found)


async def for_rematch(db: Reader, old: Table, host_id: int, now: float) -> Table:
    """The finished table, without those who are not to be invited again."""
    await check_not_barred(db, _bar_scope(old), host_id, now)
    people = {seat.user_id for seat in old.seats if seat.user_id is not None}
    out = {each for each in people - {host_id} if await _bar(db, _bar_scope(old), each, now)}
    out |= {blocker for blocker, blocked in await blocks.among(db, people) if blocked == host_id}
    out |= {blocked for _, blocked in await blocks.among(db, people - out)} - {host_id}
    if out and people - out == {host_id} and not old.has_computer:
        raise Refusal("no-rematch")
    old = replace(old, seats=tuple(Seat(None) if s.user_id in out else s for s in old.seats))
    return await _without_unwelcome_guests(db, old, people - out, now)


async def _without_unwelcome_guests(db: Reader, old: Table, met: set[int], now: float) -> Table:
    """A bar or a block may have come since they got in line. Earlier guests count as met."""
    for guest in filter(None, (each.person.user_id for each in line.waiting(old))):
        is_apart = any(guest in pair for pair in await blocks.among(db, met | {guest}))
        if is_apart or await _bar(db, _bar_scope(old), guest, now):
            old = line.without(old, guest)
        else:
            met = met | {guest}
    return old


async def may_all_meet(db: Reader, table: Table, now: float) -> bool:
    """Whether no bar or block keeps these players from being seated together again."""
    people = {seat.user_id for seat in table.seats if seat.user_id is not None}
    bars = [await _bar(db, _bar_scope(table), each, now) for each in people]
    return not any(bars) and not await blocks.among(db, people)


def compiled_levels(table: Table) -> list[str]:
    """The level of each computer here that needs Numba, and so a worker process."""
    levels = (auto_level.strongest_playing(table, s.level) for s in table.seats if s.level)
    return [level for level in levels if needs_compiled(level, table.game)]


def computers_are_weakened(table: Table) -> bool:
    return bool(compiled_levels(table)) and not has_numba()


def check_computer_levels(old: Table | None, new: Table) -> None:
    """Without Numba, a lobby can neither add such a computer nor start with one."""
    if not computers_are_weakened(new):
        return
    is_newcomer = old is None or any(
        compiled_levels(new).count(level) > compiled_levels(old).count(level)
        for level in compiled_levels(new)
    )
    if is_newcomer or new.status is Status.RUNNING:
        raise Refusal("level-needs-numba")


class UnableToPlay(Protocol):
    async def __call__(
        self, guild_id: int | None, channel_id: int | None, user_ids: Collection[int], turn: int = 0
    ) -> set[int]:
        """Asks Discord who has left the server, is timed out, or cannot see the channel.

        In doubt, someone counts as able. So does one whose timeout ends within `turn` seconds.
        Never call it inside a transaction.
        """


async def nobody_is_unable(
    guild_id: int | None, channel_id: int | None, user_ids: Collection[int], turn: int = 0
) -> set[int]:
    """For a service without Discord."""
    return set()
