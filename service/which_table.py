"""Which table a command means."""

from data.game_tables import table_queries
from data.game_tables.model import Status, Table
from data.storage.database import Reader
from engine.errors import Refusal
from service.lobby import Venue


async def players_table(db: Reader, user_id: int, venue: Venue, game: str | None = None) -> Table:
    """The player's table in this channel; in the bot's DM, the table that waits for them."""
    mine = await table_queries.of_player(db, user_id)
    latest_day = max((table.day for table in mine if table.day is not None), default=None)
    fitting = [t for t in mine if game in (None, t.game) and t.day in (None, latest_day)]
    for candidates in _nearest_first(fitting, user_id, venue):
        if len(candidates) > 1:
            raise Refusal("which-table", count=len(candidates))
        if candidates:
            return candidates[0]
    if other := next((table for table in mine if table.channel_id == venue.channel_id), None):
        raise Refusal("other-game-here", game=other.game)
    raise Refusal("tables-elsewhere" if fitting else "no-table")


def _nearest_first(mine: list[Table], user_id: int, venue: Venue) -> list[list[Table]]:
    here = [table for table in mine if table.channel_id == venue.channel_id]
    # An event may seat someone where they already sit.
    here = [table for table in here if table.waits_for(user_id)] or here
    if venue.guild_id is None and not venue.token_only:
        running = [table for table in mine if table.status is Status.RUNNING]
        waiting = [table for table in running if table.waits_for(user_id)]
        # A solitaire always waits, so a game with other people comes first.
        return [here, [table for table in waiting if not table.solitaire], waiting, running, mine]
    opened_here = [table for table in mine if table.parent_id == venue.channel_id]
    # A command typed in the wrong channel must not spoil the one try at the daily puzzle.
    only_private = all(table.channel_id is None for table in mine)
    matches = [table for table in mine if table.channel_id is None and not table.solitaire]
    waiting = [table for table in matches if table.waits_for(user_id)]
    return [here, opened_here, waiting, matches, mine if only_private else []]


async def just_ended(
    db: Reader, user_id: int, venue: Venue, game: str | None, since: float
) -> Table | None:
    """The player's last game that ended here since then; in the bot's DM, anywhere."""
    for table in await table_queries.ended_since(db, user_id, since):
        is_match = table.channel_id is None and not table.solitaire
        anywhere = is_match or (venue.guild_id is None and not venue.token_only)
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
