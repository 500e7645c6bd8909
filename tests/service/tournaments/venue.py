"""The real service on a real database, with a clock that the test moves and no Discord."""

from dataclasses import replace

from data.scheduler import schedule
from data.scheduler.scope import EVERYWHERE
from data.tournaments.tournament_schedule import TournamentClocks
from engine.tournaments.standings import standings
from service.tables import lobby, play
from service.tables.deadlines import Deadlines
from service.tables.table_changes import Tables
from service.tournaments import editing, setting_up
from service.tournaments.director import Director
from service.tournaments.organising import Organiser
from service.tournaments.rounds import ARENA_REST
from service.tournaments.tournament_changes import Tournaments
from service.workers.pool import Workers

GUILD, CHANNEL = 77, 88
BOSS = Organiser(9000)


def person(number):
    return lobby.Player(100 + number, f"P{number}")


class Venue:
    def __init__(self, db):
        self.db, self.time = db, 1_800_000_000.0
        self.tables = Tables.without_bot(db, lambda: self.time, computer_pause=1.0)
        self.tournaments = Tournaments(self.tables)
        self.workers = Workers(1)
        self.director = self.another_director()
        self.shows_tables = True
        self.id = None

    def another_director(self):
        return Director(self.tournaments, lambda each: None)

    async def open(
        self, format, people=0, game="chromawerks", options=(), starts_in=None, **settings
    ):
        where = lobby.Venue(GUILD, CHANNEL)
        tournament = setting_up.new_tournament(
            game, format, where, BOSS.user_id, dict(options), self.time, **settings
        )
        if starts_in is not None:
            timed = editing.with_start(tournament, self.time + starts_in, self.time)
            tournament = replace(timed, times_moved=0)
        self.id = (await self.tournaments.open(tournament)).id
        for number in range(people):
            await self.tournaments.join(self.id, person(number))
        return await self.tournament()

    async def start(self, *args, **settings):
        await self.open(*args, **settings)
        await self.tournaments.start(self.id, BOSS)
        return await self.settle()

    async def tournament(self):
        return await self.tournaments.get(self.id)

    async def live(self):
        return [await self.tables.get(each.table_id) for each in (await self.tournament()).live]

    async def settle(self):
        """Do all that is due, as the scheduler and the publisher would."""
        while await self._step():
            pass
        return await self.tournament() if self.id else None

    async def _step(self):
        now, until = self.time, self.time + 30
        jobs = await self.db.write(lambda tx: self.director.claim(tx, now, until, 9, EVERYWHERE))
        for job in jobs:
            await self.director.handle(job)
        for (table_id,) in await self.db.rows("SELECT id FROM tables WHERE is_open = 1"):
            if self.shows_tables:
                await self.tables.change(await self.tables.get(table_id), play.start_clock)
        due = await self.db.write(lambda tx: schedule.claim_turns(tx, now, until, 99, EVERYWHERE))
        for table_id in due:
            await Deadlines(self.tables, self.workers).handle(table_id)
        return bool(jobs or due)

    async def wait(self, seconds):
        end = self.time + seconds
        while self.time < end:
            [(first,)] = await self.db.rows(
                "SELECT MIN(due_at) FROM"
                " (SELECT due_at FROM tables UNION ALL SELECT due_at FROM events) AS times"
            )
            self.time = max(self.time, min(first or end, end))
            await self.settle()
        return await self.settle()

    async def outage(self, seconds):
        since, self.time = self.time, self.time + seconds

        async def give_back(tx):
            await schedule.credit_downtime(tx, since, self.time)
            await TournamentClocks().credit(tx, "1 = 1", since, self.time)

        await self.db.write(give_back)
        return await self.settle()

    async def move(self, table):
        rules, seat = table.rules, table.turn
        chosen = rules.plain_move(rules.view(table.state, seat))
        user_id = table.seats[seat].user_id
        return await self.tables.change(table, play.move, user_id, chosen, table.move_count)

    async def win(self, table, seat=0):
        """The others resign."""
        for number, user_id in table.people().items():
            if number != seat:
                table = await self.tables.change(table, play.give_up, user_id)
        return table

    async def play_round(self):
        """The lowest user id wins at each table."""
        for table in await self.live():
            people = table.people()
            await self.win(table, min(people, key=people.get))
        return await self.rest()

    async def rest(self):
        """Until an arena may pair those who have just finished."""
        tournament = await self.settle()
        return await self.wait(ARENA_REST) if tournament.resting else tournament

    async def draw(self, table):
        """Play out a short duel by moves that leave both with as many blocks."""
        rules = table.rules
        while table.is_open:
            seat = table.turn
            chosen = min(
                rules.legal_moves(table.state, seat),
                key=lambda move: _gap(rules, rules.apply(table.state, seat, move)[0]),
            )
            user_id = table.seats[seat].user_id
            table = await self.tables.change(table, play.move, user_id, chosen, table.move_count)
        assert table.outcome.winner is None

    async def close(self, table, reason):
        await self.tables.close_all([table], reason)
        return await self.settle()

    async def presence(self, user_id):
        return (await self.tournament()).entrant_of(user_id).presence

    async def points(self):
        """By user id."""
        tournament = await self.tournament()
        return {
            tournament.by_number[s.entrant].user_id: s.points
            for s in standings(tournament.crosstable)
        }


def _gap(rules, state):
    return abs(rules.progress(state, 0) - rules.progress(state, 1))
