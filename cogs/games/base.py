"""What every game's cog is given."""

from dataclasses import dataclass

from cogs.coaching.coach import Coach
from cogs.puzzles.daily import DailyPuzzle
from cogs.tables.typed_moves import MoveCommands


@dataclass(eq=False)
class GameCommands(MoveCommands):
    coach: Coach
    puzzles: DailyPuzzle
