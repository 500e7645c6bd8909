"""Grids and games for the tests of the solvers and computer players."""

from itertools import product
from random import Random

from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import width
from engine.chromawerks.legality import own_grid_actions
from engine.chromawerks.solver.finish import after
from engine.chromawerks.solver.lines import best_line
from engine.chromawerks.state import Options
from engine.chromeld import state as chromeld
from engine.computers import player
from engine.games import GAMES
from engine.record import Record

HOUSE_RULES = [chromeld.Options(*flags).written() for flags in product((False, True), repeat=5)]


def dealt(seed, mode="solo1"):
    return CHROMAWERKS.deal(1, Options(mode), seed).grids[0]


def followed(grid, moves):
    for move in moves:
        grid = after(grid, move)
    return grid


def scrambled(seed, actions, mode="solo1"):
    """A finished grid after some random actions."""
    grid = dealt(seed, mode)
    finished = followed(grid, best_line(grid, compiled=False).moves)
    return followed(finished, Random(seed).choices(own_grid_actions(width(grid)), k=actions))


def odd_grid(seed, cells=9):
    """Random cards that are not from our deck. Some such grids have no finish."""
    chance = Random(seed)
    sides = ["".join(chance.choices("RYBX", k=4)) for _ in range(2 * cells)]
    return tuple(f"{up}/{down}" for up, down in zip(sides[::2], sides[1::2], strict=True))


def played(game_name, names, seed, moves=10_000, **options):
    """The record of a game between these players, up to its end or for so many moves."""
    game, chance, texts, history = GAMES[game_name], Random(seed), [], []
    state = Record(game_name, len(names), seed, options).start()
    while game.outcome(state) is None and len(texts) < moves:
        seat = game.turn(state)
        move = player(game_name, names[seat])(game.view(state, seat), history, chance)
        state, events = game.apply(state, seat, move)
        history += events
        texts.append((seat, str(move)))
    return Record(game_name, len(names), seed, options, moves=tuple(texts))


def unruly_chromeld(options, seed, moves=250):
    """Each step of a random game with jump-ins, passes and resignations."""
    game, chance = GAMES["chromeld"], Random(seed)
    players = 5 + seed % 4 if options.get("party") else 2 + seed % 3
    state = Record("chromeld", players, seed, options).start()
    for _ in range(moves):
        if state.winner is not None:
            return
        seats = [seat for seat in range(len(state.hands)) if seat not in state.resigned]
        seat, move = chance.choice([(s, m) for s in seats for m in game.legal_moves(state, s)])
        if len(seats) > 2 and chance.random() < 0.01:
            seat, move = chance.choice(seats), chromeld.RESIGN
        before, (state, events) = state, game.apply(state, seat, move)
        yield before, seat, move, state, events


def choices_of(name, match, history=(), seeds=20):
    """Every move that a player makes here, over several seeds."""
    view = match.game.view(match.state, match.state.turn)
    return {str(player(match.game.name, name)(view, history, Random(s))) for s in range(seeds)}
