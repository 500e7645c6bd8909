"""Stores a finished game's results, ratings, board lines and streaks, and reads results back."""

from collections.abc import Collection, Container, Mapping
from dataclasses import replace

from data.people import players
from data.puzzles import streaks
from data.rankings import climbs, counting, listing, month_points, profiles, ratings, standings
from data.rankings.finished_game import EVER, FinishedGame, rated_boards
from data.rankings.month_points import Score, month_of
from data.rankings.ratings import RatingChange, RatingStep
from data.storage.database import Brief, Reader, Transaction, Value
from data.storage.reading import value_for_each


async def record(tx: Transaction, game: FinishedGame) -> None:
    """Idempotent: recording a game again changes nothing."""
    people = {each.user_id: each for each in game.finishers if each.user_id is not None}
    guild_id, rated = players.scope(game.guild_id), game.ranked and game.board in rated_boards()
    if rated:
        await ratings.lock_server(tx, guild_id)
    await players.lock(tx, people)
    if await tx.rows("SELECT 1 FROM results WHERE table_id = ?", game.table_id):
        return
    previous = await _latest_finishes(tx, guild_id, people)
    if (latest := max(previous.values(), default=-EVER)) >= game.finished_at:
        game = replace(game, finished_at=latest + 0.001)  # the clock was set back
    rulings = await counting.rulings_on(tx, game) if game.board in rated_boards() else {}
    steps = await ratings.rate(tx, game, rulings) if rated else {}
    number = await _next_number(tx, guild_id) if rated else 0
    month = month_of(game.finished_at)
    has_points = rated and month >= await month_points.first_month(tx)
    aliases = await month_points.aliases_of(tx, guild_id, people, month) if has_points else {}
    await _insert_results(tx, game, number, rulings, steps, aliases, previous)
    await profiles.keep_subtotals(tx, game)
    # The pool's board must not show a name that was used among friends or alone.
    # Nor a username, which would tell a stranger who is behind the name.
    in_a_server = game.guild_id is not None
    renames = rated or in_a_server
    await tx.execute_many(
        "INSERT INTO names (user_id, guild_id, name, username) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (user_id, guild_id) DO "
        + (
            "UPDATE SET name = excluded.name, username = excluded.username"
            if renames
            else "NOTHING"
        ),
        [
            (user_id, guild_id, each.name, each.username if in_a_server else "")
            for user_id, each in people.items()
        ],
    )
    if not (rated or (game.ranked and game.score is not None)):
        return
    changes = {seat: step.change for seat, step in steps.items()}
    scores = await _month_scores(tx, game, steps) if has_points else {}
    listed = await listing.listed_among(tx, guild_id, people)
    async with climbs.noted(tx, game):
        await standings.add_game(tx, game, changes, scores, listed)
    if game.day is not None:
        for user_id in people:
            await streaks.add_solve(tx, user_id, game.day)


async def _month_scores(
    tx: Transaction, game: FinishedGame, rated_seats: Container[int]
) -> dict[int, Score]:
    """By seat, once the game's results are stored."""
    guild_id, month, scores = players.scope(game.guild_id), month_of(game.finished_at), {}
    for each in game.finishers:
        if each.user_id is not None and each.seat in rated_seats:
            whose = guild_id, game.board, each.user_id, month
            scores[each.seat], scoreless = await month_points.tally(tx, *whose)
            await month_points.mark_scoreless(tx, scoreless & {game.table_id})
    return scores


async def _latest_finishes(
    tx: Transaction, guild_id: int, user_ids: Collection[int]
) -> dict[int, float]:
    """When each player's latest game in the server finished, or 0."""
    times = await value_for_each(
        tx,
        # With MAX, PostgreSQL's stored plan reads the whole career.
        "SELECT finished_at FROM results WHERE user_id = ? AND guild_id = ?"
        " ORDER BY finished_at DESC LIMIT 1",
        [(user_id, guild_id) for user_id in user_ids],
    )
    return {user_id: time or 0.0 for user_id, time in zip(user_ids, times, strict=True)}


async def _next_number(tx: Transaction, guild_id: int) -> int:
    sql = (
        "SELECT number FROM results WHERE guild_id = ? AND ranked = 1 ORDER BY number DESC LIMIT 1"
    )
    return 1 + next((int(last) for (last,) in await tx.rows(sql, guild_id)), 0)


async def _insert_results(
    tx: Transaction,
    game: FinishedGame,
    number: int,
    rulings: Mapping[int, str],
    steps: Mapping[int, RatingStep],
    aliases: Mapping[int, int],
    previous: Mapping[int, float],
) -> None:
    rows = [
        (
            *(game.table_id, players.scope(game.guild_id), game.board, game.drawn, game.ranked),
            *(game.casual, number, game.finished_at, game.score, game.actions, game.day),
            *(game.computer_level, game.pooled, aliases.get(each.user_id or 0)),
            *(each.seat, each.user_id, each.name, each.place, each.won),
            previous.get(each.user_id or 0),
            len(game.finishers) - 1 if each.won and game.played_out else 0,
            *(each.departure, rulings.get(each.seat), *_figures(steps.get(each.seat))),
        )
        for each in game.finishers
    ]
    await tx.execute_many(
        "INSERT INTO results (table_id, guild_id, board, drawn, ranked,"
        " casual, number, finished_at, score, actions, day, computer_level, pooled, alias,"
        " seat, user_id, name, place, won, previous_at, outplayed,"
        " departure, ruling, rating_before, rating_after, provisional,"
        " mu_before, sigma_before, mu_after, sigma_after, established)"
        f" VALUES ({players.placeholders(rows[0])})",
        rows,
    )


def _figures(step: RatingStep | None) -> tuple[Value, ...]:
    if step is None:
        return (None,) * 8
    before, after, established = step
    return (before.points, after.points, not established, *before, *after, established)


async def rating_changes(reader: Reader, table_id: int) -> dict[int, RatingChange]:
    """By seat, for the seats that were rated."""
    rows = await reader.rows(
        "SELECT seat, rating_before, rating_after, provisional, ruling, scoreless FROM results"
        " WHERE table_id = ? AND rating_after IS NOT NULL",
        table_id,
    )
    return {
        seat: RatingChange(before, after, bool(provisional), ruling, bool(scoreless))
        for seat, before, after, provisional, ruling, scoreless in rows
    }


async def is_voided(reader: Reader, table_id: int) -> bool:
    sql = Brief("SELECT 1 FROM results WHERE table_id = ? AND voided = 1")
    return bool(await reader.rows(sql, table_id))


async def players_at(reader: Reader, table_id: int) -> list[int]:
    """0 stands for a computer, or someone who erased their data."""
    rows = await reader.rows("SELECT user_id FROM results WHERE table_id = ?", table_id)
    return [user_id or 0 for (user_id,) in rows]


async def month_on_board(reader: Reader, guild_id: int, table_id: int) -> int | None:
    """The month of a rated game of this server. None for any other."""
    sql = "SELECT guild_id, ranked, board, finished_at FROM results WHERE table_id = ? LIMIT 1"
    for its_guild_id, ranked, board, time in await reader.rows(sql, table_id):
        if its_guild_id == guild_id and ranked and board in rated_boards():
            return month_of(time)
    return None
