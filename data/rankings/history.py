"""A player's finished games in one server, or in DMs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from data.paging import PAGE_SIZE, clamp_page
from data.people import names
from data.people.players import placeholders, scope
from data.rankings.counting import COUNTED
from data.rankings.ratings import RatingChange
from data.storage.database import Reader, Row
from data.tables import table_queries


@dataclass(frozen=True)
class PastGame:
    table_id: int
    board: str
    finished_at: float
    place: int
    won: bool
    drawn: bool
    ranked: bool
    score: int | None
    actions: int | None
    # In seat order, with namesakes on one page told apart. Empty text is a computer, or someone
    # who erased their data.
    opponents: tuple[str, ...]
    rating_change: RatingChange | None
    computers: int = 0  # among the opponents
    casual: bool = False  # unrated, though no computer sat in
    ruling: str | None = None  # a `Ruling`
    voided: bool = False


@dataclass(frozen=True)
class HistoryPage:
    games: tuple[PastGame, ...]  # newest first
    number: int  # from 0
    pages: int
    total: int
    counted: int  # of those: the games that /stats has too


async def page(
    reader: Reader,
    guild_id: int | None,
    user_id: int,
    *,
    number: int = 0,
    size: int = PAGE_SIZE,
    reserved: Sequence[str] = (),
) -> HistoryPage:
    """A number past either end gives the nearest page. No opponent is given a `reserved` name."""
    theirs = "FROM results WHERE user_id = ? AND guild_id = ?"
    [(total, uncounted)] = await reader.rows(
        # The second has a small index of its own, which SQLite takes only if it needs `seat`.
        f"SELECT (SELECT COUNT(*) {theirs}), (SELECT COUNT(seat) {theirs}"
        f" AND (voided = 1 OR ruling IS NOT NULL) AND NOT {COUNTED})",
        *(user_id, scope(guild_id)) * 2,
    )
    number, pages = clamp_page(number, total, size)
    newer, up_to_here = number * size, min((number + 1) * size, total)
    # OFFSET walks every row that it skips, so start from the nearer end.
    skipped, order = min((newer, "DESC"), (total - up_to_here, "ASC"))
    rows = await reader.rows(
        f"SELECT table_id {theirs} ORDER BY finished_at {order}, table_id {order} LIMIT ? OFFSET ?",
        *(user_id, scope(guild_id), up_to_here - newer, skipped),
    )
    table_ids = [table_id for (table_id,) in (rows if order == "DESC" else reversed(rows))]
    games = await _games(reader, guild_id, user_id, table_ids, reserved) if rows else ()
    return HistoryPage(games, number, pages, total, total - uncounted)


async def game(
    reader: Reader, guild_id: int | None, user_id: int, table_id: int
) -> PastGame | None:
    """None unless they finished it in this server."""
    sql = "SELECT 1 FROM results WHERE table_id = ? AND guild_id + 0 = ?"
    if not await reader.rows(sql, table_id, scope(guild_id)):
        return None
    return next(iter(await _games(reader, guild_id, user_id, [table_id], ())), None)


async def _games(
    reader: Reader,
    guild_id: int | None,
    user_id: int,
    table_ids: Sequence[int],
    reserved: Sequence[str],
) -> tuple[PastGame, ...]:
    rows = await reader.rows(
        "SELECT table_id, user_id, name, board, finished_at, place, won, drawn, ranked,"
        " score, actions, rating_before, rating_after, provisional, casual, ruling, voided"
        f" FROM results WHERE table_id IN ({placeholders(table_ids)}) ORDER BY table_id, seat",
        *table_ids,
    )
    as_played: set[tuple[int, str]] = {(row[1], row[2]) for row in rows if row[1] is not None}
    latest = await names.latest(reader, guild_id, {each for each, _ in as_played})
    known_as = {(each, name): (each, latest.get(each, name)) for each, name in as_played}
    people = sorted(set(known_as.values()))
    numbered = names.told_apart(dict(enumerate(name for _, name in people)), reserved)
    shown = dict(zip(people, numbered.values(), strict=True))
    own: dict[int, Row] = {}
    opponents = defaultdict[int, list[str]](list)
    for table_id, seated_id, name, *result in rows:
        if seated_id == user_id:
            own[table_id] = result
        else:
            opponents[table_id].append(
                name if seated_id is None else shown[known_as[seated_id, name]]
            )
    games = [_game(each, own[each], opponents[each]) for each in table_ids if each in own]
    return tuple([replace(game, computers=await _computers(reader, game)) for game in games])


async def _computers(reader: Reader, game: PastGame) -> int:
    """How many opponents were computers. Only the table can tell them from erased people."""
    nameless = 0 if game.ranked or game.casual else game.opponents.count("")
    if (
        nameless > 1
        and (table := await table_queries.load(reader, game.table_id))
        and table.has_computer
    ):
        return sum(seat.level is not None for seat in table.seats)
    return nameless


def _game(table_id: int, result: Row, opponents: list[str]) -> PastGame:
    board, time, place, won, drawn, ranked, score, actions, *rest = result
    before, after, provisional, casual, ruling, voided = rest
    return PastGame(
        table_id=table_id,
        board=board,
        finished_at=time,
        place=place,
        won=bool(won),
        drawn=bool(drawn),
        ranked=bool(ranked),
        score=score,
        actions=actions,
        opponents=tuple(opponents),
        rating_change=None if after is None else RatingChange(before, after, bool(provisional)),
        casual=bool(casual),
        ruling=ruling,
        voided=bool(voided),
    )
