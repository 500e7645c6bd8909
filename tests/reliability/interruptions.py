"""Pauses, absences and returns in one game of a soak, and the rules that they must keep."""

from random import Random

from data.tables.model import Status
from service.tables.pacing import INTERMISSION, PACES, is_away
from tests.strict_discord.buttons import enabled

PAUSING, RESUMING, RETURNING, IMPATIENT = 0.15, 0.02, 0.05, 0.05  # chances for each step
LONE_ABSENCE = 400  # seconds; more than three whole turns at the normal pace
SLACK = 5  # the watcher looks only this often


def _nearly_won(table, seat):
    """Whoever is away resigns rather than win. The last few cards may go between two looks."""
    return table.rules.progress(table.state, seat) >= -4


class Interruptions:
    def __init__(self, world, party, report, share):
        """In a `share` of games people pause and return. Someone alone always returns."""
        self._world, self._party, self._report = world, party, report
        self._whim = Random(party.people[0] % 2**22 + report.counts["games"])
        self._is_on = self._whim.random() < share
        self._missed_at = {}  # by seat: the first of its misses in a row
        self._paused_at = self._left_alone_at = None
        self._resumed = False

    async def hold_up(self, table):
        """True if this step goes to an interruption, and not to a move."""
        if table is None or table.status is not Status.RUNNING:
            return False
        present = [u for u in table.people().values() if self._party.is_present(table, u)]
        if table.waits_without_clock and not present:
            self._stay_away_alone()
        if not self._is_on:
            return False
        await self._return(table)
        if pause := table.intermission:
            if self._whim.random() < RESUMING and present:
                user_id = self._whim.choice(present)  # only the one who paused may
                self._resumed |= table.seat_of(user_id) == pause.seat
                await self._tap(table, [user_id], "resume")
            return self._whim.random() >= IMPATIENT  # else they try a move all the same
        if self._whim.random() >= PAUSING:
            return False
        racing = self._whim.sample(present, min(len(present), self._whim.randint(1, 2)))
        return await self._tap(table, racing, "pause") or await self._tap(
            table, racing, "pause-agree"
        )

    def judge(self, before, table):
        if before.status is not Status.RUNNING:
            return
        self._judge_pause(before, table)
        for seat in before.people():
            misses, now = before.seats[seat].misses, table.seats[seat].misses
            if now > misses and before.waits_without_clock and table.waits_without_clock:
                self._fault(table, "someone alone missed a turn")
            if now and not misses:
                self._missed_at[seat] = table.changed_at
            self._report.counts["short turns"] += now > misses and before.turn_clock == "short"
            if misses and now and seat in table.rules.resigned(table.state):
                away_for = table.changed_at - self._missed_at.get(seat, 0)
                self._report.counts["seats lost by staying away"] += 1
                is_early = away_for < 2 * PACES[table.pace].turn - SLACK
                if is_early and not _nearly_won(before, seat):
                    self._fault(table, f"a seat was lost only {away_for:.0f} s after a first miss")

    def _judge_pause(self, before, table):
        was, pause = before.intermission, table.intermission
        if pause and pause != was:
            self._paused_at, self._resumed = table.changed_at, False
            self._report.counts["pauses"] += 1
        if was is None:
            return
        left = len(table.rules.resigned(table.state)) - len(before.rules.resigned(before.state))
        if pause == was and table.move_count - before.move_count != left:
            self._fault(table, "someone moved during a pause")
        is_as_it_was = table.is_open and table.people() == before.people()
        is_early = self._world.now < self._paused_at + INTERMISSION - SLACK
        if pause is None and is_as_it_was and is_early and not self._resumed:
            self._fault(table, "a pause ended early, though its player did not resume")

    def _stay_away_alone(self):
        self._left_alone_at = self._left_alone_at or self._world.now
        if self._world.now > self._left_alone_at + LONE_ABSENCE:
            self._party.game.plan = self._party.game.plan._replace(absent=())
            self._report.counts["games that waited for their one player"] += 1

    async def _return(self, table):
        """They count as present only once the table has heard that they are back."""
        game = self._party.game
        for seat, user_id in table.people().items():
            person = self._party.people.index(user_id)
            if person not in game.plan.absent or not table.seats[seat].misses:
                continue
            if not is_away(table, seat):
                absent = tuple(each for each in game.plan.absent if each != person)
                game.plan = game.plan._replace(absent=absent)
                self._report.counts["returns"] += 1
            elif self._whim.random() < RETURNING:
                await self._tap(table, [user_id], "im-back")

    async def _tap(self, table, user_ids, action):
        message, custom_id = self._party.table_message(), f"{action}:{table.id}"
        if not (user_ids and message and custom_id in enabled(message)):
            return False
        for user_id in user_ids:
            await self._party.press(table, user_id, message, custom_id)
        return True

    def _fault(self, table, text):
        self._report.faults.append(f"Table {table.id} ({table.pace}): {text}")
