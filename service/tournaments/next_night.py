"""What a game night does by itself: it counts its empty nights, rests, and opens the next."""

import logging
from dataclasses import replace
from typing import NamedTuple

import msgspec

from data.durations import DAY, MINUTE
from data.ids import derived_id
from data.tournaments.model import NOBODY_SCORED, Entrant, Presence, Stage, Tournament
from data.tournaments.recurrences import Recurrence, Rest, Status
from engine.errors import Refusal
from service.limits import EMPTY_NIGHTS, LONGEST_SIGN_UP_DAYS, OPEN_NIGHTS
from service.tournaments import entering, organising, rhythm

log = logging.getLogger(__name__)

LATEST_START = 60 * MINUTE  # after its time. A night that downtime puts off further is missed.
SHORTEST_SIGN_UP = 6 * 60 * MINUTE  # so long before its start, it waits for no running night
AFTER_THE_PODIUM = 20.0  # seconds, so that the winners are named above the next sign-up
_LOOK_AGAIN = 15 * MINUTE  # for whether a cause of rest has passed
MISSED, SKIPPED, RESTORED = "missed", "skipped", "restored"  # why a night was cancelled
_TOO_FEW = ("too-few", "too-few-here", NOBODY_SCORED)
_NEVER_CAME = (Presence.LATE, Presence.NO_SHOW)


class Step(NamedTuple):
    recurrence: Recurrence
    due_at: float | None
    opens: Tournament | None = None


def unless_off(night: Tournament, now: float) -> Tournament:
    """Cancels a night that would start too late, or with nobody but computers."""
    if night.stage is not Stage.SIGN_UP or night.planned_at is None or night.deadline is None:
        return night
    if max(now, night.deadline) > night.planned_at + LATEST_START:
        return organising.cancel(night, MISSED)
    if night.deadline <= now and all(each.level for each in night.entrants):
        return organising.cancel(night, "too-few")
    return night


def step(
    recurrence: Recurrence,
    latest: Tournament | None,
    open_nights: int,
    trouble: Rest | None,
    now: float,
) -> Step:
    """`trouble` is what would keep a sign-up from opening just now."""
    recurrence = _counted(recurrence, latest)
    because = recurrence.rests_because
    if recurrence.status is Status.STOPPED or (because and not because.passes):
        return Step(recurrence, None)
    if recurrence.empty_nights >= EMPTY_NIGHTS:
        trouble = Rest.EMPTY
    start = rhythm.next_start(recurrence, now)
    opens_at = _opens_at(start, latest, now)
    if trouble is None and opens_at <= now and open_nights >= OPEN_NIGHTS:
        trouble = Rest.BUSY
    if trouble is not None:
        return Step(resting(recurrence, trouble), now + _LOOK_AGAIN if trouble.passes else None)
    recurrence = awake(recurrence)
    if opens_at > now:
        return Step(recurrence, min(opens_at, now + DAY))  # daily, to warn of trouble in time
    try:
        night = _night(recurrence, start, latest, now)
    except (msgspec.ValidationError, KeyError, Refusal) as error:
        log.error("Game night %d has bad settings (%s)", recurrence.id, type(error).__name__)
        return Step(resting(recurrence, Rest.DAMAGED), None)
    opened = replace(recurrence, night_id=night.id, after=start, is_counted=False, restored_at=None)
    if latest is not None and latest.is_open:  # still being played, so it was not empty
        opened = replace(opened, empty_nights=0)
    return Step(opened, now + DAY, night)


def night_id(recurrence: Recurrence, start: float) -> int:
    """Deterministic, so that a restored database knows the sign-up that was posted since."""
    return derived_id(recurrence.id, f"night {recurrence.changes} {start:.0f}")


def resting(recurrence: Recurrence, because: Rest) -> Recurrence:
    if recurrence.rests_because is because:
        return recurrence
    return replace(
        recurrence,
        status=Status.RESTING,
        rests_because=because,
        note=None if because is Rest.BOT_REMOVED else because,
        notes=recurrence.notes + 1,
    )


def awake(recurrence: Recurrence) -> Recurrence:
    return replace(recurrence, status=Status.ACTIVE, rests_because=None, note=None)


def _opens_at(start: float, latest: Tournament | None, now: float) -> float:
    """A game night has one sign-up at a time."""
    earliest = start - LONGEST_SIGN_UP_DAYS * DAY
    if latest is None or latest.stage is Stage.CANCELLED:
        return earliest
    if latest.stage is Stage.FINISHED:
        return max(earliest, min(latest.changed_at + AFTER_THE_PODIUM, start - SHORTEST_SIGN_UP))
    return start - SHORTEST_SIGN_UP if latest.stage is Stage.RUNNING else now + DAY


def _counted(recurrence: Recurrence, latest: Tournament | None) -> Recurrence:
    """A night that was skipped, missed or called off counts neither way."""
    if latest is None or latest.is_open or recurrence.is_counted:
        return recurrence
    empty = recurrence.empty_nights
    nobody_came = all(each.level or each.presence in _NEVER_CAME for each in latest.entrants)
    if latest.cancelled_because in _TOO_FEW or (latest.stage is Stage.FINISHED and nobody_came):
        empty += 1
    elif latest.stage is Stage.FINISHED:
        empty = 0
    return replace(recurrence, is_counted=True, empty_nights=empty)


def _night(recurrence: Recurrence, start: float, last: Tournament | None, now: float) -> Tournament:
    """It gets the computers that the game night began with, if the last night still had them."""
    own = {
        "id": night_id(recurrence, start),
        "guild_id": recurrence.guild_id,
        "channel_id": recurrence.channel_id,
        "organiser_id": recurrence.organiser_id,
        "recurrence_id": recurrence.id,
        "every": recurrence.every,
        "timed": True,
        **dict.fromkeys(("planned_at", "deadline"), start),
        **dict.fromkeys(("opened_at", "changed_at"), now),
    }
    night = msgspec.convert(recurrence.settings | own, Tournament, strict=False)
    night.rules.read_options(night.options)
    if last is None:
        return night
    kept = sorted(each for each in last.entrants if each.level and each.presence is Presence.IN)
    for ordinal, computer in enumerate(kept[: recurrence.computers], 1):
        night = entering.add(night, Entrant(0, None, str(ordinal), level=computer.level))
    return night
