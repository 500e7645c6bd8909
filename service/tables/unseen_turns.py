"""Nobody loses a turn that they could not have seen.

Outside a server, a table's message may be out of reach until somebody presses. A turn that was
never shown does not run out: the table waits, and the next press starts that turn's clock afresh.
"""

from dataclasses import replace

from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.storage.database import Reader
from data.tables.model import Status, Table
from service.tables.table_changes import Tables


def _may_go_unseen(table: Table) -> bool:
    if not table.token_only or table.status is not Status.RUNNING:
        return False
    return table.intermission is None and not table.waits_without_clock


def _in_sight(table: Table, known: list[Post]) -> list[Post]:
    """The messages in which the player to move would see their turn."""
    return [
        post
        for post in known
        if post.kind is PostKind.TABLE
        or (post.kind is PostKind.PRIVATE and table.waits_for(post.user_id))
    ]


async def was_never_shown(db: Reader, table: Table) -> bool:
    if not _may_go_unseen(table) or table.unseen:
        return False
    in_sight = _in_sight(table, await posts.of_subject(db, table.id))
    return all(post.version < table.version for post in in_sight)


def wait_for_a_press(table: Table) -> Table:
    return replace(table, unseen=True, deadline=None)


async def wake(tables: Tables, table: Table) -> Table:
    """Restart the clock of a turn that nobody has seen, since an answer is about to show it."""
    is_waiting = table.unseen and table.is_open
    if not (is_waiting or _may_go_unseen(table)) or table.seats[table.turn].level:
        return table
    if not table.unseen:
        in_sight = _in_sight(table, await posts.of_subject(tables.db, table.id))
        if any(p.version >= table.version or p.token_until > tables.now() for p in in_sight):
            return table
    woken = await tables.save(table, replace(table, unseen=False, deadline=None))
    return woken or await tables.get(table.id)
