"""Reminders of every night of a game night."""

from dataclasses import replace

from data.people import preferences
from data.people.preferences import Preferences
from data.storage.database import Transaction
from data.tournaments import call_times, night_reminders, notices, recurrences
from data.tournaments.model import Tournament
from data.tournaments.notices import News
from engine.errors import Refusal
from service.limits import REMINDERS_PER_GAME_NIGHT
from service.tables.lobby import Player


async def subscribe(tx: Transaction, night: Tournament, player: Player) -> int:
    """Gives the game night's id."""
    recurrence = await recurrences.lock(tx, night.recurrence_id or 0)
    if recurrence is None or recurrence.status is recurrences.Status.STOPPED:
        raise Refusal("night-reminders-over")
    if await night_reminders.count_others(tx, recurrence.id, player.id) >= REMINDERS_PER_GAME_NIGHT:
        raise Refusal("night-reminders-full", limit=REMINDERS_PER_GAME_NIGHT)
    await night_reminders.add(tx, recurrence.id, recurrence.guild_id, player.id, player.locale)
    return recurrence.id


def is_reached_as_entrant(night: Tournament, user_id: int, wishes: Preferences) -> bool:
    """The call pings nobody who has turned notifications off."""
    entrant = night.entrant_of(user_id)
    return entrant is not None and (wishes.notify or entrant.number in night.check_in.here)


async def queue_dms(tx: Transaction, night: Tournament, now: float) -> None:
    """One for each subscriber but the entrants whom the call reaches. Idempotent."""
    if night.recurrence_id is None or await call_times.may_repeat(tx, night):
        return
    entrants = await preferences.load_many(tx, notices.users_among(night, night.by_number))
    reached = {who for who, wishes in entrants.items() if is_reached_as_entrant(night, who, wishes)}
    user_ids = await night_reminders.take_turns(tx, night.recurrence_id, now, reached)
    # No change has version 0, so these batches are apart from the one that asked for them.
    await notices.add(tx, replace(night, version=0), {News.REMINDER: user_ids}, now)
