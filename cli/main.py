"""Choose the command, run it, and turn whatever goes wrong into one line."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from traceback import walk_tb
from typing import NoReturn

from cli import __version__
from cli.errors import DONE, FAILED, INTERRUPTED, WRONG_USE, Failure, WrongUse, one_line
from cli.games.registry import GAME_COMMANDS, TITLES

# The summaries stand here so that --help imports no command.
COMMANDS = {
    "run": ("run", "connect to Discord"),
    "try": ("try_out", "play in a simulated server in the browser, without a token"),
    "doctor": ("doctor", "check the set-up and print the invite link"),
    "backup": ("backup", "copy the database, even during play"),
    "restore": ("restore", "put a backup in the database's place, and keep what was there"),
    "copy-db": ("copy_db", "move everything between SQLite and PostgreSQL"),
    "replay": ("replay", "check game records and show where each ends"),
    **GAME_COMMANDS,
    "suggest": ("suggest", "ask a computer player for its move"),
    "puzzles": ("puzzles", "generate puzzles, each with every right first move"),
    "arena": ("computer_matches", "let computer players meet"),
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongUse(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal may lack our quotation marks, and a log must show `try`'s address at once.
            stream.reconfigure(errors="replace", line_buffering=True)
    try:
        code = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would try to flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except Exception as error:
        message, code = explain(error)
        print(f"chromatable: {one_line(message)}", file=sys.stderr)
    return code


def _dispatch(words: list[str]) -> int:
    if words and words[0].startswith("-"):
        _top_parser().parse_args(words[:1])
    name, *rest = words or [_default_command()]
    name = name.lower()
    if name == "help":
        _top_parser().print_help()
        return DONE
    if name not in COMMANDS:
        nearest = get_close_matches(name, COMMANDS, n=1)
        advice = f"Did you mean {nearest[0]}?" if nearest else f"Use {', '.join(COMMANDS)}."
        raise WrongUse(f"There is no command {name[:40]!r}. {advice}")
    command = import_module(f"cli.{COMMANDS[name][0]}")
    parser = Parser(prog=f"chromatable {name}", description=command.__doc__)
    command.add_arguments(parser)
    return int(command.run(parser.parse_intermixed_args(rest)))


def _top_parser() -> Parser:
    listing = "\n".join(f"  {name:9} {summary}" for name, (_, summary) in COMMANDS.items())
    parser = Parser(
        prog="chromatable",
        usage="%(prog)s [COMMAND] [ARGUMENT ...]",
        description=f"A Discord bot for {' and '.join(TITLES)}.\n\ncommands:\n{listing}",
        epilog="Without a command: run if DISCORD_TOKEN is set, otherwise try.\n"
        "Each command has its own --help.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"chromatable {__version__}")
    return parser


def _default_command() -> str:
    from service.settings import how_to_get_a_token, read_settings

    if read_settings().token:
        return "run"
    print(f"There is no Discord token yet. {how_to_get_a_token()}")
    print("Meanwhile, here is the bot in a simulated server.\n")
    return "try"


def explain(error: Exception) -> tuple[object, int]:
    if isinstance(error, Failure | WrongUse):
        return error, FAILED if isinstance(error, Failure) else WRONG_USE
    if isinstance(error, ModuleNotFoundError):
        return f"{error}. Install what it needs: pip install -r requirements.txt", WRONG_USE

    from cli.logs import without_secrets
    from data.storage.database import StoreError
    from service.settings import BadSettings

    if isinstance(error, BadSettings):
        return error, WRONG_USE
    if isinstance(error, StoreError):
        return error, FAILED
    message = without_secrets(str(error))
    if isinstance(error, OSError):
        return message, FAILED
    # With no traceback, a bug report needs the place.
    *_, (frame, line) = walk_tb(error.__traceback__)
    place = f"{frame.f_globals.get('__name__')}, line {line}"
    return f"Unexpected {type(error).__name__} in {place}: {message}", FAILED
