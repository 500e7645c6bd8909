"""Erases everything that we store about a player, and keeps their profile private."""

from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import partial

from data.delivery import posts
from data.durations import DAY
from data.matchmaking import searches
from data.moderation import moderation_log, reports
from data.moderation.moderation_log import MeasureKind
from data.people import blocks, preferences, privacy, recent_erasures
from data.puzzles import erased_tries, tries
from data.rankings import listing
from data.storage.database import Database, Reader, Transaction
from data.tables import set_aside, table_queries
from data.tables.model import Seat, Status, Table
from data.tournaments import seasons
from engine.errors import Refusal
from service.scheduler.work import DailyChore
from service.tables import line, play
from service.tables.table_changes import Tables
from service.tournaments import personal_data, series
from service.tournaments.tournament_changes import Tournaments

TABLES_PER_BATCH = 20  # other people's moves are stored between batches
_EXPIRY_RETRY = 30.0  # soon, because the privacy policy promises deletion at midnight


async def check_profile_public(db: Reader, asker_id: int, user_id: int) -> None:
    """Someone who stays off the boards keeps their figures and their history to themselves."""
    if asker_id != user_id and not (await preferences.load(db, user_id)).on_boards:
        raise Refusal("profile-private")


async def erase(tables: Tables, user_id: int) -> list[int]:
    """Takes them out of their open tables, whose ids it returns, and blanks their old seats.

    If it is interrupted, every table stays consistent, and a second call erases the rest.
    """
    db, left = tables.db, []
    await recent_erasures.note(db, user_id, tables.now())  # while their games name them
    await personal_data.erase(Tournaments(tables), user_id)
    if await seasons.export(db, user_id):
        await db.write(partial(seasons.erase, user_id=user_id, now=tables.now()))
        tables.on_due(tables.now())  # a season's winners are named in a message
    logged = await moderation_log.naming(db, user_id)
    is_reported = await reports.latest_name(db, user_id) is not None
    if not (logged or is_reported or await privacy.holds_anything(db, user_id)):
        return []
    if await searches.of_player(db, user_id):  # so that no new table seats them
        await db.write(lambda tx: searches.erase(tx, user_id))
    # Leave their open tables first, since others wait there and the rest may take a while.
    for table in await table_queries.of_player(db, user_id):
        await tables.change(table, _leave_if_there, user_id)
        left.append(table.id)
    async for batch in _batches(db, user_id):
        for number, table in enumerate(batch):
            if table.is_open:
                batch[number] = await tables.change(table, _leave_if_there, user_id)
                left.append(table.id)
        await db.write(partial(_erase_from_tables, batch, user_id, tables.now()))
    for entry in logged:  # only the log knows the tables that they ended without a seat
        ended = (
            await table_queries.load(db, entry.target) if entry.kind is MeasureKind.END else None
        )
        if ended is not None and ended.closed_by == user_id:
            await db.write(partial(_erase_from_tables, [ended], user_id, tables.now()))

    async def erase_the_rest(tx: Transaction) -> None:
        await tries.erase(tx, user_id, tables.today())
        await privacy.erase(tx, user_id)
        await blocks.erase(tx, user_id)
        await reports.erase(tx, user_id)
        await moderation_log.erase(tx, user_id, tables.now())
        for entry in await moderation_log.naming(tx, user_id):
            if entry.kind is MeasureKind.HIDE and entry.undone_at is None:
                await listing.set_hidden(tx, entry.guild_id, user_id, True)

    await db.write(erase_the_rest)
    tables.on_due(tables.now())  # a daily post may name them
    return list(dict.fromkeys(left))


async def _batches(db: Reader, user_id: int) -> AsyncIterator[list[Table]]:
    after_id = -1
    while batch := await table_queries.some_of_player(db, user_id, after_id, TABLES_PER_BATCH):
        after_id = batch[-1].id
        yield batch


async def _erase_from_tables(batch: list[Table], user_id: int, now: float, tx: Transaction) -> None:
    for table in batch:
        while not await table_queries.update(
            tx, table, _without(table, user_id), now if table.unshown or table.is_open else None
        ):
            if (latest := await table_queries.load(tx, table.id)) is None:
                break  # a lobby, pruned since it was read
            table = latest
        if table.unshown or table.is_open:
            await posts.discard_players(tx, table.id, user_id)
        await posts.forget_player(tx, table.id, user_id)
    table_ids = [table.id for table in batch]
    await set_aside.blank(tx, table_ids)
    await privacy.erase_results(tx, user_id, table_ids)


def _leave_if_there(table: Table, user_id: int) -> Table:
    table = series.walk_out(line.without(table, user_id), user_id)
    in_lobby = table.status is Status.LOBBY and table.seat_of(user_id) is not None
    playing = table.is_open and user_id in table.people().values()
    return play.give_up(table, user_id) if in_lobby or playing else table


def _without(table: Table, user_id: int) -> Table:
    return replace(
        line.without(table, user_id),
        version=table.version + 1,
        handovers=tuple(
            each._replace(former=Seat(None)) if each.former.user_id == user_id else each
            for each in table.handovers
        ),
        seats=tuple(
            Seat(None, wins=seat.wins) if seat.user_id == user_id else seat for seat in table.seats
        ),
        host_id=None if table.host_id == user_id else table.host_id,
        closed_by=None if table.closed_by == user_id else table.closed_by,
        barred=tuple(other for other in table.barred if other != user_id),
        party_guests=tuple(guest for guest in table.party_guests if guest.user_id != user_id),
    )


class ErasedHashExpiry(DailyChore):
    """Deletes erased players' hashes when their daily puzzle or their casual week is over."""

    def __init__(self, db: Database, today: Callable[[], int]) -> None:
        super().__init__("forgetting-due", _EXPIRY_RETRY)
        self._db, self._today = db, today

    async def handle(self, began_at: float, /) -> None:
        today = self._today()
        await erased_tries.remove_before(self._db, today)
        midnight = (today + 1) * DAY
        week_ends_at = await recent_erasures.remove_ended(self._db, began_at) or midnight
        await self._db.write(partial(self._put_off, until=min(midnight, week_ends_at)))
