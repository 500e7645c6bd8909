"""What the commands that read game records share."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path

from cli.errors import DONE, FAILED, Failure, one_line
from engine.errors import BadRecord, Refusal
from engine.game import Json
from engine.record import MAX_BYTES, BadMove, Record, read_record

Work = Callable[[Record], tuple[Json, str]]


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a game record, or - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def for_each_record(arguments: argparse.Namespace, work: Work) -> int:
    """Print what `work` makes of each file, as JSON or as text, and go on after a bad one."""
    code = DONE
    for name in arguments.files:
        try:
            answer, text = work(_checked(name))
        except (BadRecord, BadMove, Refusal, Failure) as error:
            code = FAILED
            _print_fault(name, error, arguments.json)
            continue
        if arguments.json:
            print(json.dumps(answer))
        else:
            print(f"{one_line(name)}:\n{text}\n" if len(arguments.files) > 1 else text)
    return code


def _checked(name: str) -> Record:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            record = read_record(file.read(MAX_BYTES + 1))
    except (OSError, ValueError) as error:
        raise Failure(f"cannot read the file: {getattr(error, 'strerror', error)}") from None
    for _ in record.steps():
        pass
    return record


def _print_fault(name: str, error: Exception, as_json: bool) -> None:
    index, cause = (error.index, error.refusal) if isinstance(error, BadMove) else (None, error)
    message = _in_words(cause) if isinstance(cause, Refusal) else str(cause)
    if as_json:
        print(json.dumps({"ok": False, "move": index, "error": message}))
    else:
        where = name if index is None else f"{name}: move {index}"
        print(one_line(f"{where}: {message}"), file=sys.stderr)


def _in_words(refusal: Refusal) -> str:
    # The catalogue is slow to import, and a good file never needs it.
    from data.catalogue import catalogue
    from render.narration import explain

    return explain(refusal, catalogue())
