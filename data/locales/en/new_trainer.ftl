## puzzles: choosing one

command-puzzle = Solve a puzzle that suits your rating, privately
option-puzzle-game = Only puzzles of this game
option-puzzle-kind = Only puzzles of this kind
kind-finish = Finish the grid
kind-win = Win the duel
kind-defend = Stop a win
kind-go-out = Empty your hand
button-menu-puzzles = Puzzles
button-puzzle-start = Solve a puzzle
button-puzzle-board = Leaderboard
puzzle-home =
    ### Puzzles
    They start gently, follow your rating and never run out. Take any, or pick a kind.
puzzle-own = Your puzzle rating: **{ $rating }** · solved { $won } of { $played }
puzzle-other-game = **{ $kind }** is a { $title } puzzle. Use `/puzzle` with that game, or with no game.

## puzzles: solving one

puzzle-opponent = Opponent
picture-puzzle = Puzzle
puzzle-task-finish =
    { $count ->
        [one] **Complete the grid in { $count } action.**
       *[other] **Complete the grid in { $count } actions.**
    }
puzzle-task-win =
    { $count ->
        [1] **Win with one action.**
       *[2] **Force a win in two actions.**
    }
puzzle-task-defend = **Stop your opponent from winning.**
puzzle-task-go-out = **Play all your cards before your opponent moves.** A Skip, Reverse or Draw card keeps your turn.
puzzle-first-try = One rated try. A hint counts as a miss.
puzzle-rating = Puzzle rating: { $rating } ({ $change })
puzzle-solved = 🎉 **Solved at the first try!**
puzzle-solved-at-last = ✅ **You got there!**
puzzle-why-too-slow = Not that one. From here it takes { $needs } more, and you have { $left } left.
puzzle-why-no-win = That doesn't win the game, and another action would.
puzzle-why-escapes = After that reply, no action of yours wins.
puzzle-why-loses = Your opponent wins with that reply.
puzzle-why-loses-at-once = That hands your opponent the win.
puzzle-why-turn-passes = That ends your turn, and you still hold: { $cards }.
puzzle-why-stranded = You keep your turn, but even the longest run from here leaves: { $cards }.
puzzle-hint-chromawerks = 💡 Look at your card { $card }.
puzzle-hint-chromeld = 💡 Look at this card: { $card }.
puzzle-step = Solution, { $number } of { $last }: **{ $move }**
button-puzzle-again = Try again
button-puzzle-solution = Solution
button-puzzle-step = Show the next move
puzzle-stale = The puzzle had already moved on, so that tap changed nothing.
puzzle-gone = That puzzle is no longer open. Tap **Puzzles** to go on.

## puzzles: their board and help

board-puzzles = Puzzles
standing-puzzles = { $rating } · solved { $won } of { $played }
column-solved = Solved
board-empty-puzzles = Nobody is on this leaderboard yet. Try a puzzle here to be the first!
board-provisional-puzzles = New players are listed last until they've tried { $count } puzzles.
board-when-puzzles = The puzzle leaderboard has no months or days. Ask for it without `when`.
topic-puzzles = Puzzles and your puzzle rating
help-puzzles =
    ### Puzzles
    `/puzzle` gives you one that suits you. Only you see it, and there is no clock.
    - **ChromaWerks:** complete a grid in a set number of actions, win a duel in one or two, or stop your opponent's win.
    - **Chromeld:** play your whole hand in one run. The order matters.
    - Every correct line counts. After a wrong move you see why it fails, and can try again.
    - **Hint** points at a card. **Solution** plays the answer a step at a time.
    - Only your first try changes your rating. A wrong move, a hint or the solution is a miss. A puzzle that you leave untried waits for you.
    - You have one rating everywhere. `/leaderboard` shows it in each server where you try a puzzle.
