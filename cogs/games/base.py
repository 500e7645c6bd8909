"""What every game's cog is given."""

from dataclasses import dataclass

from cogs.coaching.coach import Coach
from cogs.puzzles.daily import PuzzleOpener
from cogs.tables.moves import TypedMoves


@dataclass(eq=False)
class GameCommands(TypedMoves):
    coach: Coach
    puzzles: PuzzleOpener
