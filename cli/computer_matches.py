"""Let computer players meet, with seats rotated, on all cores."""

import argparse
import json
import os
import signal
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from multiprocessing import get_context

from cli.errors import DONE, WrongUse
from cli.games.registry import OPTION_EXAMPLES, OPTIONS_WITH_OPPONENTS
from engine.compiling import load_numba
from engine.computer_matches import ComputerMatch
from engine.computers import LEVELS, needs_compiled
from engine.errors import BadOption, excerpt
from engine.games import GAMES

MAX_GAMES = 1_000_000
_MAX_JOBS = 61  # Windows refuses a larger pool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", type=str.lower, choices=GAMES, metavar="GAME", help=" or ".join(GAMES)
    )
    parser.add_argument(
        "players",
        type=str.lower,
        nargs="+",
        metavar="PLAYER",
        help=_players_in_words(),
    )
    parser.add_argument("--games", type=int, default=200, metavar="N", help="default: 200")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME[=VALUE]",
        help=f"an option of the game, such as {OPTION_EXAMPLES}; may be repeated",
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="processes; default: one a core")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _players_in_words() -> str:
    usual = ("random", *LEVELS)
    own = [
        f"{player} ({name})"
        for name, game in GAMES.items()
        for player in game.players
        if player not in usual
    ]
    *most, last = *usual, *own
    return f"{', '.join(most)} or {last}"


def run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    match, games = _match(arguments), arguments.games
    if not 1 <= games <= MAX_GAMES:
        raise WrongUse(f"--games must be from 1 to {MAX_GAMES:,}")
    if arguments.jobs is not None and arguments.jobs < 1:
        raise WrongUse("--jobs must be at least 1")
    warn_if_slow(match.players, match.game)
    winners = _winners(match, games, min(arguments.jobs or games, games, _cores(), _MAX_JOBS))
    # Where stderr is a log, a line now and then is enough.
    pause = 0.1 if sys.stderr.isatty() else 10
    tally = Counter(tqdm(winners, total=games, unit="game", mininterval=pause))
    wins = [tally[index] for index in range(len(match.players))]
    if arguments.json:
        print(json.dumps({"games": games, "wins": wins, "draws": tally[None]}))
    else:
        print(table(match.players, wins, tally[None]))
    return DONE


def warn_if_slow(players: Iterable[str], game: str | None = None) -> None:
    if any(needs_compiled(name, game) for name in players) and not load_numba():
        print("Without Numba, this level takes seconds for each move.", file=sys.stderr)


def table(players: tuple[str, ...], wins: list[int], draws: int) -> str:
    """Each player's share of the points. A draw is shared by all."""
    games = sum(wins) + draws
    lines = [f"{'player':8}{'wins':>9}{'points':>9}   95% interval"]
    for name, won in zip(players, wins, strict=True):
        share = (won + draws / len(players)) / games
        low, high = interval(share, games)
        lines.append(f"{name:8}{won:9,}{share:9.1%}   {low:.1%} to {high:.1%}")
    return "\n".join([*lines, f"games: {games:,}, draws: {draws:,}"])


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Draws make it a little wider than it need be."""
    spread = 1.96**2 / games
    middle = (share + spread / 2) / (1 + spread)
    reach = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def _match(arguments: argparse.Namespace) -> ComputerMatch:
    game = GAMES[arguments.game]
    known = game.players
    for name in arguments.players:
        if name not in known:
            raise WrongUse(f'{game.name} has no player "{excerpt(name)}"; use {", ".join(known)}')
    options = dict(map(_option, arguments.option))
    try:
        seats = game.seat_counts(game.read_options(options))
    except BadOption as refusal:
        from data.catalogue import catalogue
        from render.narration import explain

        raise WrongUse(explain(refusal, catalogue())) from None
    if seats[-1] < 2:
        instead = OPTIONS_WITH_OPPONENTS.get(game.name, "other options")
        raise WrongUse(f"a solitaire has no opponents; use {instead}")
    if len(arguments.players) not in seats:
        needed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        fault = f"{game.name} needs {needed} players, not {len(arguments.players)}"
        if seats[-1] < len(arguments.players) <= game.party_seats():
            fault += f"; --option {game.party_option} seats up to {game.party_seats()}"
        raise WrongUse(fault)
    return ComputerMatch(game.name, tuple(arguments.players), arguments.seed, options)


def _option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    try:
        return name, json.loads(value.lower()) if equals else True
    except (ValueError, RecursionError):
        return name, value


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _winners(match: ComputerMatch, games: int, jobs: int) -> Iterator[int | None]:
    if jobs == 1:
        yield from map(match.winner, range(games))
        return
    slow = any(needs_compiled(name, match.game) for name in match.players)
    batch = 1 if slow else min(100, games // (4 * jobs) + 1)
    # Ctrl-C reaches the workers too; only this process should answer it.
    pool = ProcessPoolExecutor(
        jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        for start in range(0, games, 1000 * batch):
            numbers = range(start, min(games, start + 1000 * batch))
            yield from pool.map(match.winner, numbers, chunksize=batch)
    finally:
        pool.shutdown(cancel_futures=True)
