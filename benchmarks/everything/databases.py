"""A bot's past, made up in bulk: ending each game in turn would take an hour.

One server, HOME, has a fifth of all games. Its veteran is the one who taps. Only the veteran's
finished games have their tables and moves; the others' are results alone.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple
from datetime import UTC, datetime
from itertools import product
from random import Random
from typing import Any, NamedTuple

from benchmarks.filling import Spot, fill, of_both_games
from data.durations import DAY
from data.people.players import POOL, placeholders
from data.rankings.finished_game import DAILY_BOARD, PUZZLE_BOARD, solo_boards
from data.rankings.leaderboard_order import ALL_TIME, Standing, sort_key
from data.rankings.month_points import month_of
from data.rankings.ratings import ESTABLISHED_AFTER, STARTING_RATING, Skill
from data.rankings.standings import count_in_tiers
from data.storage.connect import open_database
from data.storage.database import Transaction, Value
from data.tables.bodies import write_body
from data.tables.model import Table
from data.tournaments import tournament_queries
from data.tournaments.model import Entrant, Tournament
from engine import computers
from engine.games import GAMES
from engine.tournaments.crosstable import Match
from service.tables import lobby, play

NOW = datetime(2026, 1, 25, 10, tzinfo=UTC).timestamp()  # late in a month, whose board is full
HOME = 2**58
VETERAN, RIVAL = 2**57, 2**57 + 1  # the first two of HOME's players
CHANNELS = range(HOME - 20, HOME)  # where HOME's other tables stand
_CAREER = 730 * DAY
_PLAYERS_ELSEWHERE = 20  # in each other server
_SIGMA = 2.5


class Size(NamedTuple):
    results: int
    servers: int
    veterans_games: int
    players: int  # in HOME, and as many across servers
    open_tables: int  # in HOME; each other server has one
    tournaments: int  # finished in HOME, all with the veteran; each other server has one
    days: int  # of the veteran's daily puzzles, and entries in HOME's moderation log


# The small one just fills each list's first pages, so that both draw as many lines.
SMALL = Size(1000, 2, 60, 30, 30, 30, 30)
LARGE = Size(1_000_000, 2000, 10_000, 20_000, 400, 300, 700)
TENTH = Size._make(each // 10 for each in LARGE)


class _Game(NamedTuple):
    id: int
    guild_id: int
    board: str
    user_ids: tuple[int, int | None]  # None is the computer
    winner: int
    finished_at: float


async def make(path: str, size: Size, seed: int) -> None:
    """As a SQLite file."""
    chance = Random(seed)
    games = list(_games(size, chance))

    async def store(tx: Transaction) -> None:
        # An index is made several times quicker in one go than row by row.
        await tx.execute(f"PRAGMA cache_size = {-(2**19)}")  # in kB
        indexes = await tx.rows(
            "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"
        )
        for name, _ in indexes:
            await tx.execute(f"DROP INDEX {name}")
        lines = await _store_results(tx, games, chance)
        await _store_boards(tx, lines | dict(_lines_alone(size, chance)), chance)
        await _store_tables(tx, [game for game in games if game.user_ids[0] == VETERAN], chance)
        await _store_tournaments(tx, size)
        await _store_days(tx, size)
        for _, sql in indexes:
            await tx.execute(sql)

    db = await open_database(path)
    try:
        await db.write(store)
        await fill(db, of_both_games(_open_spots(size)))
    finally:
        await db.close()


async def analyse(url: str) -> None:
    """What PostgreSQL's autovacuum does within a minute. It can outlast the bot's own patience."""
    import asyncpg

    connection = await asyncpg.connect(url)
    try:
        await connection.execute("VACUUM ANALYZE")
    finally:
        await connection.close()


def name_of(user_id: int | None) -> str:
    if user_id is None:
        return ""
    return (
        "Ann" if user_id == VETERAN else "Ben" if user_id == RIVAL else f"Player {user_id % 10**6}"
    )


async def _insert(tx: Transaction, into: str, rows: Iterable[Sequence[Value]]) -> None:
    await tx.execute_many(f"INSERT INTO {into} VALUES ({placeholders(into.split(','))})", rows)


def _games(size: Size, chance: Random) -> Iterator[_Game]:
    total, boards = size.results // 2, list(GAMES)
    veterans = set(chance.sample(range(total), size.veterans_games))
    for number in range(total):
        guild_id, first, players, where = HOME, RIVAL + 1, size.players, chance.random()
        if number not in veterans and where < 0.7:
            server = chance.randrange(1, size.servers)
            guild_id, players = HOME + server, _PLAYERS_ELSEWHERE
            first += size.players + server * players
        elif number not in veterans and where < 0.8:
            guild_id = POOL
        one, other = chance.sample(range(first, first + players), 2)
        pair: tuple[int, int | None] = one, other
        if number in veterans:
            pair = VETERAN, chance.choice((None, RIVAL, other, other, other))
        time = NOW - _CAREER * (total - number) / total
        yield _Game(number + 1, guild_id, chance.choice(boards), pair, chance.randrange(2), time)


_Lines = dict[tuple[int, int, str, int], Standing]  # by player, server, board and period


async def _store_results(tx: Transaction, games: Sequence[_Game], chance: Random) -> _Lines:
    """A rating wanders by a few points a game. Only the last two months have a board."""
    figures: dict[tuple[int, int, str, int], tuple[int, int, int]] = {}
    latest: dict[tuple[int, int], float] = {}  # by player and server
    mu = {points: Skill().with_points(points).mu for points in range(2 * STARTING_RATING)}

    def rows() -> Iterator[tuple[Value, ...]]:
        for table_id, guild_id, board, user_ids, winner, time in games:
            rated = None not in user_ids
            months = [month_of(time)] if time > NOW - 55 * DAY else []
            for seat, user_id in enumerate(user_ids):
                won = int(seat == winner)
                step: Sequence[Value] = [None] * 9
                previous = None
                if user_id:
                    previous, latest[user_id, guild_id] = latest.get((user_id, guild_id), 0.0), time
                if rated and user_id:
                    whose = user_id, guild_id, board
                    games_before, _, before = figures.get((*whose, ALL_TIME), _NEWCOMER)
                    pull = (STARTING_RATING - before) // 50
                    after = before + pull + chance.randint(10, 40) * (2 * won - 1)
                    for period in (ALL_TIME, *months):
                        played, wins, _ = figures.get((*whose, period), _NEWCOMER)
                        figures[*whose, period] = played + 1, wins + won, after
                    new = int(games_before + 1 < ESTABLISHED_AFTER)
                    skills = mu[before], _SIGMA, mu[after], _SIGMA
                    step = [before, after, new, 1 - new, *skills, user_id]
                yield (
                    *(table_id, seat, guild_id, user_id, name_of(user_id), board, 2 - won),
                    *(won, won, 0, int(rated), table_id * rated, time, int(guild_id == POOL)),
                    *(None if rated else "normal", *step, previous),
                )

    await _insert(
        tx,
        "results (table_id, seat, guild_id, user_id, name, board, place,"
        " won, outplayed, drawn, ranked, number, finished_at, pooled, computer_level,"
        " rating_before, rating_after, provisional, established,"
        " mu_before, sigma_before, mu_after, sigma_after, alias, previous_at)",
        rows(),
    )
    await _insert(
        tx,
        "ratings (user_id, guild_id, board, mu, sigma, games, established)",
        (
            (*where[:3], mu[rating], _SIGMA, played, int(played >= ESTABLISHED_AFTER))
            for where, (played, _, rating) in figures.items()
            if where[3] == ALL_TIME
        ),
    )
    return {
        where: Standing(played, won, rating, played < ESTABLISHED_AFTER)
        if where[3] == ALL_TIME
        else Standing(played, won, rating, points=won, beaten=won)
        for where, (played, won, rating) in figures.items()
    }


_NEWCOMER = 0, 0, STARTING_RATING


def _lines_alone(
    size: Size, chance: Random
) -> Iterator[tuple[tuple[int, int, str, int], Standing]]:
    """Everyone in HOME has a puzzle rating, and has solved the solitaires and two dailies."""
    today = int(NOW // DAY)
    for user_id in range(VETERAN, VETERAN + size.players):
        rating = round(chance.gauss(STARTING_RATING, 150))
        yield (user_id, HOME, PUZZLE_BOARD, ALL_TIME), Standing(20, 10, rating)
        for board, period in (
            *product(solo_boards(), (ALL_TIME, month_of(NOW), month_of(NOW - 31 * DAY))),
            *product([DAILY_BOARD], (today - 1, today)),
        ):
            score = 0 if board == DAILY_BOARD else chance.randrange(4)
            if (user_id, period) != (VETERAN, today):
                line = Standing(score=score, actions=chance.randint(6, 20))
                yield (user_id, HOME, board, period), line


async def _store_boards(tx: Transaction, lines: _Lines, chance: Random) -> None:
    rows: list[tuple[Any, ...]] = [
        (*where, 1, sort_key(*where[2:], line, NOW - chance.randrange(int(DAY))), *astuple(line))
        for where, line in lines.items()
    ]
    await _insert(
        tx,
        "standings (user_id, guild_id, board, period, listed, sort_key,"
        " played, won, rating, provisional, score, actions, points, beaten)",
        rows,
    )
    await count_in_tiers(tx, joined=((*row[1:4], row[5]) for row in rows), left=())
    members = sorted({where[:2] for where in lines})
    await _insert(tx, "names (user_id, guild_id, name)", ((*m, name_of(m[0])) for m in members))
    # As if Discord had just confirmed them: the simulator does not know them.
    checked = ((*each, NOW + 30 * DAY) for each in members)
    await _insert(tx, "listings (user_id, guild_id, check_after)", checked)


def _played(board: str, with_computer: bool, chance: Random) -> Table:
    """A whole game of the veteran's. Its moves are still unsaved."""
    host, guest = (lobby.Player(each, name_of(each)) for each in (VETERAN, RIVAL))
    table = lobby.new_table(board, lobby.Venue(HOME, CHANNELS[0]), host, {}, level="normal")
    table = lobby.add_computer(table, host.id, 1) if with_computer else lobby.join(table, guest)
    table, choose = lobby.deal(table, chance.getrandbits(64)), computers.player(board, "normal")
    while table.is_open:
        move = choose(table.rules.view(table.state, table.turn), [], chance)
        table = play.computer_move(table, table.turn, str(move))
    return table


async def _store_tables(tx: Transaction, games: Sequence[_Game], chance: Random) -> None:
    """A few real games stand for all of them."""
    real = {kind: _played(*kind, chance) for kind in product(GAMES, (False, True))}
    bodies = {kind: write_body(table) for kind, table in real.items()}
    kinds = {game: (game.board, None in game.user_ids) for game in games}

    def body(game: _Game) -> str:
        guest = game.user_ids[1]
        text = bodies[kinds[game]].replace(str(RIVAL), str(guest))
        return text.replace(f'"{name_of(RIVAL)}"', f'"{name_of(guest)}"')

    await _insert(
        tx,
        "tables (id, guild_id, channel_id, is_open, version, body, changed_at)",
        ((game.id, HOME, CHANNELS[0], 0, 1, body(game), game.finished_at) for game in games),
    )
    await _insert(
        tx,
        "seats (table_id, user_id, is_seated, ended_at)",
        (
            (game.id, user_id, 0, game.finished_at)
            for game in games
            for user_id in game.user_ids
            if user_id
        ),
    )
    await _insert(
        tx,
        "moves (table_id, number, seat, move)",
        (
            (game.id, number, *move)
            for game in games
            for number, move in enumerate(real[kinds[game]].unsaved_moves)
        ),
    )


async def _store_tournaments(tx: Transaction, size: Size) -> None:
    """Knockouts of two, of which the veteran won every other."""
    servers = [HOME] * size.tournaments + [HOME + n for n in range(1, size.servers)]
    for number, guild_id in enumerate(servers):
        first = VETERAN if guild_id == HOME else RIVAL + 2
        people = (first, RIVAL + 1)[:: 1 if number % 2 else -1]
        time = NOW - _CAREER * (number % size.tournaments + 1) / size.tournaments
        tournament = Tournament(
            *(size.results + number, guild_id, CHANNELS[0], "knockout", "chromawerks"),
            name=f"Cup {number}",
            organiser_id=first,
            entrants=tuple(Entrant(n, each, name_of(each)) for n, each in enumerate(people)),
            matches=(Match(1, 0, (0, 1), (0,)),),
            opened_at=time,
            changed_at=time + 3600,
        )
        await tournament_queries.insert(tx, tournament.with_podium(), 0, None)
    await tx.execute("UPDATE events SET due_at = NULL")


async def _store_days(tx: Transaction, size: Size) -> None:
    """Each day the veteran solved the puzzle, and barred someone for an hour."""
    days = list(enumerate(range(int(NOW // DAY) - size.days, int(NOW // DAY)), 1))
    await _insert(tx, "daily_solves (user_id, day, streak)", ((VETERAN, d, n) for n, d in days))
    await _insert(
        tx,
        "moderation_log (id, guild_id, kind, target, number, user_id, moderator_id,"
        " done_at, ends_at, pending, erased)",
        (
            (n, HOME, "bar", RIVAL + 1, n, RIVAL + 1, VETERAN, day * DAY, day * DAY + 3600, 0, 0)
            for n, day in days
        ),
    )


def _open_spots(size: Size) -> Iterator[Spot]:
    places = [(HOME, CHANNELS[n % len(CHANNELS)]) for n in range(size.open_tables)]
    places += [(HOME + n, 2 * HOME + n) for n in range(1, size.servers)]
    for number, place in enumerate(places):
        yield Spot(*place, (VETERAN - 2 * number - 1, VETERAN - 2 * number - 2))
