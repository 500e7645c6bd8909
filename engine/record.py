"""Game records: one JSON format for exports, replays, tests and bug reports."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.errors import BadRecord, Refusal, excerpt
from engine.game import AnyGame, GameEvent, Json, Seen
from engine.games import GAMES
from engine.reading import as_fields, as_integer, as_list, as_object, as_text, fold

FORMAT = 1
MAX_BYTES = 4_000_000
MAX_MOVES = 50_000


class BadMove(Exception):
    """The record's move number `index`, counted from 0, was refused."""

    def __init__(self, index: int, refusal: Refusal) -> None:
        super().__init__(index, refusal)
        self.index = index
        self.refusal = refusal


class Replayed(NamedTuple):
    state: Any
    events: list[GameEvent]


@dataclass(frozen=True)
class Record:
    game: str
    players: int
    seed: int
    options: Mapping[str, object] = field(default_factory=dict)
    position: Json | None = None
    moves: tuple[tuple[int, str], ...] = ()

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    def start(self) -> Any:
        """The state before the first move; raises `BadOption` or `BadRecord`."""
        options = self.rules.read_options(self.options)
        seats = self.rules.seat_counts(options)
        try:
            as_integer(self.players, '"players"', seats)
        except BadRecord as fault:
            if seats[-1] < self.players <= self.rules.party_seats():
                cure = f'more need "{self.rules.party_option}": true among the options'
                raise BadRecord(f"{fault}; {cure}") from None
            raise
        if self.position is None:
            return self.rules.deal(self.players, options, self.seed)
        return self.rules.set_up(self.players, options, self.seed, self.position)

    def steps(self) -> Iterator[Replayed]:
        """The start, then the state and events of each move; raises `BadMove`."""
        state = self.start()
        yield Replayed(state, [])
        for index in range(len(self.moves)):
            yield (step := self._after(index, state))
            state = step.state

    def seen_by(self, seat: int) -> Iterator[Seen]:
        """`steps`, without anything that was hidden from this seat."""
        return (Seen(self.rules.view(state, seat), events) for state, events in self.steps())

    def _after(self, index: int, state: Any) -> Replayed:
        seat, text = self.moves[index]
        try:
            return Replayed(*self.rules.apply(state, seat, self.rules.read_move(text)))
        except Refusal as refusal:
            raise BadMove(index, refusal) from None

    def replay(self) -> Replayed:
        """The last state, and every event that led to it."""
        history: list[GameEvent] = []
        for step in self.steps():
            history += step.events
        return Replayed(step.state, history)

    def to_json(self) -> Json:
        position = {} if self.position is None else {"position": self.position}
        return {
            "format": FORMAT,
            "game": self.game,
            "players": self.players,
            "options": dict(self.options),
            "seed": self.seed,
            **position,
            "moves": [list(move) for move in self.moves],
        }


class Bookmarks:
    """Checkpoints, so that any step of a record is a short replay away. Not thread-safe."""

    SPACING = 100

    def __init__(self, record: Record) -> None:
        self.record = record
        self._kept = [Replayed(record.start(), [])]

    def is_near(self, number: int) -> bool:
        """Whether `at` would need fewer than SPACING moves."""
        return number // self.SPACING < len(self._kept)

    def approach(self, number: int) -> None:
        """Add the next checkpoint towards that step, so that a long replay can be done in parts."""
        if not self.is_near(number):
            last = len(self._kept) - 1
            self._kept.append(self._walk(last, (last + 1) * self.SPACING))

    def at(self, number: int) -> Replayed:
        """The state after so many moves, and the last one's events; raises `BadMove`."""
        while not self.is_near(number):
            self.approach(number)
        return self._walk(number // self.SPACING, number)

    def _walk(self, mark: int, number: int) -> Replayed:
        step = self._kept[mark]
        for index in range(mark * self.SPACING, number):
            step = self.record._after(index, step.state)
        return step


def report(record: Record, state: Any) -> Json:
    """Where a record ends, as `replay --json` prints it."""
    rules = record.rules
    outcome = rules.outcome(state)
    return {
        "ok": True,
        "over": outcome is not None,
        "winner": outcome.winner if outcome else None,
        "turn": None if outcome else rules.turn(state),
        "legal": [
            [str(move) for move in rules.legal_moves(state, seat)] for seat in range(record.players)
        ],
        **rules.summary(state),
    }


def read_record(saved: bytes) -> Record:
    """A record from a file's bytes, in UTF-8, UTF-16 or UTF-32; raises `BadRecord`."""
    top = as_object(_decode(saved), "the record")
    # The format comes first: a newer one may have keys that this release does not know.
    if "format" in top:
        as_integer(top["format"], '"format"', [FORMAT])
    fields = as_fields(
        top, "the record", ("format", "game", "players", "seed"), ("options", "position", "moves")
    )
    game = fold(as_text(fields["game"], '"game"'))
    if game not in GAMES:
        raise BadRecord(f'unknown game "{excerpt(game)}"; use {" or ".join(GAMES)}')
    position = fields.get("position")
    moves = as_list(fields.get("moves", []), '"moves"', MAX_MOVES)
    return Record(
        game=game,
        players=as_integer(fields["players"], '"players"'),
        seed=as_integer(fields["seed"], '"seed"'),
        options=as_object(fields.get("options", {}), '"options"'),
        position=None if position is None else as_object(position, '"position"'),
        moves=tuple(_read_move(index, entry) for index, entry in enumerate(moves)),
    )


def _read_move(index: int, entry: object) -> tuple[int, str]:
    if not isinstance(entry, list) or len(entry) != 2:
        raise BadRecord(f'move {index} must be a list of a seat and a text, like [0, "resign"]')
    seat, text = entry
    return as_integer(seat, f"the seat of move {index}"), as_text(text, f"move {index}")


def _decode(saved: bytes) -> object:
    if len(saved) > MAX_BYTES:
        raise BadRecord(f"the file is too large; the limit is {MAX_BYTES:,} bytes")
    try:
        text = saved.decode(json.detect_encoding(saved)).rstrip()
    except UnicodeDecodeError:
        raise BadRecord("the file is not text in UTF-8 or UTF-16, or is cut off") from None
    if not text:
        raise BadRecord("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise BadRecord("the JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        unclosed = error.pos >= len(text) or not text.endswith("}")
        cut_off = text.lstrip().startswith("{") and unclosed
        fault = "is cut off" if cut_off and error.msg != "Extra data" else "is not valid"
        where = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"the JSON {fault}: {error.msg} ({where})") from None
    except ValueError:
        raise BadRecord("the JSON holds a number that is too long") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise BadRecord(f'the key "{excerpt(key)}" stands twice')
        fields[key] = value
    return fields
