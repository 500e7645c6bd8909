"""Bringing a restored backup up to date: repeat later erasures, and resend no messages."""

from contextlib import suppress
from functools import partial

from data.backups import kept_copies, since_backup
from data.puzzles import reminders
from data.storage.connect import open_source
from data.storage.database import Database, StoreError
from service.people import privacy
from service.tables.table_changes import Tables
from service.tournaments import restored_nights


async def adjust(restored: Database, *, replaces: str, now: float) -> None:
    """`replaces` is where the database is now. It may be missing or damaged."""
    erased: list[int] = []
    unreminded: list[int] = []
    nights: dict[int, restored_nights.Later] = {}
    origin, known = kept_copies.Origin(), since_backup.OnDiscord()
    with suppress(StoreError):
        async with open_source(replaces) as source, source.snapshot() as later:
            origin = await kept_copies.origin_of(later)
            erased = await since_backup.erased_players(restored, later)
            known = await since_backup.on_discord(later)
            unreminded = await reminders.stopped_since(restored, later)
            nights = await restored_nights.read(restored, later)
    if origin.database_id and origin.location:  # so that its daily backups are still rotated
        await restored.write(
            partial(
                kept_copies.note_origin, database_id=origin.database_id, location=origin.location
            )
        )
    await restored.write(partial(since_backup.catch_up, known=known, now=now))
    await restored.write(partial(restored_nights.catch_up, known=nights, now=now))
    tables = Tables.without_bot(restored, lambda: now, computer_pause=0)
    for user_id in unreminded:
        await reminders.stop(restored, user_id)
    for user_id in erased:
        await privacy.erase(tables, user_id)
    await restored.write(partial(since_backup.skip_messages, now=now))
