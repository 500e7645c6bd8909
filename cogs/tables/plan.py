"""Which of a table's messages the publisher must send, edit or delete.

Beside the table and the hands there are calls: nudges, reminders, warnings and rematch offers.
A call is sent once, and deleted when it no longer applies.
"""

from collections.abc import Mapping

from cogs.delivery.limiter import Urgency
from cogs.delivery.subject import Plan
from cogs.games.registry import SCREENS
from cogs.tables import crowded_hands
from data.delivery.posts import CALLS, Post, PostKind
from data.people.preferences import Preferences
from data.tables import pruning
from data.tables.model import Status, Table, TableKind
from service.tables import lobby, party
from service.tables.pacing import PACES, is_away

# A call's `occasion` is the number of the turn that it is for, or one of these. A missed-turn
# warning's is _WARNING minus the move count, so that each warning has its own nonce.
OFFER, _FILLED, _WARNING = -1, -2, -3
_PARTY_ASKED = _WARNING  # of a nudge, which is never a warning


def plan(
    table: Table, posts: list[Post], preferences: Mapping[int, Preferences], now: float
) -> Plan:
    delete = [post for post in posts if _unwanted(table, post, preferences)]
    kept = {post.key: post for post in posts if post not in delete}
    expected = [] if pruning.is_long_over(table, now) else _expected(table, preferences)
    new = [post for post in expected if post.key not in kept]
    outdated = [post for post in kept.values() if _outdated(table, post)]
    due = [post for post in outdated if not crowded_hands.may_wait(table, post, now)]
    show = sorted(new + due, key=lambda post: urgency(table, post))
    return Plan(
        show, delete, is_final=len(due) == len(outdated) and not (table.held and table.is_open)
    )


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
        return Urgency.OUT_OF_TURN if _may_move_out_of_turn(table, post.user_id) else Urgency.OTHER
    has_just_opened = table.in_tournament and not table.move_count
    return Urgency.FIRST_HAND if has_just_opened else Urgency.PLAYER_TO_MOVE


def _may_move_out_of_turn(table: Table, user_id: int) -> bool:
    if table.status is not Status.RUNNING or not table.rules.allows_moves_out_of_turn(table.state):
        return False
    seat = table.seat_of(user_id)
    return seat is not None and bool(table.rules.legal_moves(table.state, seat))


def _outdated(table: Table, post: Post) -> bool:
    if post.kind is PostKind.TABLE:
        # Retry a paused or held table: it resumes when its message gets through.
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
        return is_call_over(table, post)
    return post.kind is PostKind.DM and not preferences[post.user_id].hand_by_dm


def is_played_by_dm(table: Table) -> bool:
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
    if table.status is Status.RUNNING and is_played_by_dm(table) and not awaits_its_place:
        by_dm = (each for each in table.people().values() if preferences[each].hand_by_dm)
        posts += [Post(table.id, PostKind.DM, user_id) for user_id in by_dm]
    return posts + _due_calls(table, preferences)


def _due_calls(table: Table, preferences: Mapping[int, Preferences]) -> list[Post]:
    """The same occasion never gets a second call."""
    if table.status is Status.RUNNING and not table.reminders and not _has_misses(table):
        return []
    return [
        call
        for seat in table.seats
        if seat.user_id is not None and preferences[seat.user_id].notify
        for call in _calls_to(table, seat.user_id, preferences[seat.user_id].hand_by_dm)
    ]


def is_call_over(table: Table, call: Post) -> bool:
    if not table.is_open:
        return True
    if call.refused:
        return False  # it stays for the rest of the game, so that no other is tried
    holding = _calls_to(table, call.user_id, hand_by_dm=call.kind is PostKind.REMINDER)
    return _occasion(call) not in map(_occasion, holding)


def is_warning(post: Post) -> bool:
    return post.kind is PostKind.REMINDER and post.occasion <= _WARNING


def _has_misses(table: Table) -> bool:
    return any(seat.misses for seat in table.seats)


def _occasion(call: Post) -> tuple[PostKind, int]:
    return call.kind, max(call.occasion, _WARNING)


def _calls_to(table: Table, user_id: int, hand_by_dm: bool) -> list[Post]:
    def in_channel(occasion: int) -> Post:
        """A nudge. Outside a server's channel it goes by DM."""
        channel_id = table.channel_id if table.in_server_channel else None
        return Post(table.id, PostKind.NUDGE, user_id, channel_id, occasion=occasion)

    def by_dm(occasion: int) -> Post:
        return Post(table.id, PostKind.REMINDER, user_id, occasion=occasion)

    number = table.seat_of(user_id)
    if number is None or not table.is_open:
        return []
    is_in_a_chat = table.kind in (TableKind.DM, TableKind.CHAT)
    if is_in_a_chat and (table.status is Status.LOBBY or PACES[table.pace].is_live):
        return []  # its players are looking at it
    if table.status is Status.LOBBY:
        if table.rematch and table.seats[number].invited:
            # Where they played the last game.
            played_by_dm = hand_by_dm and SCREENS[table.game].has_hands
            return [by_dm(OFFER) if played_by_dm or table.is_private else in_channel(OFFER)]
        if user_id == table.host_id and party.calls_host(table):
            return [in_channel(_PARTY_ASKED)]
        has_just_filled = table.reminders == 1 and lobby.is_ready(table)
        host_is_away = user_id == table.host_id and not (
            table.is_private or PACES[table.pace].is_live
        )
        return [in_channel(_FILLED)] if has_just_filled and host_is_away else []
    # Another player's resignation is a move, but begins no new turn.
    turn = table.move_stamp - len(table.rules.resigned(table.state))
    turn += len(table.pauses_used)  # after a pause, the same turn may need a new call
    calls = [in_channel(turn), by_dm(turn)][: table.reminders] if table.waits_for(user_id) else []
    if not table.in_server_channel:  # both come by DM, so the later replaces the earlier
        calls = calls[-1:]
    is_reminded = any(call.kind is PostKind.REMINDER for call in calls)  # which warns too
    is_missed = is_away(table, number) and not table.waits_without_clock
    if is_missed and number in table.people() and not is_reminded:  # one for the whole absence
        calls.append(by_dm(_WARNING - table.move_stamp))
    return calls
