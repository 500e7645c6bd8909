"""Checks of what is stored and what is shown. Each gives the faults that it finds, in words."""

import json
import re
from collections import Counter

from cogs.tables.crowded_hands import may_wait
from cogs.tables.screens.drawing import draw
from data.catalogue import catalogue
from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.people import preferences
from data.rankings.counting import UNCOUNTED
from data.rankings.finished_game import Departure
from data.tables import table_queries
from data.tables.model import Status, TurnClock
from service.tables.pacing import PACES
from tests.strict_discord.buttons import enabled, is_call, is_nudge, table_of
from tests.strict_discord.shown import Shown


def _any_wording(*keys):
    blanks = dict.fromkeys(("player", "mention", "game", "time"), "BLANK")
    texts = (catalogue()(key, **blanks) for key in keys)
    return re.compile("|".join(re.escape(text).replace("BLANK", ".+") for text in texts))


_CLAIM_OF_A_TURN = _any_wording(
    "status-turn-short",
    "status-your-turn-short",
    "status-turn-untimed",
    "status-your-turn-untimed",
    "nudge",
    "status-turn",
    "status-your-turn",
    "status-thinking",
    "status-solitaire",
)


async def drawn(db, table, kind, user_id=0, pick=""):
    """What the bot would send for this table."""
    wishes = await preferences.load_many(db, [s.user_id for s in table.seats if s.user_id])
    until = 0.0 if table.token_only and kind is PostKind.TABLE else None
    screen = await draw(
        db, table, kind, user_id, wishes, pictures=True, pick=pick, live_until=until
    )
    sent = screen.for_sending()
    embeds = [embed.to_dict() for embed in sent["embeds"]]
    return comparable(
        Shown.of(sent["content"], embeds, sent["view"].to_components(), sent["files"])
    )


def timeless(shown):
    """A restart puts deadlines off without editing every message."""
    return shown._replace(content=re.sub(r"<t:\d+", "<t:", shown.content))


def comparable(shown):
    """Without what may differ between two drawings of one version of a table.

    The answer to a tap may reorder the controls, and add the tapped one greyed out.
    """
    controls = (each for row in json.loads(shown.components) for each in row["components"])
    kept = (each for each in controls if not each.get("custom_id", "").startswith("tapped:"))
    return timeless(shown)._replace(
        components=json.dumps([{"components": sorted(kept, key=str)}], ensure_ascii=False),
    )


def _places(discord, table):
    """Each channel with the table's messages. Those without buttons may be a neighbour's."""
    places = [(PostKind.TABLE, 0, table.channel_id)]
    if table.game == "chromeld":
        for user_id in (seat.user_id for seat in table.seats if seat.user_id):
            places.append((PostKind.DM, user_id, discord.backend.get_dm_channel(user_id).id))
    for kind, user_id, channel_id in places:
        lasting = [each for each in discord.messages(channel_id) if not each.is_ephemeral]
        yield kind, user_id, [m for m in lasting if table_of(m.components) in (table.id, None)]


async def _current(world, table, kind, user_id, messages, picks):
    """The latest of these messages that shows the table as it is stored."""
    by_look = {comparable(world.discord.shown[each.id]): each for each in messages}
    for pick in ("", *picks):
        if message := by_look.get(await drawn(world.db, table, kind, user_id, pick)):
            return message
    return None


async def outdated_messages(world, table, picks=()):
    """Also gives the kind of each message that is left over beside the current ones."""
    faults, leftovers = [], []
    for kind, user_id, messages in _places(world.discord, table):
        calls = [each for each in messages if is_call(each)]
        others = [each for each in messages if each not in calls]
        dealt = table.status is Status.RUNNING and user_id in table.people().values()
        if kind is PostKind.DM and not others and not dealt:
            continue
        leftovers += [kind] * (len(others) - 1) + [PostKind.NUDGE] * (len(calls) - table.is_open)
        if not await _current(world, table, kind, user_id, others, picks):
            post = await posts.stored(world.db, Post(table.id, kind, user_id))
            if post and may_wait(table, post, world.now):
                continue
            texts = [each.content for each in others]
            faults.append(f"Table {table.id}: its {kind} message is outdated: {texts}")
    return faults, leftovers


async def left_looking_live(world, table, picks=()):
    """Each message but the current ones that offers a move or claims a turn, and what it is."""
    found = []
    for kind, user_id, messages in _places(world.discord, table):
        current = [await _current(world, table, kind, user_id, messages, picks)]
        if kind is PostKind.TABLE and table.status is Status.RUNNING and table.reminders:
            mover = table.seats[table.turn].user_id
            current.append(await _current(world, table, PostKind.NUDGE, mover, messages, ()))
        found += [
            (each, f"a {PostKind.NUDGE if is_nudge(each) else kind} message")
            for each in messages
            if each not in current and _looks_live(each)
        ]
    return found


def _looks_live(message):
    plays = any(each.startswith(("move:", "pick:", "join:", "start:")) for each in enabled(message))
    return plays or bool(_CLAIM_OF_A_TURN.search(message.content))


def _gave_way_to_a_forfeit(table, record, number, move):
    """A last action that would hand a duel to an absent opponent wins it instead: they resign."""
    if move is None or table.game != "chromawerks" or number != len(record.moves) - 1:
        return False
    seat, text = record.moves[number]
    return text == "resign" and seat != move[0] and table.seats[seat].misses > 0


async def stored_faults(db, table, acknowledged=()):
    """`acknowledged` holds each move's number, and the move itself unless it had a rival."""
    faults = []
    record = await table_queries.record_of(db, table)
    [(rows,)] = await db.rows("SELECT COUNT(*) FROM moves WHERE table_id = ?", table.id)
    if rows != table.move_count or (table.state and record.replay().state != table.state):
        faults.append("its moves do not replay to its state")
    for number, move in acknowledged:
        if number >= len(record.moves) or move not in (None, record.moves[number]):
            stored = record.moves[number : number + 1]
            if _gave_way_to_a_forfeit(table, record, number, move):
                continue
            faults.append(
                f"acknowledged move {number} is lost: {move}, stored as {stored}"
                f" ({table.game}, {table.closed_because or table.status})"
            )
    results = await db.rows(
        "SELECT place, departure, rating_after IS NOT NULL, ruling, voided, user_id IS NULL"
        " FROM results WHERE table_id = ? ORDER BY seat",
        table.id,
    )
    places = table.outcome.places if table.status is Status.FINISHED else ()
    expected = [(place, table.departures.get(seat)) for seat, place in enumerate(places)]
    if [tuple(row[:2]) for row in results] != expected:
        faults.append("it does not have exactly its one result")
    for seat, (_, departure, is_rated, ruling, voided, is_nobody) in enumerate(results):
        excused = voided or ruling in UNCOUNTED or is_nobody  # erasing takes the rating too
        counts_for_nobody = seat in table.changed_seats or (table.agreed_draw and table.is_aborted)
        unfounded = ruling and not (table.departures or counts_for_nobody)
        overlooked = (departure == Departure.NO_SHOW or counts_for_nobody) and not ruling
        if is_rated != (table.rated and not excused) or unfounded or overlooked:
            faults.append("a seat is not rated as the rules say")
    if table.is_open and (table.outcome is not None or table.deadline is None):
        faults.append("it is open without a move or a deadline")
    return [f"Table {table.id}: {fault}" for fault in faults + clock_faults(table)]


def clock_faults(table):
    faults, pause = [], table.intermission
    if len(set(table.pauses_used)) < len(table.pauses_used):
        faults.append("a seat has paused twice")
    if pause and (table.computer_at or table.remind_at or not table.is_open):
        faults.append("something is due during its pause")
    if table.pauses_used and (table.in_tournament or not PACES[table.pace].is_live):
        faults.append("it was paused where nobody may")
    if table.turn_clock is TurnClock.NONE and (table.remind_at or len(table.people()) > 1):
        faults.append("it has no clock, but a nudge or a second person")
    if table.turn_clock is TurnClock.SHORT and not (pause or table.seats[table.turn].misses):
        faults.append("a present player's turn is short")
    return faults


async def rating_faults(db):
    """Each rated result moves its player's rating once, from where the one before left it."""
    faults, games, latest = [], Counter(), {}
    for *key, before, after in await db.rows(
        "SELECT user_id, guild_id, board, rating_before, rating_after FROM results"
        " WHERE rating_after IS NOT NULL ORDER BY finished_at"
    ):
        player = tuple(key)
        if latest.get(player, before) != before:
            faults.append(f"The rating of {player} changed between games")
        latest[player] = after
        games[player] += 1
    stored = await db.rows("SELECT user_id, guild_id, board, games FROM ratings")
    if {tuple(row[:3]): row[3] for row in stored} != games:
        faults.append("The ratings do not count each rated game once")
    return faults
