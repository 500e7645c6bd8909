## tables: the computer's levels

level-auto = Auto
level-beginner = Beginner
auto-at = Auto, { $strength } of 100
auto-between = between { $weaker } and { $stronger }
auto-result = { $player } · level against the computer: **{ $level }**
auto-uncounted-company = Auto follows only games that one person plays alone against the computer.
auto-uncounted-helped = With a hint or Undo, only a loss changes your level against the computer.
auto-uncounted-short = That game was too short to change your level against the computer.
auto-held-back = Auto plays no better than Hard until the bot's owner installs Numba.

## help: the computer's levels

topic-levels = The computer's levels
help-levels =
    ### The computer's levels
    When you play alone and pick no level, the computer plays on **Auto**. It looks for an even game.
    - Your level runs from 0 to 100, in each game: Beginner is 0, Easy 25, Normal 50, Hard 75 and Expert 100.
    - It starts at 0, rises when you win and falls when you lose, quickly at first. The table and the result show it.
    - It changes only between games. The computer never sees your cards, and never lets you win.
    - These don't count: a win or draw with a hint or Undo, and games with other people, left unfinished, voided, or resigned before your fifth move.
    - For a fixed level, add `level` to `/chromeld new` or `/chromawerks new`, or pick one in the lobby. With several people, computers play at Normal unless the host picks another level.
