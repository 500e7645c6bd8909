"""A year of weekly game nights, through both clock changes, with kills, outages and restores."""

import asyncio
import re
import sys
from argparse import ArgumentParser
from collections import Counter
from datetime import datetime, time, timedelta
from functools import partial
from itertools import pairwise
from unittest.mock import patch
from zoneinfo import ZoneInfo

import aiohttp
from discord.state import ConnectionState
from tqdm import tqdm

from data.backups.kept_copies import KeptCopies
from data.backups.restoring import restore
from data.backups.writing import write_backup
from data.tournaments import tournament_queries
from data.tournaments.model import Stage
from service.backups.after_restore import adjust
from service.tournaments.next_night import AFTER_THE_PODIUM
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.report import Report, main
from tests.reliability.tournament_night import Night, NightPlan
from tests.reliability.world import open_world
from tests.strict_discord.buttons import table_of
from tests.strict_discord.field import Field

ZONE = ZoneInfo("Europe/Berlin")
MINUTE, HOUR, DAY = 60, 3600, 86_400
OPTIONS = {"game": "chromawerks", "format": "swiss", "pace": "fast", "rounds": 1, "limit": 2}
PEOPLE = 2
CALL, REMINDER = "Calling all players", "To play, tap"
CALLED_OFF = "this night is skipped because the bot was offline"
MISHAPS = (
    *("none", "kill at the call", "kill at the start", "kill in play", "kill at the opening"),
    *("restart over the start", "outage at the call", "outage at the opening", "down all night"),
    *("restore", "restore of a lost database"),
)
LATE = {"restart over the start": 26 * MINUTE}  # any other night starts within five minutes
_LEAP = 12 * HOUR  # between nights; the bot stays up, and takes each leap for a stall
_HEARTBEAT = _LEAP  # Discord's 41 seconds would be most of a year's work


def with_quiet_weeks():
    """aiohttp looks at idle connections every 15 seconds, until they are old in real time."""
    aiohttp.connector.monotonic = lambda: asyncio.get_running_loop().time()
    usual = ConnectionState.__init__

    def patient(self, **options):
        usual(self, **options | {"heartbeat_timeout": 4.0 * _HEARTBEAT})

    ConnectionState.__init__ = patient


def fridays(now, count):
    """At 20:00, from the last before the clocks go forward. Worked out apart from the bot."""
    day = datetime.fromtimestamp(now, ZONE).date() + timedelta(2)

    def night(weeks):
        return datetime.combine(day + timedelta(weeks=weeks), time(20), ZONE)

    while day.weekday() != 4 or night(1).utcoffset() <= night(0).utcoffset():
        day += timedelta(1)
    return [night(weeks) for weeks in range(count)]


async def year(folder, weeks, seed, *, mishaps=None, changes=(), progress=False):
    """On SQLite: with PostgreSQL the bot looks for work every ten seconds, all year."""
    report = Report()
    changes = (without_worker_processes, with_quiet_weeks, *changes)
    with patch("tests.strict_discord.gateway.HEARTBEAT_INTERVAL", _HEARTBEAT):
        async with open_world(
            folder,
            seed=seed,
            changes=changes,
            settings={"BACKUPS_KEPT": 0},
        ) as world:
            if mishaps is None:  # each in turn, so that no three nights in a row are lost
                mishaps = world.chance.sample(MISHAPS, len(MISHAPS)) * weeks
            nights = fridays(world.now, weeks + 1)
            club = _Club(world, folder, report)
            await club.set_up(nights[0])
            bar = tqdm(total=weeks, unit="week", disable=not progress, mininterval=5)
            for planned, mishap in zip(nights[:-1], mishaps, strict=False):
                if not await club.live_a_week(planned, mishap):
                    break
                report.tell_progress(bar)
            else:
                await club.find_sign_up(nights[-1])
            bar.close()
            club.count_messages()
            report.counts["clock changes"] = sum(
                a.utcoffset() != b.utcoffset() for a, b in pairwise(nights[:-1])
            )
            return await report.conclude(world, ())


class _Club:
    def __init__(self, world, folder, report):
        self._world, self._folder, self._report = world, folder, report
        self._field = Field(world, world.create_guild(), PEOPLE)
        self._night = None
        self._subscriber = self._field.add_person()
        self._field.people.remove(self._subscriber)
        self._played = {}  # the planned time of each night, by its id
        self._skipped = []

    async def set_up(self, first):
        world, field = self._world, self._field
        world.tick(first.timestamp() - DAY - world.now)
        await world.start()
        start = f"{first:%Y-%m-%d %H:%M} {ZONE.key}"
        await field.sign_up(OPTIONS | {"starts_in": start, "repeat": "weekly"})
        await world.wait(5)
        await field.tournament()
        await field.press(self._subscriber, "event-remind")
        await world.wait(5)

    async def find_sign_up(self, planned):
        found = await tournament_queries.open_in_guild(self._world.db, self._field.guild_id)
        if [(each.stage, each.deadline) for each in found] == [
            (Stage.SIGN_UP, planned.timestamp())
        ]:
            return found[0]
        times = [str(datetime.fromtimestamp(each.deadline, ZONE)) for each in found]
        self._report.faults.append(f"The night of {planned} is missed or doubled. Open: {times}")
        return None

    async def live_a_week(self, planned, mishap):
        """From its sign-up to the next one's. False if the year cannot go on."""
        world, field, start = self._world, self._field, planned.timestamp()
        if (sign_up := await self.find_sign_up(planned)) is None:
            return False
        self._report.counts[f"mishaps: {mishap}"] += 1
        field.tournament_id = sign_up.id
        plan = NightPlan(OPTIONS, PEOPLE, patience=2)
        night = self._night = Night(world, plan, self._report, field=field)
        await field.sign_up(OPTIONS, start=False)
        await world.wait(5)
        while (quiet := start - HOUR - world.now) > 1:
            await world.settle(after=min(quiet, _LEAP))
        if mishap.startswith("restore"):
            await write_backup(world.db, self._folder / "saved.db", overwrite=True)
        if mishap == "down all night":
            await self._kill(down_for=9 * HOUR)
            await world.wait(MINUTE)
            self._skipped.append(sign_up.id)
            return True
        await self._reach_the_start(start, mishap)
        if (waiting := await field.tournament()).stage is Stage.SIGN_UP:
            await world.wait(waiting.deadline + 1 - world.now)
        late = world.now - start
        has_started = (await field.tournament()).stage is Stage.RUNNING
        if not has_started or not 0 <= late <= LATE.get(mishap, 5 * MINUTE):
            self._report.faults.append(f"The night of {planned} is missed, or {late:.0f} s late")
        self._played[sign_up.id] = planned
        await self._play(night, mishap)
        if mishap.startswith("restore"):
            await self._restore(is_lost=mishap != "restore")
        return True

    async def _reach_the_start(self, start, mishap):
        world, call = self._world, start - 15 * MINUTE
        await world.wait(call - 1 - world.now)
        if mishap == "outage at the call":
            world.discord.faults.fail_for(3 * MINUTE)
        if mishap == "kill at the call":
            await self._kill_at_work(within=1.01)
        await world.wait(start - 4 * MINUTE - world.now)
        for user_id in self._field.people:
            await self._field.press(user_id, "event-here")
        await world.wait(start - 1 - world.now)
        if mishap == "restart over the start":
            await self._kill(down_for=10 * MINUTE)
        if mishap == "kill at the start":
            await self._kill_at_work(within=1.01)

    async def _play(self, night, mishap):
        world, seconds = self._world, 0
        while await night.step():
            if (seconds := seconds + 1) == 3 and mishap == "kill in play":
                await self._kill_at_work(within=1)
            if mishap.endswith("at the opening") and not night.tournament.is_open:
                break
            await world.wait(1)
        if mishap.endswith("at the opening"):
            await world.wait(night.tournament.changed_at + AFTER_THE_PODIUM - 1 - world.now)
            if mishap.startswith("kill"):
                await self._kill_at_work(within=1.01)
            else:
                world.discord.faults.fail_for(3 * MINUTE)
        await world.wait(10 * MINUTE if mishap.endswith("at the opening") else MINUTE)
        while mishap.endswith("at the opening") and await night.step():
            await world.wait(1)

    async def _kill_at_work(self, within):
        """While it does what falls due in that time."""
        self._world.tick(within)
        await asyncio.sleep(self._world.chance.random() ** 2 * 0.1)
        await self._kill(down_for=self._world.chance.choice((1, 20, 150)))

    async def _kill(self, down_for):
        world = self._world
        await world.close_database()  # so that it is the bot that recovers the file
        await world.kill()
        self._report.counts["kills"] += 1
        await world.wait(down_for)
        await world.start()
        self._night.calm_since = world.now

    async def _restore(self, *, is_lost):
        """To the hour before the night that has just been played."""
        world, folder = self._world, self._folder
        await world.close_database()
        await world.kill()
        replaces = str(folder / "lost.db") if is_lost else world.database
        adjusting = partial(adjust, replaces=replaces, now=world.now)
        copies = KeptCopies.of(world.database, folder)
        await restore(folder / "saved.db", world.database, copies, world.now, adjusting)
        await world.start()
        await world.wait(MINUTE)

    def count_messages(self):
        """What the people saw, which no restore takes back."""
        discord, field, faults = self._world.discord, self._field, self._report.faults
        shown = Counter(
            table_of(message.components)
            for message in discord.messages(field.channel_id)
            if not message.is_ephemeral and message.content.startswith("**")
        )
        called_off = [
            table_of(message.components)
            for message in discord.messages(field.channel_id)
            if CALLED_OFF in message.content and message.content.startswith("**")
        ]
        if called_off != self._skipped:
            faults.append(f"Nights {called_off} were called off, not {self._skipped}")
        faults += [f"Night {night} has {n} messages" for night, n in shown.items() if n > 1]
        for night_id, planned in self._played.items():
            field.tournament_id = night_id
            if not any("🏆" in each.content for each in field.messages()):
                faults.append(f"The night of {planned} shows no podium")
        for user_id in field.people:
            calls = [each for each in discord.notifications(user_id) if CALL in each.content]
            called = Counter(table_of(each.components) for each in calls)
            if called != Counter(self._played.keys()):
                faults.append(f"Someone was not called once for each night: {called}")
            self._report.counts["calls"] += len(calls)
        reminders = [m for m in discord.notifications(self._subscriber) if REMINDER in m.content]
        weeks = Counter(int(re.search(r"<t:(\d+)", each.content)[1]) // DAY for each in reminders)
        if weeks != Counter(int(each.timestamp()) // DAY for each in self._played.values()):
            faults.append(f"The subscriber was not reminded once of each night: {weeks}")
        self._report.counts["reminders"] += len(reminders)
        self._report.counts["nights played"] = len(self._played)
        self._report.counts["nights skipped while down"] = len(self._skipped)


if __name__ == "__main__":
    sys.exit(main(year, ArgumentParser(description=__doc__), "weeks", 53))
