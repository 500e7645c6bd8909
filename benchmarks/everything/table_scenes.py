"""Scenes at tables: lobbies, running games and results, of each game."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from simcord import MemberActor

from benchmarks.everything.crawler import Scene
from benchmarks.everything.databases import VETERAN
from benchmarks.everything.stage import Stage
from data.people import preferences
from data.people.preferences import Preferences
from data.tables.model import Status
from engine import computers
from engine.chromawerks.solver.lines import best_line
from engine.games import GAMES
from engine.record import Record
from service.limits import MOVES_PER_GAME
from service.tables import play
from service.tables.pacing import PACES

YARDSTICK = "yardstick"
_PILE = ["R9", "Y1", "Y2", "Y3", "Y4", "Y6", "Y7", "Y8", "Y9"] * 3


async def lobby(stage: Stage, game: str = "chromeld", **options: Any) -> None:
    await stage.slash(stage.ann, f"{game} new", **options)
    await join(stage, stage.ben)


async def join(stage: Stage, person: MemberActor) -> None:
    if not await stage.tap(person, "join"):
        await stage.tap(person, "join-casual")


async def full_lobby(stage: Stage) -> None:
    await lobby(stage, computers=1)
    for person in (stage.cat, stage.newcomer("Dan")):
        await join(stage, person)


async def challenged(stage: Stage) -> None:
    await stage.slash(stage.ben, "chromawerks new", opponent=stage.ann)


async def running(stage: Stage, game: str, **options: Any) -> None:
    """Ann is to move, some turns into a game with Ben."""
    await lobby(stage, game, **options)
    if (await stage.table()).status is Status.LOBBY:
        await stage.tap(stage.ann, "start")
    await play_on(stage, 8)


async def play_out(stage: Stage, person: MemberActor | None = None) -> None:
    await play_on(stage, MOVES_PER_GAME, "normal", person)


async def play_on(
    stage: Stage, moves: int, level: str = "random", person: MemberActor | None = None
) -> None:
    """By a computer's choices, and on to Ann's turn."""
    start = table = await stage.table(person)
    choose, chance = computers.player(table.game, level), Random(table.seed)
    while table.is_open and (moves > 0 or not table.waits_for(VETERAN)):
        move, moves = choose(table.rules.view(table.state, table.turn), [], chance), moves - 1
        if user_id := table.seats[table.turn].user_id:
            table = play.move(table, user_id, move, table.move_stamp)
        else:
            table = play.computer_move(table, table.turn, str(move))
    await stage.save(start, table)


async def finished(stage: Stage, game: str, **options: Any) -> None:
    await running(stage, game, **options)
    await play_out(stage)


async def against_computer(stage: Stage, game: str) -> None:
    options: dict[str, Any] = {"computers": 1} if game == "chromeld" else {}
    await stage.slash(stage.ann, f"{game} new", level="normal", **options)
    await stage.tap(stage.ann, "start")
    await play_on(stage, 6)


async def hinted(stage: Stage, game: str) -> None:
    await against_computer(stage, game)
    await stage.slash(stage.ann, f"{game} hint")


async def hint_for_a_wild(stage: Stage) -> None:
    await dealt(stage, "W G1 B2 B8", rated=False)
    await stage.slash(stage.ann, "chromeld hint")


async def spectator(stage: Stage) -> None:
    await against_computer(stage, "chromeld")
    await stage.tap(stage.cat, "seat")


async def by_ear(stage: Stage, name: str, **options: Any) -> None:
    await preferences.save(stage.bot.db, VETERAN, Preferences(pictures=False))
    await stage.slash(stage.ann, name, **options)


async def dealt(stage: Stage, hand: str, **options: Any) -> None:
    """Ann is to move with this hand, on a red 5."""
    await lobby(stage, **options)
    table = await stage.table()
    hands = [hand.split(), ["G2", "G3", "B4", "B6", "Y9", "R1", "R2"]]
    position = {"hands": hands, "draw": _PILE, "discard": ["R5"]}
    state = Record("chromeld", 2, 1, table.options, position).start()
    changed = replace(table, status=Status.RUNNING, seed=1, position=position, state=state)
    await stage.save(table, changed)


async def typed_cards(stage: Stage) -> None:
    await dealt(stage, "R7 W G1 B2 B8", seven_zero=True, free_draw=True)
    await stage.suggest(stage.ann, "chromeld play", "card")
    await stage.suggest(stage.ann, "chromeld play", "swap_with", card="R7")
    await stage.slash(stage.ann, "chromeld draw")
    await stage.slash(stage.ann, "chromeld pass")
    await stage.slash(stage.ben, "chromeld play", card="R1")


async def wild_card(stage: Stage) -> None:
    await dealt(stage, "W R1 G1 B2 B8")


async def last_card(stage: Stage) -> None:
    """The move that wins a rated game, by a button."""
    await dealt(stage, "R7")
    await stage.tap(stage.ann, "move")
    await stage.tap(stage.ann, "open-board")


async def moves(stage: Stage, game: str) -> None:
    """The yardstick: plain moves on each player's own hand or pad."""
    await running(stage, game)
    for person in (stage.ann, stage.ben):
        await stage.slash(person, "hand")
    for _ in range(6):
        if not (table := await stage.find_table()):
            return
        person = stage.ann if table.waits_for(VETERAN) else stage.ben
        for _ in range(3):
            if await stage.tap(person, "move") or not await stage.tap(person, "pick"):
                break


async def typed_actions(stage: Stage) -> None:
    await stage.slash(stage.ann, "chromawerks solo", mode="solo2")
    for name, options, more in (
        ("flip", ["cell"], {"direction": "h"}),
        ("rotate", ["cell"], {}),
        ("slide", ["from", "to"], {}),
    ):
        await _type_out(stage, stage.ann, f"chromawerks {name}", options, more)
    await stage.slash(stage.ann, "chromawerks stop")


async def typed_swap(stage: Stage) -> None:
    await running(stage, "chromawerks")
    await _type_out(stage, stage.ann, "chromawerks swap", ["mine", "theirs"], {})


async def typed_draft(stage: Stage) -> None:
    await running(stage, "chromawerks", setup="draft")
    await _type_out(stage, stage.ann, "chromawerks place", ["cell"], {"grid": "mine"})


async def _type_out(
    stage: Stage, person: MemberActor, name: str, options: list[str], given: dict[str, Any]
) -> None:
    for option in options:
        if not (offered := await stage.suggest(person, name, option, **given)):
            return
        given = given | {option: offered[0]}
    await stage.slash(person, name, **given)


async def at_a_table(stage: Stage, game: str) -> None:
    await running(stage, game)
    await stage.slash(stage.cat, "table")
    for name in ("games", "table", "resign", "hand"):
        await stage.slash(stage.ann, name)


async def two_games(stage: Stage) -> None:
    await running(stage, "chromawerks")
    await stage.slash(stage.ann, "chromawerks daily")
    await stage.slash(stage.ann, "resign")
    await stage.slash(stage.ann, "menu")
    await stage.tap(stage.ann, "menu-more")
    await stage.slash(stage.ann, "menu")
    await stage.tap(stage.ann, "menu-game", "chromawerks")
    await stage.tap(stage.ann, "menu-resume")


async def absent(stage: Stage) -> None:
    await running(stage, "chromeld", pace="fast")
    await stage.wait(PACES["fast"].turn + 5)


async def solitaire(stage: Stage) -> None:
    await stage.slash(stage.ann, "chromawerks solo", mode="solo2")
    await stage.slash(stage.ann, "chromawerks rotate", cell=1)


async def daily(stage: Stage) -> None:
    await stage.slash(stage.ann, "chromawerks daily")
    table = await stage.table()
    solution = best_line(table.state.grids[0], compiled=False)
    assert solution is not None
    for move in solution.moves:
        await stage.tap_id(stage.ann, f"move:{table.id}:{table.move_stamp}:{move}")
        table = await stage.bot.tables.get(table.id)
    await stage.slash(stage.ann, "chromawerks daily")
    await stage.tap(stage.ann, "open-day")


def _of_game(game: str) -> list[Scene]:
    table = ("tables", "games")
    return [
        Scene(f"{game} {YARDSTICK}", partial(moves, game=game)),
        Scene(game, partial(lobby, game=game), ("tables.lobby", "tables.party")),
        Scene(game, partial(at_a_table, game=game), table),
        Scene(game, partial(finished, game=game), ("tables.lobby", "rankings.history", "coaching")),
        Scene(game, partial(hinted, game=game), (*table, "coaching")),
        Scene("series", partial(finished, game=game, best_of=3), ("tournaments",)),
    ]


TABLE_SCENES = [
    *(scene for game in GAMES for scene in _of_game(game)),
    Scene("chromeld", full_lobby, ("tables.party",)),
    Scene("chromeld", partial(lobby, rated=False), ("tables.lobby",)),
    Scene("chromeld", partial(running, game="chromeld", computers=1), ("tables.seats",)),
    Scene("chromeld", wild_card, ("tables.moves", "people")),
    Scene("chromeld", hint_for_a_wild, ("coaching",)),
    Scene("chromeld", spectator, ("tables.seats",)),
    Scene("chromeld", absent, ("tables.interruptions",)),
    Scene("chromeld", typed_cards),
    Scene("winning", last_card),
    Scene("chromawerks", challenged, ("tables.lobby",)),
    Scene("chromawerks", typed_swap),
    Scene("chromawerks", typed_draft),
    Scene("chromawerks", two_games, ("tables.moves", "tables.open_games")),
    Scene("solitaire", typed_actions),
    Scene("solitaire", solitaire, ("tables.moves", "games", "coaching")),
    Scene("solitaire", solitaire, ("tables.undo",)),
    Scene("text", partial(by_ear, name="chromawerks solo"), ("tables.moves", "games")),
    Scene("text", partial(by_ear, name="puzzle", kind="finish"), ("puzzles.training",)),
]
