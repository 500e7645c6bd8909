"""Games between computer players."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from engine.chance import numbers
from engine.computers import Player, player
from engine.game import AnyGame, GameEvent
from engine.games import GAMES

LONGEST_GAME = 5000  # moves; a game that lasts longer counts as a draw


class ComputerMatch(NamedTuple):
    game: str
    players: tuple[str, ...]
    seed: int
    options: Mapping[str, object]

    def winner(self, number: int) -> int | None:
        """Play one game; the winner is an index into `players`. Seats move on with each game."""
        seats = len(self.players)
        order = [(seat + number) % seats for seat in range(seats)]
        players = [player(self.game, self.players[index]) for index in order]
        game = GAMES[self.game]
        *_, last = states(game, players, self.options, numbers(self.seed, f"game {number}", 1)[0])
        outcome = game.outcome(last)
        return None if outcome is None or outcome.winner is None else order[outcome.winner]


def states(
    game: AnyGame, players: list[Player], options: Mapping[str, object], seed: int
) -> Iterator[Any]:
    """One game's states, from the deal on."""
    state = game.deal(len(players), game.read_options(options), seed)
    yield state
    yield from (after for _, _, after in moves_from(game, state, [], players, seed))


def moves_from(
    game: AnyGame, state: Any, before: Sequence[GameEvent], players: list[Player], seed: int
) -> Iterator[tuple[int, Any, Any]]:
    """Each seat, move and new state to the end. Whoever can move out of turn does so at once."""
    dice = [Random(number) for number in numbers(seed, "dice", len(players))]
    history = list(before)
    for _ in range(LONGEST_GAME):
        if game.outcome(state) is not None:
            return
        seat = turn = game.turn(state)
        if game.allows_moves_out_of_turn(state):
            others = (other for other in range(len(players)) if other != turn)
            seat = next((other for other in others if game.legal_moves(state, other)), turn)
        move = players[seat](game.view(state, seat), history, dice[seat])
        state, events = game.apply(state, seat, move)
        history += events
        yield seat, move, state
