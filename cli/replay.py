"""Check game records and show where each ends."""

import argparse
from pathlib import Path

from cli.errors import WrongUse
from cli.records import add_file_arguments, for_each_record
from engine.game import Json
from engine.record import Record, report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)
    parser.add_argument(
        "--picture", type=Path, metavar="PATH", help="save the last position as a PNG picture"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.picture and len(arguments.files) > 1:
        raise WrongUse("--picture saves one position, so it takes one FILE.")
    if arguments.picture and arguments.picture.suffix.lower() != ".png":
        raise WrongUse("--picture writes a PNG file, so its PATH must end in .png.")

    def replay(record: Record) -> tuple[Json, str]:
        state = record.replay().state
        text = ""
        if arguments.picture or not arguments.json:
            from cli import retelling  # slow to import, with Pillow

            if arguments.picture:
                retelling.save_picture(record, state, arguments.picture)
            if not arguments.json:
                text = retelling.retell(record)
        return report(record, state), text

    return for_each_record(arguments, replay)
