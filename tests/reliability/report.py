"""What a long run found, and its command line."""

import asyncio
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from tests.reliability import audit
from tests.reliability.former_holders import moves_that_stand


@dataclass
class Report:
    counts: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    megabytes: dict[int, float] = field(default_factory=dict)  # the bot's, by games played

    async def check(self, world, game, table):
        """Check what is stored of a table, and that its messages are current."""
        standing = await moves_that_stand(world.db, table, game.acknowledged(world.discord))
        self.faults += await audit.stored_faults(world.db, table, standing)
        outdated, leftovers = await audit.outdated_messages(world, table, game.latest_picks())
        self.faults += outdated
        self.counts["checks of a table"] += 1
        if not table.is_open:
            self.counts["games"] += 1
            self.counts[f"games {table.closed_because or table.status}"] += 1
            self.counts[f"games of {table.options.get('mode', table.game)}"] += 1
            ways = ("taken over" if e.former.level else "handed over" for e in table.handovers)
            self.counts.update(f"seats {way}" for way in ways)
            self.counts.update(["games with an undo"] * bool(table.undone))
            self.counts.update(["draws agreed"] * table.agreed_draw)
            self.counts["moves stored"] += table.move_count
            self.counts["moves acknowledged"] += len(dict(game.acknowledged(world.discord)))
            self.counts.update(f"leftover {kind} messages" for kind in leftovers)

    def tell_progress(self, bar):
        bar.set_postfix(faults=len(self.faults), last=self.faults[-1:], refresh=False)
        bar.update()

    async def conclude(self, world, parties, expected=None):
        """`expected` is in each logged error that is no fault."""
        self.faults += await audit.rating_faults(world.db)
        self.faults += [e for e in world.logged_errors() if not (expected and expected in e)]
        self.faults += world.discord.errors
        for party in parties:
            self.counts.update(party.counts)
        self.counts["requests"] = world.discord.requests
        self.counts.update(world.discord.faults.counts)
        self.counts.update({f"answers of {k}": n for k, n in world.discord.refusals.items()})
        return self


def main(run, parser, size, default):
    """Whatever other options `parser` has are passed on to `run`."""
    parser.add_argument(f"--{size}", type=int, default=default)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a new folder for the database and the logs")
    options = vars(parser.parse_args())
    with tempfile.TemporaryDirectory() as folder:
        if keep := options.pop("keep"):
            keep.mkdir()
        report = asyncio.run(run(keep or Path(folder), **options, progress=True))
    for name, count in sorted(report.counts.items()):
        print(f"{count:9,} {name}")
    for games, megabytes in report.megabytes.items():
        print(f"{megabytes:9.1f} MB after {games} games")
    print(*report.faults, f"{len(report.faults):9} faults", sep="\n")
    return bool(report.faults)
