"""Which table a command means."""

from contextlib import suppress
from typing import Any

from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Status, Table
from engine.errors import Refusal
from service.tables import play
from service.tables.lobby import Venue


class SeveralTables(Refusal):
    def __init__(self, tables: list[Table]) -> None:
        super().__init__("which-table", count=len(tables))
        self.tables = tables


async def players_table(
    db: Reader, user_id: int, venue: Venue, game: str | None = None, *, to_act: bool = False
) -> Table:
    """The player's table in this channel; in the bot's DM, the table that waits for them.

    `to_act` is for a command that changes a game. If the player may be looking at another game's
    hand, it raises `SeveralTables` rather than guess.
    """
    mine = await table_queries.of_player(db, user_id)
    latest_day = max((table.day for table in mine if table.day is not None), default=None)
    fitting = [t for t in mine if game in (None, t.game) and t.day in (None, latest_day)]
    for candidates in _nearest_first(fitting, user_id, venue):
        if candidates and to_act and len(fitting) > len(candidates):
            others = [table for table in fitting if table not in candidates]
            candidates += await _in_sight(db, others, candidates[0], user_id, venue, game)
        if len(candidates) > 1:
            raise SeveralTables(candidates)
        if candidates:
            return candidates[0]
    if other := next((table for table in mine if table.channel_id == venue.channel_id), None):
        raise Refusal("other-game-here", game=other.game)
    raise Refusal("tables-elsewhere" if fitting else "no-table")


async def moves_on_offer(
    db: Reader, user_id: int, venue: Venue, game: str
) -> list[tuple[int, Any]]:
    """The player's legal moves, each with their seat, in every game that a typed one could mean."""
    try:
        meant = [await players_table(db, user_id, venue, game, to_act=True)]
    except SeveralTables as doubt:
        meant = doubt.tables
    offered = []
    for table in meant:
        with suppress(Refusal):
            seat = play.seat_to_act(table, user_id)
            offered += [(seat, move) for move in table.rules.legal_moves(table.state, seat)]
    return offered


async def _in_sight(
    db: Reader, others: list[Table], nearest: Table, user_id: int, venue: Venue, game: str | None
) -> list[Table]:
    """The games whose hand or pad the player may be looking at as they type."""

    async def panels(table: Table) -> list[Post]:
        shown = await posts.of_subject(db, table.id)
        return [
            p for p in shown if p.user_id == user_id and p.kind in (PostKind.PRIVATE, PostKind.DM)
        ]

    has_own_panel = any(post.channel_id == venue.channel_id for post in await panels(nearest))
    found = []
    for table in (each for each in others if each.status is Status.RUNNING):
        # The bot's DM holds the hands of all games, so a move there is for one that waits.
        if game is not None and _is_own_dm(venue) and not table.waits_for(user_id):
            continue
        shown = await panels(table)
        # An expired panel's row is deleted, but the player may still have it on screen.
        may_be_here = table.is_private and not shown and not has_own_panel
        if may_be_here or any(_is_in_venue(post, venue) for post in shown):
            found.append(table)
    return found


def _is_own_dm(venue: Venue) -> bool:
    return venue.guild_id is None and not venue.token_only


def _is_in_venue(panel: Post, venue: Venue) -> bool:
    """A search's message that became a panel is stored without its channel."""
    is_unplaced = panel.kind is PostKind.PRIVATE and panel.channel_id is None
    return is_unplaced or panel.channel_id == venue.channel_id


def _nearest_first(mine: list[Table], user_id: int, venue: Venue) -> list[list[Table]]:
    here = [table for table in mine if table.channel_id == venue.channel_id]
    # A tournament may seat someone where they already sit.
    here = [table for table in here if table.waits_for(user_id)] or here
    if _is_own_dm(venue):
        running = [table for table in mine if table.status is Status.RUNNING]
        waiting = [table for table in running if table.waits_for(user_id)]
        # A solitaire always waits, so a game with other people comes first.
        return [here, [table for table in waiting if not table.solitaire], waiting, running, mine]
    opened_here = [table for table in mine if table.parent_id == venue.channel_id]
    # A command typed in the wrong channel must not spoil the one try at the daily puzzle.
    only_private = all(table.is_private for table in mine)
    matches = [table for table in mine if table.is_private_match]
    waiting = [table for table in matches if table.waits_for(user_id)]
    return [here, opened_here, waiting, matches, mine if only_private else []]


async def just_ended(
    db: Reader, user_id: int, venue: Venue, game: str | None, since: float
) -> Table | None:
    """The player's last game that ended here since then; in the bot's DM, anywhere."""
    for table in await table_queries.ended_since(db, user_id, since):
        is_match = table.is_private_match
        anywhere = is_match or _is_own_dm(venue)
        here = anywhere or venue.channel_id in (table.channel_id, table.parent_id)
        played = table.state is not None and table.seat_of(user_id) is not None
        if here and played and game in (None, table.game):
            return table
    return None


async def table_to_watch(db: Reader, user_id: int, venue: Venue) -> Table:
    """The player's own table or, for a bystander, the busiest one in this channel."""
    assert venue.channel_id is not None
    here = await table_queries.open_in_channel(db, venue.channel_id)
    if not here:
        return await players_table(db, user_id, venue)
    return next((table for table in here if user_id in table.people().values()), here[0])
