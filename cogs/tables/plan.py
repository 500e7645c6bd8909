"""Which of a table's messages need drawing or deleting."""

from collections.abc import Mapping

from cogs.delivery.limiter import Urgency
from cogs.delivery.subject import Plan
from cogs.games.registry import SCREENS
from cogs.tables import calls
from data.delivery.posts import CALLS, Post, PostKind
from data.people.preferences import Preferences
from data.tables import pruning
from data.tables.model import Status, Table


def plan(
    table: Table, posts: list[Post], preferences: Mapping[int, Preferences], now: float
) -> Plan:
    delete = [post for post in posts if _unwanted(table, post, preferences)]
    kept = {post.key: post for post in posts if post not in delete}
    expected = [] if pruning.is_long_over(table, now) else _expected(table, preferences)
    new = [post for post in expected if post.key not in kept]
    outdated = [post for post in kept.values() if _outdated(table, post)]
    show = sorted(new + outdated, key=lambda post: urgency(table, post))
    return Plan(show, delete, is_final=not (table.held and table.is_open))


def urgency(table: Table, post: Post) -> Urgency:
    if post.kind is PostKind.RETIRED:
        return Urgency.OTHER
    if table.held:
        return Urgency.OPENING
    if post.kind is PostKind.TABLE and table.in_tournament and table.reminders:
        return Urgency.OTHER  # a nudge changes nothing in it, and other tables may be yet to open
    if post.kind is PostKind.TABLE:
        # Where there are no hands, the table is what the player to move is waiting for.
        return Urgency.TABLE if SCREENS[table.game].has_hands else Urgency.PLAYER_TO_MOVE
    if not table.waits_for(post.user_id):
        return Urgency.OTHER
    has_just_opened = table.in_tournament and not table.move_count
    return Urgency.FIRST_HAND if has_just_opened else Urgency.PLAYER_TO_MOVE


def _outdated(table: Table, post: Post) -> bool:
    if post.kind is PostKind.TABLE:
        # A paused or held table is tried again, since that is how it learns that it may go on.
        return post.version < table.version or table.paused or (table.held and table.is_open)
    if post.kind is PostKind.RETIRED:
        return True
    if post.kind in CALLS:
        return post.message_id is None and not post.refused
    return post.version < table.version and not (post.refused and post.kind is PostKind.DM)


def _unwanted(table: Table, post: Post, preferences: Mapping[int, Preferences]) -> bool:
    if post.kind in (PostKind.TABLE, PostKind.RETIRED):
        return False
    if post.kind is PostKind.LEFTOVER or post.user_id not in preferences:
        return True
    if post.kind in CALLS:
        return calls.is_over(table, post)
    return post.kind is PostKind.DM and not preferences[post.user_id].hand_by_dm


def _is_played_by_dm(table: Table) -> bool:
    if table.is_private:
        return table.is_private_match
    return table.in_server_channel and SCREENS[table.game].has_hands


def _expected(table: Table, preferences: Mapping[int, Preferences]) -> list[Post]:
    if table.held and not table.is_open:
        return []  # nobody has seen it
    posts = []
    if not table.is_private and not table.token_only:
        posts.append(Post(table.id, PostKind.TABLE, channel_id=table.channel_id))
    awaits_its_place = table.held and table.in_tournament
    if table.status is Status.RUNNING and _is_played_by_dm(table) and not awaits_its_place:
        by_dm = (each for each in table.people().values() if preferences[each].hand_by_dm)
        posts += [Post(table.id, PostKind.DM, user_id) for user_id in by_dm]
    return posts + calls.due(table, preferences)
