"""The arithmetic of a recount: rates a server's games again, in memory, from the first.

Each result stores its original step: the exact skill before and after. A game that starts from the
same ratings reuses that step, so an undo restores every figure exactly. A game with an erased
player cannot be rated again, so the others keep what they won or lost. Rulings are taken as stored,
since `counting.judge_again` has already corrected them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from data.rankings import ratings
from data.rankings.finished_game import Finisher
from data.rankings.leaderboard_order import ALL_TIME, BoardLine, Standing
from data.rankings.month_points import Score, month_of, opponent
from data.rankings.ratings import Rating, Skill


class Result(NamedTuple):
    """A row of `results`. A recount may change `ruling` and the fields after it."""

    number: int
    finished_at: float
    table_id: int
    seat: int
    user_id: int | None
    board: str
    place: int
    won: int
    voided: int
    departure: str | None
    established: int | None  # when the game was played
    alias: int | None
    ruling: str | None
    rating_before: int | None
    rating_after: int | None
    provisional: int | None
    scoreless: int
    mu_before: float | None
    sigma_before: float | None
    mu_after: float | None
    sigma_after: float | None

    @property
    def original_step(self) -> tuple[Skill, Skill] | None:
        if self.mu_before is None or self.sigma_before is None:
            return None
        assert self.mu_after is not None and self.sigma_after is not None
        return Skill(self.mu_before, self.sigma_before), Skill(self.mu_after, self.sigma_after)


@dataclass
class _Career:
    rating: Rating = field(default_factory=Rating)
    rivals: set[int | None] = field(default_factory=set)


@dataclass
class RatedPlayer:
    first_seat: tuple[int, int]  # table and seat
    resets: list[float]  # times of the resets not yet reached, the earliest last
    careers: dict[str, _Career] = field(default_factory=dict)
    lines: dict[tuple[str, int], BoardLine] = field(default_factory=dict)  # by board and period
    scores: dict[tuple[str, int], Score] = field(default_factory=dict)  # by board and month

    def reset_before(self, time: float) -> None:
        while self.resets and self.resets[-1] < time:
            self.resets.pop()
            for board in self.careers:
                self.lines.pop((board, ALL_TIME), None)
            self.careers.clear()


class Rerating:
    def __init__(
        self,
        resets: Mapping[int, Sequence[float]],
        at_upgrade: Mapping[tuple[int, str], Rating],
        first_month_with_points: int,
    ) -> None:
        self.players: dict[int, RatedPlayer] = {}
        self._resets = resets
        self._first_month_with_points = first_month_with_points
        self._older_games = _OlderGames(at_upgrade)

    def count(self, game: Sequence[Result]) -> list[Result]:
        """Rates the next game, and returns its corrected rows."""
        finishers = [
            Finisher(row.seat, row.user_id, "", row.place, bool(row.won), row.departure)
            for row in game
        ]
        if game[0].number == 0:
            game = self._older_games.with_steps(game, finishers)
        careers = {row.seat: self._career(row) for row in game}
        if game[0].voided:
            return [_unrated(row, row.ruling) for row in game]
        rulings = {row.seat: row.ruling for row in game if row.ruling}
        before = {seat: career.rating.skill for seat, career in careers.items()}
        after = _skills_after(game, finishers, before, rulings)
        counted = []
        for row in game:
            ruling, career = rulings.get(row.seat), careers[row.seat]
            if row.user_id is None or row.seat not in after:
                counted.append(_unrated(row, ruling))
                continue
            if not career.rating.established:
                career.rivals |= ratings.rivals_at(finishers, row.seat, rulings)
            career.rating = _next_rating(career, after[row.seat], row)
            player = self.players[row.user_id]
            scoreless = self._is_scoreless_win(player, row, game)
            counted.append(
                row._replace(
                    ruling=ruling,
                    rating_before=before[row.seat].points,
                    rating_after=after[row.seat].points,
                    provisional=not career.rating.established,
                    scoreless=scoreless,
                )
            )
            _add_to_lines(player, counted[-1])
        return counted

    def _is_scoreless_win(self, player: RatedPlayer, row: Result, game: Sequence[Result]) -> bool:
        """Adds a rated seat's game to its month's score. True for a win that does not score."""
        month = month_of(row.finished_at)
        if month < self._first_month_with_points:
            return False
        score = player.scores.setdefault((row.board, month), Score())
        beaten = (each for each in game if each.seat != row.seat and not each.ruling)
        is_win = bool(row.won) and not row.ruling
        return is_win and not score.add_win(opponent(each.user_id, each.alias) for each in beaten)

    def _career(self, row: Result) -> _Career:
        if row.user_id is None:
            return _Career()
        if row.user_id not in self.players:
            resets = sorted(self._resets.get(row.user_id, ()), reverse=True)
            self.players[row.user_id] = RatedPlayer((row.table_id, row.seat), resets)
        player = self.players[row.user_id]
        player.reset_before(row.finished_at)
        if row.board not in player.careers:
            player.careers[row.board] = _Career()
        return player.careers[row.board]


def _unrated(row: Result, ruling: str | None) -> Result:
    return row._replace(
        ruling=ruling, rating_before=None, rating_after=None, provisional=None, scoreless=0
    )


def _skills_after(
    game: Sequence[Result],
    finishers: Sequence[Finisher],
    before: Mapping[int, Skill],
    rulings: Mapping[int, str],
) -> dict[int, Skill]:
    steps = {row.seat: step for row in game if (step := row.original_step)}
    is_plain = len(steps) == len(game) and not any(row.departure for row in game)
    if is_plain and all(before[seat] == steps[seat][0] for seat in steps):
        return {seat: steps[seat][1] for seat in steps}
    after = ratings.skills_after(finishers, before, rulings)
    if any(row.user_id is None for row in game):
        return after | {
            seat: _same_step(before[seat], *steps[seat]) for seat in after.keys() & steps
        }
    return after


def _same_step(start: Skill, before: Skill, after: Skill) -> Skill:
    if start == before:
        return after
    return Skill(start.mu + after.mu - before.mu, start.sigma * after.sigma / before.sigma)


def _next_rating(career: _Career, skill: Skill, row: Result) -> Rating:
    games = career.rating.games + 1
    met_enough = (
        row.number == 0  # from before opponents were counted
        or len(career.rivals - {None}) >= ratings.ESTABLISHED_AGAINST
        or (None in career.rivals and bool(row.established))  # erased people look alike
    )
    established = career.rating.established or (games >= ratings.ESTABLISHED_AFTER and met_enough)
    return Rating(skill, games, established)


def _add_to_lines(player: RatedPlayer, row: Result) -> None:
    for period in (ALL_TIME, month_of(row.finished_at)):
        line = player.lines.get((row.board, period))
        played, won = (line.standing.played, line.standing.won) if line else (0, 0)
        standing = Standing(played + 1, won + row.won, row.rating_after, bool(row.provisional))
        if score := player.scores.get((row.board, period)):
            standing = standing.with_score(score)
        player.lines[row.board, period] = BoardLine(standing, row.finished_at)


class _OlderGames:
    """Old results stored only rounded ratings. This estimates exact steps that match them."""

    def __init__(self, at_upgrade: Mapping[tuple[int, str], Rating]) -> None:
        self._at_upgrade = at_upgrade
        self._reached: dict[tuple[int | None, str], Rating] = {}

    def with_steps(self, game: Sequence[Result], finishers: Sequence[Finisher]) -> list[Result]:
        old = {row.seat: self._reached.get((row.user_id, row.board), Rating()) for row in game}
        guessed: dict[int, Skill] = {}
        rows = []
        for row in game:
            skill, games, _ = old[row.seat]
            if step := row.original_step:
                after = step[1]
            elif row.user_id is None or row.rating_after is None:
                rows.append(row)
                continue
            else:
                before = {seat: rating.skill for seat, rating in old.items()}
                guessed = guessed or ratings.skills_after(finishers, before, {})
                last = self._at_upgrade.get((row.user_id, row.board))
                after = last.skill if last and last.games == games + 1 else guessed[row.seat]
                after = after.with_points(row.rating_after)
                row = row._replace(
                    mu_before=skill.mu,
                    sigma_before=skill.sigma,
                    mu_after=after.mu,
                    sigma_after=after.sigma,
                )
            self._reached[row.user_id, row.board] = Rating(after, games + 1)
            rows.append(row)
        return rows
