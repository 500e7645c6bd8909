"""Checks of a tournament. Each gives the faults that it finds, in words."""

from collections import Counter

from discord.utils import snowflake_time

from cogs.tournaments.public_screen import tournament_screen
from cogs.tournaments.subject import viewing_of
from data.catalogue import catalogue
from data.people.preferences import Preferences
from data.tables import table_queries
from data.tables.model import Status
from data.tournaments.model import MOST_REPLAYS, Stage, table_id_for
from engine.tournaments.crosstable import ARENA, SWISS
from engine.tournaments.standings import podium
from service.tables.pacing import PACES
from tests.reliability import audit
from tests.strict_discord.buttons import enabled
from tests.strict_discord.shown import Shown


async def tables_of(db, tournament, *, only_open=False):
    sql = "SELECT id FROM tables WHERE event_id = ?" + " AND is_open = 1" * only_open
    return [await table_queries.load(db, each) for (each,) in await db.rows(sql, tournament.id)]


def rewritten_history(before, tournament):
    """What was paired, decided or won stays so. A replay may lose someone who has left."""
    faults = []
    for index, old in enumerate(before.matches):
        new = tournament.matches[index] if index < len(tournament.matches) else None
        if new is None or new[:2] != old[:2] or not set(new.seats) <= set(old.seats):
            faults.append(f"round {old.round} was paired twice")
        elif old.leaders not in (None, new.leaders):
            faults.append(f"a result of round {old.round} was counted twice")
    if not before.is_open and (before.stage, before.podium) != (
        tournament.stage,
        tournament.podium,
    ):
        faults.append("it ended twice")
    return faults


def break_faults(before, tournament, now):
    """Nobody plays in a break, and it lasts until its end."""
    faults = ["a game is played in a break"] * (tournament.in_break and bool(tournament.live))
    is_cut_short = before.in_break and not tournament.in_break and now < before.deadline
    return faults + ["a break ended early"] * (is_cut_short and tournament.is_open)


def is_unplayed(table):
    """Its only moves are the forced draws that the bot makes for its people."""
    return table.move_count == sum(seat.auto_draws for seat in table.seats)


def early_clock(discord, table):
    """For a table that has no move of a person's yet."""
    if table.held:
        # Whoever erases their data resigns, shown or not, and that is stored as a move.
        played = table.move_count > len(table.rules.resigned(table.state))
        return ["a table was played before it was shown"] * played
    messages = discord.backend.messages.get(table.channel_id)
    if messages is None:  # its thread has been deleted
        return []
    posted = [each for each in messages.values() if str(table.id) in str(each.components)]
    shown_at = min((snowflake_time(each.id).timestamp() for each in posted), default=None)
    if shown_at is None or table.deadline < shown_at + PACES[table.pace].turn - 0.01:
        return ["a clock ran before its table was shown"]
    return []


def pairing_faults(tournament):
    faults, first_tries = [], [match for match in tournament.matches if match.attempt == 1]
    keys = Counter((match.round, match.slot, match.attempt) for match in tournament.matches)
    seats = Counter((match.round, entrant) for match in first_tries for entrant in match.seats)
    if max((*keys.values(), *seats.values()), default=1) > 1:
        faults.append("a round was paired twice")
    if tournament.format == SWISS and tournament.crosstable.is_duel:
        duels = [frozenset(match.seats) for match in tournament.matches if not match.is_bye]
        faults += ["two duellists met twice"] * (len(duels) > len(set(duels)))
    return faults


def result_faults(tournament, tables):
    """Each table is one match's, each match has one game played out, and its winner scores."""
    faults, unclaimed = [], {table.id: table for table in tables}
    for index, match in enumerate(tournament.matches):
        ids = (table_id_for(tournament, index, replays) for replays in range(MOST_REPLAYS + 1))
        own = [unclaimed.pop(each) for each in ids if each in unclaimed]
        played_out = [table for table in own if table.status is Status.FINISHED]
        if match.leaders is None or bool(own) == match.is_bye or played_out not in ([], own[-1:]):
            faults.append(f"a match of round {match.round} does not have exactly one result")
        elif played_out and not any(seat.misses for seat in own[-1].seats):
            winner = own[-1].outcome.winner
            expected = match.seats if winner is None else (match.seats[winner],)
            too_late = (
                tournament.format == ARENA and own[-1].changed_at >= tournament.changed_at - 60
            )
            if match.leaders != expected and not (too_late and match.leaders == ()):
                faults.append(f"a match of round {match.round} did not go to its winner")
    return faults + ["a table belongs to no match"] * len(unclaimed)


async def podium_faults(db, tournament):
    due = tuple((line.entrant, line.place) for line in podium(tournament.crosstable))
    if tournament.stage is Stage.CANCELLED:
        return [f"it was cancelled: {tournament.cancelled_because}"] * bool(due)
    people = {tournament.by_number[number].user_id: place for number, place in due}
    people.pop(None, None)
    sql = "SELECT user_id, place FROM entrants WHERE event_id = ? AND place IS NOT NULL"
    stored = dict(map(tuple, await db.rows(sql, tournament.id)))
    return [] if due and (tournament.podium, stored) == (due, people) else ["its podium is wrong"]


async def is_shown(world, tournament, messages):
    """Whether one of these messages is what the bot would send for the tournament now."""
    viewing = await viewing_of(world.db, tournament, catalogue(tournament.locale), Preferences())
    sent = tournament_screen(viewing).for_sending()
    due = Shown.of(sent["content"], [], sent["view"].to_components(), sent["files"])
    return audit.timeless(due) in [audit.timeless(world.discord.shown[m.id]) for m in messages]


def still_offering_moves(discord, tables):
    """The lasting messages, in any channel or DM, that invite play at these closed tables."""
    offers = tuple(f"{action}:{each.id}" for each in tables for action in ("move", "pick", "hand"))
    return [
        message
        for messages in discord.backend.messages.values()
        for message in messages.values()
        if not message.is_ephemeral and any(each.startswith(offers) for each in enabled(message))
    ]


async def traces_of(db, user_id):
    """Of someone who has erased their data."""
    rows = await db.rows(
        "SELECT 1 FROM entrants WHERE user_id = ? UNION ALL SELECT 1 FROM events WHERE body LIKE ?"
        " UNION ALL SELECT 1 FROM tables WHERE body LIKE ?",
        *(user_id, f"%{user_id}%", f"%{user_id}%"),
    )
    return ["an entrant is still stored after erasing"] * bool(rows)
