button-play-daily = Play
daily-tried-before-erasing = You already had your one try at today's puzzle, before erasing your data. Come back for the next one at midnight UTC!
command-chromawerks-daily = Play today's puzzle, privately
result-daily =
    { $actions ->
        [one] 🏆 **Solved in { $actions } action.**
       *[other] 🏆 **Solved in { $actions } actions.**
    }
daily-streak =
    { $count ->
        [one] Your streak: { $count } day.
       *[other] Your streak: { $count } days.
    }
daily-share-this = Show your friends, with no spoilers:
daily-share = ChromaWerks daily { $date }: { $actions } on par { $par } { $marks }
daily-next = Next puzzle: { $time }.
daily-next-is-out = The next puzzle is already out: `/chromawerks daily`.
ask-leave-daily = Give up { $game }? You only get one try at this puzzle, and giving up ends your streak.
ask-hint-daily = Want a hint in **{ $game }**? With one, this try won't count for the leaderboard or your streak.
daily-terms = **One try** · par { $par } · fewest actions win
picture-daily = Daily puzzle
daily-is-private = No spoilers! People are still playing that puzzle, so for now only its player can see this try.
share-voided = A moderator has voided that result, so it can't be shared. There's a new puzzle every day!
board-daily = ChromaWerks daily
standing-daily =
    { $actions ->
        [one] { $actions } action · streak { $streak }
       *[other] { $actions } actions · streak { $streak }
    }
stats-daily = **Daily puzzle** · streak in days: { $now } (best: { $best })
share-is-hidden = In this server, only you can see the bot's answers. Copy the line and paste it in the chat.

## Sharing a solved puzzle

button-share-daily = Share
share-not-yours = You can share only a puzzle that you solved yourself.
share-in-server = It's just the two of us here! Open `/chromawerks daily` in a server's channel, and tap **Share** there.
share-too-old = That one is a bit old now. You can share today's puzzle or yesterday's.
share-once = You have already shared this puzzle, or a later one, in this server.
share-read-only = You cannot write in this channel. Use `/chromawerks daily` in another, and share it there.

## Streak reminders

button-remind-me = Remind me
button-reminders-stop = Stop reminders
reminder-on = 🔔 Will do! If you have a streak and haven't played the day's puzzle by { $time }, you'll get one DM. Keep your DMs open: if the bot can't reach you, reminders switch off.
reminder-off = 🔕 No more reminders. The puzzle is here whenever you feel like it.
reminder-of-streak =
    { $count ->
        [one] 🔥 You solved yesterday's puzzle. Make it two in a row? Today's ends { $time }.
       *[other] 🔥 Your streak is **{ $count } days** long! Solve today's puzzle to keep it going. It ends { $time }.
    }

## The daily puzzle, unranked

button-daily-solution = Show solution
button-past-days = Past days
daily-unranked = Daily puzzle { $date } · unranked
daily-practice-task = **Complete the grid.** Par { $par } · actions: { $made }
daily-practice-step = Solution: **{ $move }**
daily-practice-long = A practice try has room for { $limit } actions. Tap **Solution** to see the way from here, or **Try again**.
past-days-page =
    ### Past days
    Tap a day to play its puzzle. It's just for practice, so no leaderboard or streak changes.
daily-play-first = No spoilers! Play your one try at today's puzzle first. Then you can see its solution and practise it.
daily-finish-first = Your try at that puzzle is still running. Finish or stop it first, and then you can see its solution and practise it.

## My mistakes

button-my-mistakes = My mistakes
mistakes-caption = From one of your games · unrated
mistakes-comes-back = This one comes back in an hour.
mistakes-none = No mistakes to practise from your last { $games } finished games. Play another and come back, or try a puzzle.
mistakes-later = That's all for now! One that you missed comes back <t:{ $at }:R>. Until then, play a game or try a puzzle.

## Courses

button-courses = Courses
button-course = { $game } course
button-course-try = Try it
menu-course-lessons = Choose a lesson
course-lesson-done = ✅ Done
courses-page =
    ### Courses
    Know the rules? Each lesson gives you one idea, and a puzzle or two to try it on.
course-progress = **{ $game }** · lessons done: { $done } of { $total }
course-caption = { $title } · { $number } of { $last }
course-finished =
    ### 🎓 Course complete!
    Now try these ideas in a game, or keep sharp with more puzzles.
course-chromawerks-middle-card-title = The middle card
course-chromawerks-middle-card = Card 5 is part of all four blocks, so it sets their colours and must show no broken part. Look at it first, and build the rest around it.
course-chromawerks-slides-title = Planning slides
course-chromawerks-slides = A slide also moves every card that it passes, so one action can put three cards right. Work out where each card belongs before you touch any: the order matters.
course-chromawerks-locking-title = Locking
course-chromawerks-locking = The cards of a complete block are locked, and your opponent can't Swap them away. Close to a win, first complete a block that locks the cards you need.
course-chromawerks-swap-title = When to Swap
course-chromawerks-swap = Swap when your opponent has an unlocked card that fits your grid just as it lies. And when they are one action from winning, take a card that they need.
course-chromeld-hold-color-title = Hold your colour
course-chromeld-hold-color = With two players, a Skip or a Reverse gives you another turn, so nobody can change the colour. Play those first, and the plain number last.
course-chromeld-attack-title = Attack a short hand
course-chromeld-attack = Keep an eye on how many cards the others hold. Once someone is down to two or three, make them draw before they get another turn.
course-chromeld-save-wild-title = Save your Wild Draw 4
course-chromeld-save-wild = A Wild Draw 4 fits on anything, so play your other cards while you can. Spend it when the colour has you stuck, or when someone is about to go out.
course-chromeld-keep-colors-title = Keep several colours
course-chromeld-keep-colors = The more colours you hold, the less often you have to draw. The same symbol in two colours is a bridge between them, so keep it until you need to cross.
course-chromeld-name-color-title = Name another colour
course-chromeld-name-color = If you always name the colour you hold most of, everyone learns your hand. Sometimes name another, above all when a card of it leads you back to your best colour.

## Choosing one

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

## Solving one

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

## Their board and help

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
