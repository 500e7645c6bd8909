"""A puzzle's message. The game draws its own pad or hand, for a table that is never stored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from discord import ButtonStyle

from cogs.core.buttons import button_id, split_id
from cogs.core.message import Button, Control, Row, Screen, attached, lines
from cogs.games.registry import SCREENS
from cogs.puzzles.buttons import puzzles_button
from cogs.tables.screens.viewing import GIVE_UP, Body, Viewing
from data.people.names import Naming
from data.people.preferences import Preferences
from data.puzzles.attempts import Attempt
from data.tables.model import Seat, Table, TableKind
from data.tables.model import Status as TableStatus
from engine.puzzles.model import SOLVER, Fault, Status, Why
from render.games import RENDERERS, wording
from render.narration import narrate
from render.scene import Scene
from render.words import Words


@dataclass(frozen=True, kw_only=True)
class PuzzleViewing(Viewing):
    attempt: Attempt

    @classmethod
    def of(
        cls, attempt: Attempt, naming: Naming, words: Words, wishes: Preferences, pick: str = ""
    ) -> "PuzzleViewing":
        record = replace(attempt.puzzle.record, moves=_shown_line(attempt))
        own = Seat(None, naming.name, username=naming.username)
        table = Table(
            *(attempt.id, record.game, TableKind.PRIVATE, None, None, words.language),
            options=dict(record.options),
            pace="",
            seats=(own, Seat(None, words("puzzle-opponent")))[: record.players],
            status=TableStatus.RUNNING if _takes_moves(attempt) else TableStatus.FINISHED,
            state=record.replay().state,
            move_count=attempt.version,
        )
        return cls(table, words, wishes, SOLVER, pick, attempt=attempt)

    @cached_property
    def _scenes(self) -> tuple[Scene, Scene]:
        actions = self.attempt.puzzle.actions
        plain, safe = (replace(each, puzzle_actions=actions) for each in super()._scenes)
        return plain, safe


def _takes_moves(attempt: Attempt) -> bool:
    return attempt.status is Status.GO_ON and not attempt.is_shown


def _shown_line(attempt: Attempt) -> tuple[tuple[int, str], ...]:
    """A wrong move is shown with the reply that punishes it."""
    reply = attempt.fault and attempt.fault.reply
    return (*attempt.line, (1 - SOLVER, reply)) if reply else attempt.line


def next_button(attempt: Attempt, words: Words) -> Button:
    next_id = button_id("puzzle", attempt.source, attempt.choice)
    return Button(words("button-next"), next_id, ButtonStyle.success)


def puzzle_screen(viewing: PuzzleViewing, caption: str, onward: Button) -> Screen:
    """`caption` and `onward` are its source's line above the task, and its Next."""
    attempt, game = viewing.attempt, viewing.table.game
    body = SCREENS[game].body(viewing) if _takes_moves(attempt) else _position(viewing)
    rows = [list(_for_the_puzzle(viewing, row)) for row in body.rows]
    if body.is_step:
        text = lines(_task(viewing), body.text)
    else:
        rows = _with_controls(rows, viewing, onward)
        is_fresh = attempt.version == 0 or not viewing.preferences.pictures
        told = lines(_reply(viewing), _verdict(viewing), _hint(viewing))
        text = lines(caption, _task(viewing), told, body.text if is_fresh else None)
    rows = [row for row in rows if row]
    if body.picture is not None:
        return Screen(text, rows, attached(body.picture, game))
    if body.is_described:
        return Screen(text, rows)
    return Screen(text, rows, long_text=RENDERERS[game].describe(viewing.view, viewing.text_scene))


def _position(viewing: PuzzleViewing) -> Body:
    """With no buttons. A hand is shown for as long as it has cards."""
    screens = SCREENS[viewing.table.game]
    hand = screens.past_hand(viewing, viewing.view) if screens.past_hand else Body(None)
    return hand if hand.picture or hand.text else Body(screens.body(viewing).picture)


def _for_the_puzzle(viewing: PuzzleViewing, row: Row) -> Iterator[Control]:
    """The game's controls lead to the puzzle's handlers. Those that only a table has are gone,
    and so is the menu of previews, which would solve a short puzzle."""
    unwanted = {GIVE_UP, *SCREENS[viewing.table.game].moves_outside_puzzles}
    for control in row:
        action, arguments = split_id(control.id or "")
        is_preview = action == "pick" and not isinstance(control, Button)
        if action != "hint" and not is_preview and arguments[-1] not in unwanted:
            yield control._replace(id=f"puzzle-{control.id}")


def _with_controls(
    rows: Sequence[list[Control]], viewing: PuzzleViewing, onward: Button
) -> list[list[Control]]:
    attempt, words = viewing.attempt, viewing.words

    def button(key: str, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(words(key), button_id(action, attempt.id, attempt.version), style)

    again = button("button-puzzle-again", "puzzle-again")
    solution = button("button-puzzle-solution", "puzzle-solution")
    if attempt.status is Status.SOLVED:
        home = puzzles_button(words)._replace(style=ButtonStyle.secondary)
        return [[onward], [*([again] if attempt.is_free or not attempt.clean else []), home]]
    onward = onward._replace(style=ButtonStyle.secondary)
    if attempt.status is Status.WRONG:
        retry = again._replace(style=ButtonStyle.primary)
        return [[retry], [solution, onward]]
    if attempt.is_shown:
        return [[button("button-puzzle-step", "puzzle-step", ButtonStyle.primary)], [again, onward]]
    hint = [] if attempt.hint else [button("button-hint", "puzzle-hint")]
    *pad, last = rows
    if attempt.is_free and attempt.line:
        return [*pad, [*last, *hint, solution, again]]
    return [*pad, [*last, *hint, solution, *([] if attempt.clean is None else [onward])]]


def _task(viewing: PuzzleViewing) -> str:
    attempt, words = viewing.attempt, viewing.words
    puzzle, made = attempt.puzzle, len(attempt.moves)
    if attempt.is_free:
        return words("daily-practice-task", par=puzzle.actions, made=made)
    task = words(f"puzzle-task-{puzzle.kind}", count=puzzle.actions)
    if _takes_moves(attempt) and made:
        return f"{task} ✅ {made}/{puzzle.actions}"
    return task


def _reply(viewing: PuzzleViewing) -> str | None:
    line = _shown_line(viewing.attempt)
    if not line or line[-1][0] == SOLVER:
        return None
    *_, last = replace(viewing.attempt.puzzle.record, moves=line).steps()
    return "-# " + narrate(last.events[:1], viewing.text_scene, viewing.table.game)


def _verdict(viewing: PuzzleViewing) -> str | None:
    attempt, words = viewing.attempt, viewing.words
    if attempt.fault is not None:
        return "❌ " + _why(viewing, attempt.fault)
    if attempt.is_shown and attempt.moves:
        move, last = _move_name(viewing, attempt.moves[-1]), attempt.puzzle.actions
        if attempt.is_free:
            return words("daily-practice-step", move=move)
        return words("puzzle-step", number=len(attempt.moves), last=last, move=move)
    if attempt.status is Status.SOLVED and attempt.is_free:
        return words("result-daily", actions=len(attempt.moves))
    if attempt.status is Status.SOLVED:
        return words("puzzle-solved" if attempt.clean else "puzzle-solved-at-last")
    return None


def _why(viewing: PuzzleViewing, fault: Fault) -> str:
    attempt, words, terms = viewing.attempt, viewing.words, wording(viewing.table.game)
    if fault.why is Why.LOSES and fault.reply is None:
        return words("puzzle-why-loses-at-once")
    return words(
        f"puzzle-why-{fault.why}",
        needs=fault.needs,
        left=attempt.puzzle.actions - len(attempt.moves),
        cards=", ".join(terms.card(card, words) for card in fault.cards),
    )


def _hint(viewing: PuzzleViewing) -> str | None:
    hint, words, game = viewing.attempt.hint, viewing.words, viewing.table.game
    if hint is None:
        return None
    return words(f"puzzle-hint-{game}", card=wording(game).card(hint.focus, words))


def _move_name(viewing: PuzzleViewing, move: str) -> str:
    table = viewing.table
    return SCREENS[table.game].lesson_button(table.rules.read_move(move), "", viewing.words).label
