"""Play many games with doubled and stale presses, absent players and failing requests."""

import signal
import sys
from collections import defaultdict

from tqdm import tqdm

from data import preferences
from data.preferences import Preferences
from data.table import Status
from service.pacing import HOUR
from tests.reliability import leaks
from tests.reliability.plans import any_plan
from tests.reliability.report import Report, main
from tests.reliability.world import open_world
from tests.strict_discord.party import Party

TABLES = 40
FAILING, CLUMSY = 0.05, 0.1
GRACE = 50  # seconds after a press by which even a hanging answer is over
OVERDUE = 60
LONGEST_GAME = 4 * HOUR
LONGEST_UNSHOWN = 600


class Watcher:
    """Sees one party through one game."""

    def __init__(self, world, party, report):
        self._world, self.party, self._report = world, party, report
        self._began = self.wake_at = world.now
        self._thinking_until = 0.0
        self._checked = None
        self.table = None

    async def step(self):
        """False once the game is over and shown."""
        world, game = self._world, self.party.game
        table = self.table = await self.party.table()
        if stuck := self._stuck(table):
            self._report.faults.append(f"Table {game.table_id} stuck: {stuck}")
            return False
        calm = table and not table.unshown and world.now >= game.pressed_at + GRACE
        if calm and self._checked != (table.is_open, table.move_count):
            self._checked = table.is_open, table.move_count
            await self._report.check(world, game, table)
            if not table.is_open:
                return False
        slow = table and table.status is Status.RUNNING and table.pace != "fast"
        if slow and world.now > self._thinking_until + 1 and world.chance.random() < 0.01:
            self._thinking_until = world.now + GRACE + 5  # long enough for a check in mid-game
        busy = world.now >= self._thinking_until and await self.party.act(table)
        self.wake_at = world.now + (1 if busy or (table and table.computer_at) else 5)
        return True

    def _stuck(self, table):
        now = self._world.now
        if now > self._began + LONGEST_GAME:
            return "it never ends"
        if table and table.due_at and now > table.due_at + OVERDUE:
            return "its deadline has passed"
        if table and table.unshown and now > table.changed_at + LONGEST_UNSHOWN:
            return "it is not shown"
        return None


async def soak(folder, games, seed, *, plan=any_plan, changes=(), failing=FAILING, progress=False):
    report, requests = Report(), defaultdict(list)
    async with open_world(folder, seed=seed, changes=changes) as world:
        guilds = [world.create_guild() for _ in range(4)]
        idle = [Party(world, guilds[n % 4], clumsy=CLUMSY) for n in range(min(games, TABLES))]
        await world.start()
        await leaks.keep_history(world.db)
        world.discord.faults.failing = failing
        playing, ended = [], 0
        bar = tqdm(total=games, unit="game", disable=not progress, mininterval=5)
        while ended < games:
            while idle and ended + len(playing) < games:
                party = idle.pop()
                party.begin(plan(world.chance))
                playing.append(Watcher(world, party, report))
            due = [each for each in playing if each.wake_at <= world.now]
            over = [each for each in due if not await each.step()]
            await world.wait(1)
            for channel_id, shown in world.discord.public_requests:
                requests[channel_id].append(shown)
            world.discord.public_requests.clear()
            for watcher in over:
                party, ended = watcher.party, ended + 1
                sent = requests.pop(party.channel_id, [])
                report.counts["public requests checked"] += len(sent)
                if watcher.table:
                    picks = party.game.picks
                    report.faults += await leaks.in_requests(world.db, watcher.table, sent, picks)
                world.discord.forget(party.leavings())
                if world.chance.random() < 0.5:
                    party.replace_people()
                    for user_id in party.people[::2]:
                        await preferences.save(world.db, user_id, Preferences(pictures=False))
                playing.remove(watcher)
                idle.append(party)
                report.tell_progress(bar)
                if progress and sys.platform == "linux" and ended % max(games // 10, 1) == 0:
                    report.megabytes[ended] = world.bots[0].megabytes()
        bar.close()
        world.discord.faults.failing = 0
        await world.wait(GRACE)
        if code := await world.bots[0].stop(signal.SIGTERM):
            report.faults.append(f"The bot exited with {code}")
        log = world.log.read_text()
        report.faults += leaks.in_log(log)
        report.counts["log lines checked"] = log.count("\n")
        return await report.conclude(world, idle)


if __name__ == "__main__":
    sys.exit(main(soak, __doc__, "games", 1000))
