"""Seeing one party through one game of a soak."""

from data.durations import HOUR
from data.tables.model import Status
from tests.reliability import audit
from tests.reliability.interruptions import Interruptions

GRACE = 50  # seconds after a press by which even a hanging answer is over
OVERDUE = 60
LONGEST_GAME = 4 * HOUR
LONGEST_UNSHOWN = 600
AFTERMATH = 60  # a turn that begins this soon after an outage may still suffer from it


class Watcher:
    def __init__(self, world, party, report, strictness, interrupted=0.0):
        self._world, self.party, self._report = world, party, report
        self._strictness = strictness
        self._began = self._played_for()
        self.wake_at = self._turn_began = world.now
        self._thinking_until = 0.0
        self._checked = None
        self._left_behind = set()
        self._interruptions = Interruptions(world, party, report, interrupted)
        self.table = None

    async def step(self):
        """False once the game is over and shown."""
        world, game = self._world, self.party.game
        before, table = self.table, await self.party.table()
        self.table = table
        if before and table:
            self._judge_change(before, table)
            self._interruptions.judge(before, table)
        if self.party.guild_id in self._strictness.cut_off:
            self.wake_at = world.now + 1
            return True
        if stuck := await self._stuck(table):
            self._report.faults.append(f"Table {game.table_id} stuck: {stuck}")
            return False
        calm = table and not table.unshown and world.now >= self._since(game.pressed_at) + GRACE
        if calm and self._checked != (table.is_open, table.move_stamp):
            self._checked = table.is_open, table.move_stamp
            await self._check(table)
            if not table.is_open:
                return False
        slow = table and table.status is Status.RUNNING and table.pace != "fast"
        if slow and self._thinking_until < self._turn_began and world.chance.random() < 0.01:
            self._thinking_until = world.now + GRACE + 5  # long enough for a check in mid-game
        busy = world.now >= self._thinking_until and (
            await self._interruptions.hold_up(table) or await self.party.act(table)
        )
        self.wake_at = world.now + (1 if busy or (table and table.computer_at) else 5)
        return True

    async def _check(self, table):
        world, game = self._world, self.party.game
        await self._report.check(world, game, table)
        for message, where in await audit.left_looking_live(world, table, game.latest_picks()):
            if message.id not in self._left_behind:
                self._left_behind.add(message.id)
                self._report.faults.append(
                    f"Table {table.id} ({table.status}): {where} is left behind and looks live:"
                    f" {message.content!r}"
                )

    def _judge_change(self, before, table):
        if loss := self._loss(before, table):
            if self._since(0) >= self._turn_began - AFTERMATH:
                outage = self._strictness.latest[self.party.guild_id]
                self._report.faults.append(
                    f"Table {table.id} ({table.game}, {table.pace}): {loss} through an outage"
                    f" ({outage}, last felt {self._world.now - self._since(0):.0f} s ago)"
                )
            else:
                self._report.counts["turns missed by present players, outages aside"] += 1
        if (before.status, before.move_count) != (table.status, table.move_count):
            self._turn_began = self._world.now

    def _loss(self, before, table):
        """What the clock took from people who were there to play."""
        if not before.is_open:
            return None
        if before.status is Status.LOBBY:
            closed = table.closed_because and self.party.game.plan.starts
            return f"the lobby closed as {table.closed_because}" if closed else None
        present = [s for s, user in before.people().items() if self.party.is_present(before, user)]
        if present and table.closed_because in ("abandoned", "no-access"):
            return "a present player lost the game"
        if before.turn in present and before.deadline <= table.changed_at:
            walked_out = before.turn not in table.people() and before.seats[before.turn].misses
            if walked_out or (table.solitaire and not table.is_open and table.recent[-1].missed):
                return "a present player lost the game"
        if any(table.seats[seat].misses > before.seats[seat].misses for seat in present):
            return "a present player missed a turn"
        return None

    async def _stuck(self, table):
        now = self._world.now
        if self._played_for() > self._began + LONGEST_GAME:
            return "it never ends"
        if table and table.due_at and now > self._since(table.due_at) + OVERDUE:
            return "its deadline has passed"
        if table and table.unshown and now > self._since(table.changed_at) + LONGEST_UNSHOWN:
            # After a short outage, a distant deadline is rightly redrawn only as it draws near.
            picks = self.party.game.latest_picks()
            if not table.is_open or (await audit.outdated_messages(self._world, table, picks))[0]:
                return "it is not shown"
        return None

    def _since(self, time):
        """That time, or the end of the server's last outage if that is later."""
        return max(time, self._strictness.cut_off_at[self.party.guild_id])

    def _played_for(self):
        return self._world.now - self._strictness.seconds_out[self.party.guild_id]
