"""Game nights after a restore: no night that was posted or played since the backup comes again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from data.delivery import posts
from data.delivery.posts import Post
from data.storage.database import Reader, Row, Transaction
from data.tournaments import night_reminders, recurrences, season_copies, tournament_queries
from data.tournaments.model import Stage, Tournament
from data.tournaments.recurrences import Recurrence
from service.tables.pacing import PACES
from service.tournaments import next_night, organising


class Later(NamedTuple):
    """A game night as the replaced database has it."""

    recurrence: Recurrence
    open_night_ids: Sequence[int]
    sign_up: Tournament | None
    posts: Sequence[Post]  # of that sign-up
    seasons: Sequence[season_copies.SeasonCopy]
    reminders: Sequence[Row]


async def read(restored: Reader, later: Reader) -> dict[int, Later]:
    found = {}
    for each in await recurrences.not_stopped(restored):
        if (recurrence := await recurrences.load(later, each.id)) is None:
            continue
        night = await tournament_queries.load(later, recurrence.night_id)
        if await _is_behind(restored, each, recurrence, night):
            continue
        sign_up = night if night and night.stage is Stage.SIGN_UP else None
        found[each.id] = Later(
            recurrence,
            await recurrences.open_night_ids(later, each.id),
            sign_up,
            await posts.of_subject(later, sign_up.id) if sign_up else (),
            await season_copies.grown_since(restored, later, each.id),
            await night_reminders.all_of(later, each.id),
        )
    return found


async def _is_behind(
    restored: Reader, saved: Recurrence, replaced: Recurrence, night: Tournament | None
) -> bool:
    """Whether the replaced database is the older one, as on a machine that was out of use."""
    if (replaced.changes, replaced.after) < (saved.changes, saved.after):
        return True
    same = await tournament_queries.load(restored, replaced.night_id)
    return same is not None and night is not None and night.changed_at < same.changed_at


async def catch_up(tx: Transaction, known: Mapping[int, Later], now: float) -> None:
    """`known` is empty if the replaced database is lost. Then the time must tell."""
    for recurrence in await recurrences.not_stopped(tx):
        later = known.get(recurrence.id)
        for night_id in await recurrences.open_night_ids(tx, recurrence.id):
            night = await tournament_queries.load(tx, night_id)
            assert night is not None
            if _has_gone_on(night, later) if later else _is_probably_over(night, now):
                await _close_quietly(tx, night, now)
        if later and later.sign_up:
            await _take_over(tx, later.sign_up, later.posts, now)
        if later:
            await night_reminders.replace_all(tx, recurrence.id, later.reminders)
            for season in later.seasons:
                await season_copies.store(tx, season, recurrence.night_id, now)
        latest = later.recurrence if later else replace(recurrence, restored_at=now)
        await recurrences.save(tx, replace(latest, note=None), now, now)


def _has_gone_on(night: Tournament, later: Later) -> bool:
    if night.stage is Stage.SIGN_UP:
        return later.sign_up is None or later.sign_up.id != night.id
    return night.id not in later.open_night_ids


def _is_probably_over(night: Tournament, now: float) -> bool:
    deadline = night.deadline or now
    if night.stage is Stage.SIGN_UP:
        return deadline <= now
    return PACES[night.pace].is_live and deadline + next_night.LATEST_START < now


async def _close_quietly(tx: Transaction, night: Tournament, now: float) -> None:
    """Its message is left as it is, since that may show its podium."""
    closed = organising.cancel(night, next_night.RESTORED)
    closed = replace(closed, version=night.version + 1, changed_at=now, live=())
    # The director closes any tables that it has, and finds nothing to show.
    await tournament_queries.update(tx, night, closed, now if night.live else None, None)
    for post in await posts.of_subject(tx, night.id):
        await posts.replace(tx, post._replace(version=closed.version))


async def _take_over(
    tx: Transaction, sign_up: Tournament, shown: Sequence[Post], now: float
) -> None:
    """The open sign-up keeps its message, its entrants and its call."""
    await tournament_queries.insert(tx, replace(sign_up, entrants=(), barred=()), now, now)
    stored = await tournament_queries.load(tx, sign_up.id)
    assert stored is not None
    new = replace(sign_up, version=max(stored.version, sign_up.version) + 1, changed_at=now)
    await tournament_queries.update(tx, stored, new, now, now)
    for post in shown:
        await posts.replace(tx, post)
