"""An interaction's answer as one of a table's messages: its kind, its drawing and its post."""

from cogs.interactions.reply import Reply, Sent
from cogs.screens.drawing import draw
from cogs.screens.message import Screen
from data.game_tables.model import Table
from data.game_tables.panels import TOKEN_LIFE
from data.game_tables.posts import Kind, Post
from engine.errors import Refusal
from service.table_changes import Tables


def pressed_kind(reply: Reply, table: Table) -> Kind:
    """A message is drawn as a hand only if it is known to have one reader."""
    message = reply.interaction.message
    assert message is not None
    if message.flags.ephemeral:
        return Kind.PRIVATE
    is_elsewhere = reply.interaction.channel_id != table.channel_id
    if is_elsewhere and not reply.in_own_dm:
        raise Refusal("table-unknown")
    return Kind.DM if is_elsewhere else Kind.TABLE


async def draw_for(
    tables: Tables,
    reply: Reply,
    table: Table,
    kind: Kind,
    pick: str = "",
    *,
    may_ping: bool = False,
) -> Screen:
    needs_token = kind is Kind.TABLE and table.token_only
    screen = await draw(
        tables.db,
        table,
        kind,
        reply.user_id,
        {reply.user_id: reply.preferences},
        pictures=reply.may_attach or kind is not Kind.TABLE,
        pick=pick,
        locale=reply.player.locale,
        is_answer=True,
        live_until=tables.now() + TOKEN_LIFE if needs_token else None,
    )
    return screen if may_ping else screen.without_pings()


def post_of(tables: Tables, reply: Reply, table: Table, kind: Kind, sent: Sent) -> Post:
    needs_token = kind is Kind.TABLE and table.token_only
    return Post(
        table.id,
        kind,
        0 if kind is Kind.TABLE else reply.user_id,
        None if needs_token else reply.interaction.channel_id,
        sent.message_id,
        table.version,
        reply.interaction.token,
        tables.now() + TOKEN_LIFE,
        sent.followup,
        refused=needs_token and not reply.may_attach,
    )
