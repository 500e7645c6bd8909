"""Seeing one tournament through a long run: its people, their mishaps, and what must hold."""

from collections import Counter
from typing import NamedTuple

from data.catalogue import catalogue
from data.tournaments.model import Presence, Stage
from engine.tournaments.crosstable import ARENA, FORMATS, SWISS
from tests.reliability import audit, tournament_audit
from tests.reliability.watcher import AFTERMATH, GRACE, LONGEST_GAME, LONGEST_UNSHOWN, OVERDUE
from tests.strict_discord.field import Field
from tests.strict_discord.party import ASK_AGAIN, Party, Plan
from tests.support.postgres import Cluster

MISHAPS = ("thread deleted", "entrant erased", "late entry", "withdrawal", "return")
CLUMSY = 0.1
_ERASED = catalogue()("privacy-erased")


class NightPlan(NamedTuple):
    options: dict
    people: int
    no_shows: int = 0  # the first so many never move
    mishaps: tuple[tuple[int, str], ...] = ()  # each after so many seconds of play
    threads: bool = True
    patience: int = 6  # moves, after which the people at most tables resign one by one
    break_minutes: int = 0  # which the organiser sets in the form


def any_night(chance):
    format, game = chance.choice(FORMATS), chance.choice(("chromeld", "chromawerks"))
    people = chance.randint(3, 9)
    options = {"game": game, "format": format, "pace": "fast", "minutes": chance.choice((1, 2, 3))}
    options |= {"rounds": 2} if format == SWISS else {}
    options |= {"limit": chance.choice((2, 3, 10))} if game == "chromawerks" else {}
    options |= {"computers": chance.randint(1, 2), "level": "easy"} if chance.random() < 0.3 else {}
    options |= {"starts_in": "2m"} if chance.random() < 0.15 else {}
    mishaps = sorted((chance.randint(0, 40), each) for each in MISHAPS if chance.random() < 0.6)
    no_shows = chance.choice((0, 1, 1, 2))
    plan = NightPlan(options, people, no_shows, tuple(mishaps), chance.random() < 0.8)
    return plan._replace(break_minutes=int(format != ARENA and chance.random() < 0.4))


def with_database(run):
    """Turns the command line's `--two-processes` into a database that they can share."""

    async def running(folder, *, two_processes, **options):
        if not two_processes:
            return await run(folder, **options)
        with Cluster() as cluster:
            return await run(folder, database=cluster.fresh_database(), **options)

    return running


class Night:
    def __init__(self, world, plan, report, *, shard=0, field=None):
        self._world, self._plan, self._report = world, plan, report
        self.shard = shard
        self.field = field or Field(world, world.create_guild(shard), plan.people)
        if not plan.threads:
            self.field.forbid_threads()
        self.tournament = None
        self.left_behind = []  # once it is over: messages that still look live
        self.calm_since = world.now  # the end of the last outage or kill
        self._mishaps, self._steps_of_play = list(plan.mishaps), 0
        self._parties = {}  # by table
        self._erasing = {}  # each person's latest /privacy
        self._steps, self._idle_since = 0, world.now

    async def step(self):
        """Check what is stored, and let everyone tap once. False once all is over and shown."""
        world, before = self._world, self.tournament
        self.tournament = tournament = await self.field.tournament()
        self._steps += 1
        if tournament is None or tournament.stage is Stage.SIGN_UP:
            starts = await self._set_break(tournament) and "starts_in" not in self._plan.options
            await self.field.sign_up(self._plan.options, start=starts)
        if tournament is None:
            return self._goes_on(self._steps > LONGEST_UNSHOWN and "it never opens")
        tables = await tournament_audit.tables_of(world.db, tournament, only_open=True)
        tables = [table for table in tables if table.is_open]
        self._note(tournament_audit.rewritten_history(before or tournament, tournament))
        self._note(tournament_audit.break_faults(before or tournament, tournament, world.now))
        if tournament.in_break and not (before and before.in_break):
            self._report.counts["breaks"] += 1
        if tables or tournament.in_break or (before and before.matches != tournament.matches):
            self._idle_since = world.now
        if tournament.stage is Stage.RUNNING:
            await self._have_mishaps(tournament, tables)
        erasing = await self._erase()
        await self._play(tables)
        if tournament.is_open or tables or erasing or tournament.unshown:
            return self._goes_on(self._stuck(tournament, tables))
        if world.now < max(self._idle_since, tournament.changed_at, self.calm_since) + GRACE:
            return True
        await self._conclude(tournament)
        return False

    async def _set_break(self, tournament):
        """True once it is set."""
        field, minutes = self.field, self._plan.break_minutes
        if tournament is None or tournament.break_minutes == minutes:
            return tournament is not None
        if (messages := field.messages()) and field.is_time_to(field.organiser, "form", ASK_AGAIN):
            form_id, chosen = f"event-edit:{tournament.id}:more:", {"break": str(minutes)}
            await self._world.discord.submit(field.organiser, messages[-1], form_id, chosen)
        return False

    def is_about_to_turn(self):
        """Whether the next second may well start it, give it a result, or end a round."""
        tournament = self.tournament
        if tournament is None or not tournament.is_open:
            return False
        if tournament.stage is Stage.SIGN_UP and not tournament.timed:
            return True
        parties = (self._parties.get(live.table_id) for live in tournament.live)
        resigning = any(party and party.game.resigning for party in parties)
        return resigning or tournament.deadline <= self._world.now + 1

    def _note(self, faults):
        what = "{game} {format}".format(**self._plan.options)
        named = (f"Tournament {self.field.tournament_id} ({what}): {fault}" for fault in faults)
        self._report.faults += [
            each for each in dict.fromkeys(named) if each not in self._report.faults
        ]

    def _goes_on(self, stuck):
        self._note([f"stuck: {stuck}"] if stuck else [])
        return not stuck

    def _stuck(self, tournament, tables):
        def overdue(time, by=OVERDUE + AFTERMATH):
            return time is not None and self._world.now > max(time, self.calm_since) + by

        present = [each for each in tournament.entrants if each.presence is Presence.IN]
        should_pair = tournament.stage is Stage.RUNNING and (
            tournament.format != ARENA or len(present) > 1
        )
        reasons = {
            "it never ends": self._steps > LONGEST_GAME,
            "its deadline has passed": overdue(tournament.deadline),
            "nobody is playing": should_pair
            and overdue(max(self._idle_since, tournament.changed_at)),
            "it is not shown": tournament.unshown
            and overdue(tournament.changed_at, LONGEST_UNSHOWN),
            "a table's deadline has passed": any(overdue(table.due_at) for table in tables),
            "a table is not shown": any(
                table.held and overdue(table.changed_at, LONGEST_UNSHOWN) for table in tables
            ),
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    async def _play(self, tables):
        world, seated = self._world, Counter(u for table in tables for u in table.people().values())
        if self.tournament.format != ARENA and max(seated.values(), default=0) > 1:
            self._note(["someone sits at two tables"])
        for table in tables:
            if table.held or (table.people() and tournament_audit.is_unplayed(table)):
                self._note(tournament_audit.early_clock(world.discord, table))
            if (
                table.held
                or not table.people()
                or table.channel_id not in world.discord.backend.channels
            ):
                continue
            if table.id not in self._parties:
                self._parties[table.id] = self._party_at(table)
            await self._parties[table.id].act(table)

    def _party_at(self, table):
        people, plan, field = list(table.people().values()), self._plan, self.field
        party = _Seated(
            self._world, field.guild_id, channel_id=table.channel_id, people=people, clumsy=CLUMSY
        )
        party.away = {*field.people[: plan.no_shows]}
        party.gives_up = self._world.chance.random() < 0.6
        party.begin(Plan("", {}, len(people), patience=plan.patience))
        party.game.table_id = table.id
        return party

    async def _have_mishaps(self, tournament, tables):
        self._steps_of_play += 1
        for after, mishap in self._mishaps:
            # One that can happen to nobody yet, as before the first thread is made, waits.
            if after < self._steps_of_play and await self._befall(mishap, tournament, tables):
                self._mishaps.remove((after, mishap))
                self._report.counts[f"mishaps: {mishap}"] += 1
                return

    async def _befall(self, mishap, tournament, tables):
        """False if there is nobody to whom it could happen."""
        world, field = self._world, self.field
        if mishap == "late entry":
            await field.press(field.add_person(), "event-join")
            return True
        if mishap == "thread deleted":
            threads = [table.channel_id for table in tables if table.parent_id]
            if threads:
                world.discord.backend.delete_channel(world.chance.choice(threads))
            return bool(threads)
        people = [
            each.user_id
            for each in tournament.entrants
            if each.user_id and each.user_id not in self._erasing
            if (each.presence is Presence.IN) != (mishap == "return")
        ]
        if people and mishap == "entrant erased":
            self._erasing[world.chance.choice(people)] = None
        elif people:
            action = "event-join" if mishap == "return" else "event-withdraw"
            await field.press(world.chance.choice(people), action)
        return bool(people)

    async def _erase(self):
        """They ask until they have been told that it is done. True while someone is still at it."""
        discord, field, busy = self._world.discord, self.field, False
        for user_id, asked in self._erasing.items():
            answer = asked and discord.backend.messages[field.channel_id].get(asked.message_id)
            if answer and not answer.components and answer.content.startswith(_ERASED):
                continue
            busy = True
            if answer and answer.components and field.is_time_to(user_id, "erase", ASK_AGAIN):
                await discord.press(user_id, answer, "privacy-erase")
            elif not (answer and answer.components) and field.is_time_to(user_id, "ask", ASK_AGAIN):
                self._erasing[user_id] = await discord.command(
                    user_id, field.channel_id, "privacy", {}
                )
        return busy

    async def _conclude(self, tournament):
        world, counts = self._world, self._report.counts
        tables = await tournament_audit.tables_of(world.db, tournament)
        messages = self.field.messages()
        self._note(
            tournament_audit.pairing_faults(tournament)
            + tournament_audit.result_faults(tournament, tables)
        )
        self._note(await tournament_audit.podium_faults(world.db, tournament))
        if not await tournament_audit.is_shown(world, tournament, messages):
            self._note([f"its message is outdated: {[each.content for each in messages]}"])
        podiums = sum("🏆" in each.content for each in messages)
        if podiums != (tournament.stage is Stage.FINISHED):
            self._note([f"it shows {podiums} podiums"])
        if (told := len(self.field.winners_lines())) != (tournament.stage is Stage.FINISHED):
            self._note([f"its winners are announced {told} times"])
        for user_id in self._erasing:
            self._note(await tournament_audit.traces_of(world.db, user_id))
        for table in tables:
            party = self._parties.get(table.id)
            acknowledged = party.game.acknowledged(world.discord) if party else ()
            self._report.faults += await audit.stored_faults(world.db, table, acknowledged)
            counts[f"tables {table.closed_because or table.status}"] += 1
            counts["moves stored"] += table.move_count
            counts.update(party.counts if party else {})
        self.left_behind = tournament_audit.still_offering_moves(world.discord, tables)
        counts["messages left looking live"] += len(self.left_behind)
        counts["tournaments"] += 1
        counts[f"tournaments {tournament.cancelled_because or tournament.stage}"] += 1
        counts[f"tournaments of {tournament.game} {tournament.format}"] += 1
        counts["no-shows withdrawn"] += sum(
            e.presence is Presence.NO_SHOW for e in tournament.entrants
        )
        counts["leftover tournament messages"] += max(0, len(messages) - 1)


class _Seated(Party):
    away, gives_up = frozenset(), False

    async def act(self, table):
        mover = table.seats[table.turn].user_id
        if self.gives_up and mover in self.people:
            self.game.plan = self.game.plan._replace(quitter=self.people.index(mover))
        return await super().act(table)

    def is_present(self, table, user_id):
        return user_id not in self.away
