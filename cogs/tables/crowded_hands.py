"""Which hands at a crowded table may wait, so that it does not use up the bot's rate limit.

A hand by DM is edited for free through the token of its player's last press. Without one, each
edit is a limited request, and eight hands would cost eight a move. So a hand that only follows
the game is brought up to date every few moves, and whenever the table goes quiet.
"""

from data.delivery.posts import Post, PostKind
from data.tables.model import Status, Table
from service.tables.play import RECENT_TURNS

MOST_KEPT_CURRENT = 4  # with more people than this, a table is crowded
MOST_BEHIND = RECENT_TURNS - 1  # versions; the moves among them are all still in `recent`
QUIET_AFTER = 10.0  # seconds; the publisher looks again at most 20 s after a change


def may_wait(table: Table, post: Post, now: float) -> bool:
    """For a message that is out of date."""
    if len(table.seats) <= MOST_KEPT_CURRENT or post.kind is not PostKind.DM:
        return False
    if table.status is not Status.RUNNING or len(table.people()) <= MOST_KEPT_CURRENT:
        return False
    behind, seat = table.version - post.version, table.seat_of(post.user_id)
    is_free = post.token is not None and post.token_until > now
    is_unknown = post.message_id is None or post.version == 0
    if is_free or is_unknown or seat is None or table.intermission:
        return False
    if behind > MOST_BEHIND or now >= table.changed_at + QUIET_AFTER:
        return False
    if table.rules.legal_moves(table.state, seat):
        return False
    # With the move before them, which may have offered this seat a move that is now gone.
    events = [event for turn in table.recent[-behind - 1 :] for event in turn.events]
    return not table.rules.concerns_hand(table.state, seat, events)
