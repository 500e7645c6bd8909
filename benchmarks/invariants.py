"""Play random games under every option, seat count and mode, checking what must always hold.

The contract tests use the same checks.
"""

import argparse
import json
import random
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from tqdm import tqdm

from engine.chromawerks import cards as werks_cards
from engine.chromawerks.state import Move as WerksMove
from engine.chromeld import cards as meld_cards
from engine.chromeld.state import DRAW, HOUSE_RULES, PARTY_SEATS, PASS
from engine.chromeld.state import Move as MeldMove
from engine.errors import IllegalMove
from engine.game import AnyGame, GameEvent
from engine.games import GAMES
from engine.record import Record, read_record


class Setup(NamedTuple):
    game: str
    players: int
    options: dict[str, object]


_RULE_SETS: list[dict[str, object]] = [
    dict(zip(HOUSE_RULES, chosen, strict=True))
    for chosen in product((False, True), repeat=len(HOUSE_RULES))
]
SETUPS = (
    *(Setup("chromeld", players, rules) for rules in _RULE_SETS for players in (2, 3, 4)),
    # Each set of house rules at a full party table, and at one of five to seven seats.
    *(
        Setup("chromeld", players, rules | {"party": True})
        for number, rules in enumerate(_RULE_SETS)
        for players in (5 + number % 3, PARTY_SEATS)
    ),
    *(
        Setup("chromawerks", 2, {"mode": mode, "limit": limit})
        for mode in ("duel", "draft")
        for limit in (0, 3, 40)
    ),
    *(Setup("chromawerks", 1, {"mode": mode}) for mode in ("solo1", "solo2")),
)
# Random play need never end, so after this many moves the players give up.
PATIENCE = {"chromeld": 400, "chromawerks": 120}
GIVE_UP_CHANCE = 0.002

_MELD_DECK = sorted(meld_cards.DECK)
_WERKS_CARD = {way: card for card in werks_cards.DECK for way in werks_cards.ways_to_lie(card)}


class Broken(Exception):
    """An invariant does not hold."""


def require(holds: object, invariant: str) -> None:
    if not holds:
        raise Broken(invariant)


def play(setup: Setup, seed: int, audits: int = 1) -> Record:
    """One random game. Every move gets the quick checks, and `audits` states the slow ones."""
    game, chance = GAMES[setup.game], random.Random(seed)
    seats = range(setup.players)
    states = [game.deal(setup.players, game.read_options(setup.options), seed)]
    moves: list[tuple[int, str]] = []
    while game.outcome(state := states[-1]) is None:
        choices = [(seat, move) for seat in seats for move in game.legal_moves(state, seat)]
        require(any(seat == game.turn(state) for seat, _ in choices), "the seat to move has a move")
        if len(moves) >= PATIENCE[game.name] or chance.random() < GIVE_UP_CHANCE:
            choices = [(s, game.giving_up(state)) for s in seats if s not in game.resigned(state)]
        seat, move = chance.choice(choices)
        after, events = game.apply(state, seat, move)
        check_cards(game, state, move, after)
        check_events(move, after, events)
        states.append(after)
        moves.append((seat, str(move)))

    for audited in chance.sample(states, min(audits, len(states))):
        check_moves(game, audited, chance.choice((game.turn(audited), chance.choice(seats))))
        check_views(game, audited, setup.players, chance)
        require(game.load(json.loads(json.dumps(game.dump(audited)))) == audited, "a state loads")
    check_ending(game, state, setup.players)
    record = Record(setup.game, setup.players, seed, setup.options, moves=tuple(moves))
    saved = json.dumps(record.to_json()).encode()
    require(read_record(saved).replay().state == state, "a record replays to the same state")
    return record


def check_cards(game: AnyGame, before: Any, move: Any, after: Any) -> None:
    if game.name == "chromeld":
        cards = sorted(sum(after.hands, after.pile + after.discards))
        require(cards == _MELD_DECK, "the same 108 cards exist")
        return
    old, new = (
        [_WERKS_CARD[card] for card in sum(state.grids, state.pile) if card]
        for state in (before, after)
    )
    if move.kind == "swap" and move.other is None:
        old.remove(_WERKS_CARD[before.grids[0][move.cell - 1]])
    require(sorted(old) == sorted(set(new)) == sorted(new), "only a solitaire's Swap loses a card")


def check_events(move: Any, after: Any, events: Sequence[GameEvent]) -> None:
    require(events, "every move is announced")
    shown = ""
    if move.kind == "play":
        shown = move.card
    elif move.kind == "place":
        shown = after.grids[move.grid][move.cell - 1]
    require(all(event.card in ("", shown) for event in events), "no event holds a hidden card")


def check_moves(game: AnyGame, state: Any, seat: int) -> None:
    listed = game.legal_moves(state, seat)
    accepted = []
    for move in _every_move(game.name, len(state.grids[0]) if game.name == "chromawerks" else 0):
        try:
            game.apply(state, seat, move)
        except IllegalMove:
            continue
        accepted.append(move)
    require(Counter(accepted) == Counter(listed), "just the listed moves apply, each listed once")
    require(all(game.read_move(str(move)) == move for move in listed), "a written move reads back")
    if listed and seat == game.turn(state):
        require(game.plain_move(game.view(state, seat)) in listed, "the plain move is legal")


def check_views(game: AnyGame, state: Any, players: int, chance: random.Random) -> None:
    for seat in (None, *range(players)):
        other = _with_other_secrets(game, state, seat, chance)
        require(game.view(other, seat) == game.view(state, seat), "no view holds a hidden card")


def check_ending(game: AnyGame, state: Any, players: int) -> None:
    outcome = game.outcome(state)
    assert outcome is not None
    require(not any(game.legal_moves(state, s) for s in range(players)), "the end has no moves")
    require(len(outcome.places) == players and min(outcome.places) == 1, "everyone has a place")
    if outcome.winner is not None:
        first = [seat for seat, place in enumerate(outcome.places) if place == 1]
        require(first == [outcome.winner], "the winner alone is first")
    require(sorted(game.next_order(outcome)) == list(range(players)), "a rematch seats everyone")


def _with_other_secrets(game: AnyGame, state: Any, seat: int | None, chance: random.Random) -> Any:
    """The state with everything that this seat may not know replaced."""
    if game.name == "chromawerks":
        seen = state.pile[:1] if state.drafting and not state.over else ()
        hidden = chance.choices(werks_cards.DECK, k=len(state.pile) - len(seen))
        return state._replace(pile=(*seen, *hidden))

    def others(cards: Sequence[str]) -> tuple[str, ...]:
        return tuple(chance.choices(meld_cards.FACES, k=len(cards)))

    hands = tuple(hand if s == seat else others(hand) for s, hand in enumerate(state.hands))
    drawn = state.drawn if seat == state.turn else state.drawn and hands[state.turn][-1]
    return state._replace(hands=hands, pile=others(state.pile), drawn=drawn, seed=state.seed + 1)


@cache
def _every_move(game: str, size: int) -> list[Any]:
    """All that the notation can say but giving up, with numbers just out of range too."""
    if game == "chromeld":
        targets = product([None], range(PARTY_SEATS + 1))
        endings = [(None, None), *product(meld_cards.COLORS, [None]), *targets]
        plays = [MeldMove("play", card, *end) for card in meld_cards.FACES for end in endings]
        return [DRAW, PASS, *plays]
    cells = range(size + 2)
    return [
        *(WerksMove("flip", cell, axis=axis) for cell in cells for axis in "hv"),
        *(WerksMove(kind, cell) for kind in ("rotate", "swap") for cell in cells),
        *(WerksMove(kind, a, b) for kind in ("slide", "swap") for a in cells for b in cells),
        *(WerksMove("place", cell, grid=grid) for cell in cells for grid in range(3)),
    ]


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    arguments = parser.parse_args(argv)
    games: Counter[str] = Counter()
    moves = 0
    for seed in tqdm(range(arguments.seed, arguments.seed + arguments.games), disable=None):
        setup = SETUPS[seed % len(SETUPS)]
        try:
            moves += len(play(setup, seed).moves)
        except Broken as invariant:
            print(f"Broken: {invariant}. {setup}; repeat it with --games 1 --seed {seed}")
            return 1
        games[setup.game] += 1
    each = ", ".join(f"{count:,} {name}" for name, count in games.items())
    print(f"Every invariant held in {games.total():,} games ({each}) and {moves:,} moves.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
