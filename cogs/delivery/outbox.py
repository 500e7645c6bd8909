"""Storing what became of messages, and when their subject next needs a sync.

An interaction's answer and a sync can write the same post at once. The answer always wins, since
a player is looking at it. A sync writes under the optimistic lock, and runs again on a conflict.

A new message that stays is stored durably, or a power cut could have it sent twice. An edit is not
worth the wait for the disk: the sync that is then still due would make it again.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import get_args

from cogs.core.connection.requests import Fault
from cogs.delivery.subject import DeliveryResult, Subject
from data.delivery import panels, posts
from data.delivery.posts import CALLS, Post, PostKind
from data.scheduler import schedule
from data.storage.database import Database, StoreUnavailable, Transaction
from service.tables.table_changes import SHOW_WITHIN


class Outbox:
    def __init__(
        self, db: Database, now: Callable[[], float], on_due: Callable[[float], None]
    ) -> None:
        """`on_due` wakes the scheduler at a time."""
        self._db, self._now, self._on_due = db, now, on_due

    async def known(self, subject_id: int) -> list[Post]:
        with suppress(StoreUnavailable):
            return await posts.of_subject(self._db, subject_id)
        return []

    async def store_sync(
        self,
        subject: Subject,
        outcomes: Sequence[DeliveryResult],
        retry_at: float | None,
        is_final: bool,
    ) -> bool:
        """True if the subject is unchanged, and no outcome calls for another sync at once."""
        record = subject.record

        async def store(tx: Transaction) -> bool:
            soon = self._now() + SHOW_WITHIN  # in case this process dies before the next sync
            show_at = soon if retry_at is None and not is_final else retry_at
            is_latest = await subject.sync_again_at(tx, show_at)
            settled = all([await _store_outcome(tx, each, record.version) for each in outcomes])
            if retry_at is not None:
                await subject.before_retry(tx, outcomes, retry_at)
            if not settled and (show_at is None or not is_latest):
                await self._sync_soon(tx, record.id)
                show_at = soon
            if show_at is not None:
                self._on_due(show_at)
            return is_latest and settled

        return await self._db.write(store, durable=not all(each.is_repeatable for each in outcomes))

    async def store_answer(self, post: Post, *, tidy: bool, before_edit: list[Post] | None) -> bool:
        """Store the message that answered an interaction. True if a sync is needed.

        `before_edit` has the subject's posts from before an edit, and is None for a new message.
        """
        known = next((each for each in before_edit or () if each.key == post.key), None)
        # A sync may have been deleting or retiring the pressed message.
        was_discarded = any(
            each.message_id == post.message_id and each is not known for each in before_edit or ()
        )

        async def store(tx: Transaction) -> bool:
            is_uncontested = known is not None and await posts.update_if_untouched(
                tx, post._replace(revision=known.revision)
            )
            previous = known if is_uncontested else await posts.replace(tx, post)
            if previous is None and post.user_id:
                # If the player erased their data while we answered, this has recreated a deleted
                # row. The next sync deletes it, even after a crash.
                await schedule.show_if_behind(tx, post, self._now() + SHOW_WITHIN)
            is_stale = was_discarded
            if before_edit is not None and previous and previous.message_id == post.message_id:
                # Of two edits that overlap, Discord may keep either.
                is_stale |= previous.version > post.version
                is_stale |= previous.version < post.version and not is_uncontested
            elif before_edit is not None:
                await posts.cancel_discard(tx, post)
            if is_stale:
                await schedule.mark_stale(tx, post)
            replaced = previous if tidy and _is_replaced(previous, post) else None
            if replaced:
                await posts.discard(tx, replaced)
            if is_stale or replaced:
                await self._sync_soon(tx, post.subject_id)
            return bool(is_stale or replaced or (known and not previous))

        is_new = known is None or known.message_id != post.message_id
        is_lasting = post.kind is not PostKind.PRIVATE
        needs_sync = await self._db.write(store, durable=is_new and is_lasting)
        if post.kind is PostKind.PRIVATE:
            self._on_due(post.token_until - panels.RETIRE_EARLY)
        return needs_sync

    async def store_found(self, post: Post) -> None:
        """Store an answer that had been lost. If its post has another message, the older goes."""

        async def store(tx: Transaction) -> None:
            known = await posts.stored(tx, post)
            if known and known.message_id == post.message_id:
                return  # it was pressed meanwhile
            if known and (known.message_id or 0) > (post.message_id or 0):
                await posts.discard(tx, post)
            elif replaced := await posts.replace(tx, post):
                await posts.discard(tx, replaced)
            await self._sync_soon(tx, post.subject_id)

        await self._db.write(store)

    async def mark_stale(self, post: Post) -> None:
        """We do not know what its message shows, so the next sync redraws it."""

        async def mark(tx: Transaction) -> None:
            await self._sync_soon(tx, post.subject_id)
            await schedule.mark_stale(tx, post)

        with suppress(StoreUnavailable):
            await self._db.write(mark)
            self.look_again_soon()

    async def mark_outdated(self, subject_id: int, user_id: int) -> None:
        async def mark(tx: Transaction) -> None:
            await self._sync_soon(tx, subject_id)
            await posts.mark_outdated(tx, subject_id, user_id)

        await self._db.write(mark)

    def look_again_soon(self) -> None:
        self._on_due(self._now() + SHOW_WITHIN)

    async def _sync_soon(self, tx: Transaction, subject_id: int) -> None:
        for rows in get_args(schedule.Shown):
            await schedule.show_soon(tx, subject_id, self._now() + SHOW_WITHIN, rows)


async def _store_outcome(tx: Transaction, outcome: DeliveryResult, version: int) -> bool:
    """False if it leaves work for another sync at once."""
    asked, shown = outcome.asked, outcome.shown
    if outcome.gone is not None:
        await posts.delete(tx, outcome.gone)
        # A press may have put the message back in use meanwhile.
        if await schedule.mark_stale(tx, outcome.deleting or outcome.gone):
            return False
    elif outcome.deleting is not None:
        await schedule.mark_stale(tx, outcome.deleting)
    if asked is not None and outcome.fault is Fault.TEMPORARY:
        await schedule.mark_stale(tx, asked)
    if asked is None or shown is None:
        return True
    if not await posts.save_unless_changed(tx, shown):
        winner = await posts.stored(tx, shown)
        known = asked.message_id, winner and winner.message_id
        if shown.message_id not in known or (shown.is_lost and winner and not winner.is_lost):
            await posts.discard(tx, shown)  # another writer made this new message needless
        return False
    if asked.message_id not in (None, shown.message_id):
        await posts.discard(tx, asked)
        return outcome.needs_retry
    return shown.kind in CALLS or shown.refused or outcome.needs_retry or shown.version >= version


def _is_replaced(previous: Post | None, post: Post) -> bool:
    if previous is None:
        return False
    return previous.is_lost or previous.message_id not in (None, post.message_id)
