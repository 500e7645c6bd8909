"""A player's figures in one server, or in DMs."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field
from itertools import groupby, permutations
from operator import add, itemgetter
from typing import NamedTuple

from data.people.players import POOL, placeholders, scope
from data.puzzles.streaks import best_daily_streak, daily_streak
from data.rankings import subtotals
from data.rankings.counting import COUNTED
from data.rankings.finished_game import DAILY_BOARD, EVER, FinishedGame, rated_boards, solo_boards
from data.rankings.leaderboard_order import ALL_TIME
from data.rankings.ratings import STARTING_RATING, reset_after
from data.rankings.subtotals import OWN
from data.storage.database import Brief, Reader, Row, Transaction
from engine.computers import AUTO, LEVELS


@dataclass(frozen=True)
class Tally:
    played: int = 0
    won: int = 0
    drawn: int = 0
    both_lost: int = 0  # in a head-to-head record: the two tied behind a third player

    @property
    def lost(self) -> int:
        return self.played - self.won - self.drawn - self.both_lost


@dataclass(frozen=True)
class GameStats:
    rated: Tally
    unrated: Tally  # with a computer at the table
    rating: int | None
    provisional: bool
    win_streak: int  # rated and unrated games alike
    best_win_streak: int
    # The rating before the first rated game since any reset, and after each.
    rating_series: tuple[int, ...]
    casual: Tally = Tally()  # unrated, between people
    # The levels met, weakest first. A game counts for the strongest computer at its table.
    by_level: dict[str, Tally] = field(default_factory=dict, hash=False)

    @property
    def played(self) -> int:
        return self.rated.played + self.unrated.played + self.casual.played


@dataclass(frozen=True)
class Best:
    score: int
    actions: int


@dataclass(frozen=True)
class Profile:
    """Bests and daily streaks are the player's own, wherever they were earned."""

    games: dict[str, GameStats]  # has both rated games
    solitaires_played: dict[str, int]  # has every solitaire
    bests: dict[str, Best]
    daily_streak: int
    best_daily_streak: int
    dailies_played: int = 0  # here, whether solved or not


class _Kind(NamedTuple):
    """What a game is tallied by. A long career has only a few dozen of these."""

    is_rated: bool
    won: int
    drawn: int
    ranked: int
    casual: int
    computer_level: str | None


@dataclass
class _Career:
    """A player's games on one board. If its fields change, a migration must empty `subtotals`."""

    kinds: list[tuple[_Kind, int]] = field(default_factory=list)  # each with its number of games
    ratings: list[int] = field(default_factory=list)  # after each rated game
    run: int = 0
    best_run: int = 0

    def add(self, rows: Sequence[Row]) -> None:
        kinds = Counter(dict(self.kinds))
        for _, rating, *kind in rows:
            kinds[each := _Kind(rating is not None, *kind)] += 1
            if rating is not None:
                self.ratings.append(rating)
            self.run = self.run + 1 if each.won else 0
            self.best_run = max(self.best_run, self.run)
        self.kinds = list(kinds.items())

    @property
    def played(self) -> int:
        return sum(games for _, games in self.kinds)


_OWN = f"FROM results WHERE user_id = ? AND guild_id = ? AND {COUNTED}"


async def load(reader: Reader, guild_id: int | None, user_id: int, today: int) -> Profile:
    whose = user_id, scope(guild_id)
    careers = defaultdict(_Career, await _careers(reader, *whose))
    since = await reset_after(reader, scope(guild_id), user_id)
    return Profile(
        games={
            game: await _stats(reader, whose, game, careers[game], since) for game in rated_boards()
        },
        solitaires_played={solo: careers[solo].played for solo in solo_boards()},
        bests=await _bests(reader, user_id),
        daily_streak=await daily_streak(reader, user_id, today),
        best_daily_streak=await best_daily_streak(reader, user_id),
        dailies_played=careers[DAILY_BOARD].played,
    )


async def _careers(reader: Reader, user_id: int, guild_id: int) -> dict[str, _Career]:
    up_to, stored = await subtotals.load(reader, (user_id, guild_id, OWN), dict[str, _Career], EVER)
    rows = await reader.rows(
        f"SELECT board, rating_after, {', '.join(_Kind._fields[1:])} {_OWN} AND finished_at > ?"
        " ORDER BY finished_at, table_id",
        *(user_id, guild_id, up_to),
    )
    careers = stored or {}
    for board, later in groupby(sorted(rows, key=itemgetter(0)), itemgetter(0)):
        careers.setdefault(board, _Career()).add(list(later))
    return careers


async def record_against(
    reader: Reader, guild_id: int | None, user_id: int, other_id: int, until: float = EVER
) -> dict[str, Tally]:
    """The head-to-head record in each rated game. Finishing above the other is a win.

    Games across servers are left out, or they would reveal the account behind a stranger's name.
    """
    key = user_id, scope(guild_id), other_id
    up_to, stored = await subtotals.load(reader, key, dict[str, Tally], until)
    # Go through the games of whoever has had fewer since.
    fewer_games = other_id if await subtotals.behind(reader, [(key, user_id)]) else user_id
    rows = await reader.rows(
        "SELECT mine.board, COUNT(*),"
        " COUNT(*) FILTER (WHERE mine.place < theirs.place),"
        " COUNT(*) FILTER (WHERE mine.place = theirs.place AND mine.drawn = 1),"
        " COUNT(*) FILTER (WHERE mine.place = theirs.place AND mine.drawn = 0)"
        " FROM results mine"
        " JOIN results theirs ON theirs.table_id = mine.table_id AND theirs.seat <> mine.seat"
        " WHERE mine.table_id IN (SELECT table_id FROM results WHERE user_id = ? AND guild_id = ?"
        " AND finished_at > ? AND finished_at <= ?)"
        # "+ 0" keeps SQLite to those games.
        " AND mine.user_id + 0 = ? AND theirs.user_id + 0 = ?"
        " AND mine.voided = 0 AND mine.ruling IS NULL AND theirs.ruling IS NULL"
        f" AND NOT (mine.guild_id = {POOL} AND mine.ranked = 1) AND mine.pooled = 0"
        " GROUP BY mine.board",
        *(fewer_games, scope(guild_id), up_to, until, user_id, other_id),
    )
    record = dict.fromkeys(rated_boards(), Tally()) | (stored or {})
    for board, *later in rows:
        record[board] = Tally(*map(add, astuple(record.get(board, Tally())), later))
    return record


async def keep_subtotals(tx: Transaction, game: FinishedGame) -> None:
    """For a game whose results were just stored, and whose players are locked."""
    guild_id = scope(game.guild_id)
    people = [each.user_id for each in game.finishers if each.user_id is not None]
    keys = [(each, guild_id, OWN) for each in people]
    if len(people) == len(game.finishers) == 2 and not game.pooled:
        keys += [(one, guild_id, other) for one, other in permutations(people)]
    asked = [(key, each) for key in keys for each in (key[0], key[2]) if each != OWN]
    # A record between two is quick to read as long as either has had few games since.
    recent_enough = {key for key, _ in set(asked) - await subtotals.behind(tx, asked)}
    for key in (each for each in keys if each not in recent_enough):
        user_id, _, other_id = key
        if await tx.rows("SELECT 1 FROM recounts WHERE guild_id = ? AND pending = 1", guild_id):
            return
        subtotal = await (
            _careers(tx, user_id, guild_id)
            if other_id == OWN
            else record_against(tx, guild_id, user_id, other_id)
        )
        await subtotals.save(tx, key, game.finished_at, subtotal)


async def servers_of(reader: Reader, user_id: int, most: int) -> dict[int, int]:
    """How many games they finished in each server, the one where they played last first."""
    found: list[tuple[float, int]] = []
    guild_id = POOL
    # From one server to the next along the index, without reading the games between.
    while rows := await reader.rows(
        Brief(
            f"SELECT guild_id, (SELECT finished_at FROM results WHERE user_id = ? AND {COUNTED}"
            " AND guild_id = later.guild_id ORDER BY finished_at DESC LIMIT 1)"
            " FROM results later WHERE user_id = ? AND guild_id > ? ORDER BY guild_id LIMIT 1"
        ),
        *(user_id, user_id, guild_id),
    ):
        [(guild_id, latest)] = rows
        if latest is not None:
            found.append((latest, guild_id))
    return {
        each: sum(career.played for career in (await _careers(reader, user_id, each)).values())
        for _, each in sorted(found, reverse=True)[:most]
    }


async def _bests(reader: Reader, user_id: int) -> dict[str, Best]:
    rows = await reader.rows(
        "SELECT board, score, actions FROM standings WHERE user_id = ? AND period = ?"
        f" AND board IN ({placeholders(solo_boards())}) ORDER BY sort_key DESC",
        user_id,
        ALL_TIME,
        *solo_boards(),
    )
    return {board: Best(score, actions) for board, score, actions in rows}  # the best comes last


async def _stats(
    reader: Reader, whose: tuple[int, int], game: str, career: _Career, since: float
) -> GameStats:
    """Ratings up to `since` have been reset."""
    rated = career.ratings
    series, provisional = (
        await _since_reset(reader, whose, game, rated, since) if rated else ((), True)
    )
    rated_kinds = {kind: games for kind, games in career.kinds if kind.is_rated}
    others = {kind: games for kind, games in career.kinds if not kind.is_rated}
    return GameStats(
        rated=_tally(rated_kinds),
        unrated=_tally({k: n for k, n in others.items() if not (k.ranked or k.casual)}),
        casual=_tally({k: n for k, n in others.items() if k.casual}),
        by_level={
            level: _tally(met)
            for level in (*LEVELS, AUTO)
            if (met := {k: n for k, n in others.items() if k.computer_level == level})
        },
        rating=series[-1] if series else STARTING_RATING if rated else None,
        provisional=provisional,
        win_streak=career.run,
        best_win_streak=career.best_run,
        rating_series=series,
    )


async def _since_reset(
    reader: Reader, whose: tuple[int, int], game: str, rated: Sequence[int], since: float
) -> tuple[tuple[int, ...], bool]:
    """The rating after each game, and whether it is still provisional."""
    games = f"{_OWN} AND board = ? AND rating_after IS NOT NULL AND finished_at"
    current = f"{games} > ? ORDER BY finished_at"
    [(before_reset, start, provisional)] = await reader.rows(
        f"SELECT (SELECT COUNT(*) {games} <= ?),"
        f" (SELECT rating_before {current}, table_id LIMIT 1),"
        f" (SELECT provisional {current} DESC, table_id DESC LIMIT 1)",
        *(*whose, game, max(since, -EVER)) * 3,
    )
    if start is None:
        return (), True
    return (start, *rated[before_reset:]), bool(provisional)


def _tally(kinds: Mapping[_Kind, int]) -> Tally:
    won = sum(games for kind, games in kinds.items() if kind.won)
    drawn = sum(games for kind, games in kinds.items() if kind.drawn)
    return Tally(sum(kinds.values()), won, drawn)
