## puzzles: the daily puzzle, unranked

button-daily-solution = Show solution
button-past-days = Past days
daily-unranked = Daily puzzle { $date } · unranked
past-days-page =
    ### Past days
    Tap a day to play its puzzle. It's just for practice, so no board or streak changes.
daily-play-first = No spoilers! Play your one try at today's puzzle first. Then you can see its solution and practise it.
daily-finish-first = Your try at that puzzle is still running. Finish or stop it first, and then you can see its solution and practise it.

## puzzles: my mistakes

button-my-mistakes = My mistakes
mistakes-caption = From one of your games · unrated
mistakes-comes-back = This one comes back in an hour.
mistakes-none = No mistakes to practise from your last { $games } finished games. Play another and come back, or try a puzzle.
mistakes-later = That's all for now! One that you missed comes back <t:{ $at }:R>. Until then, play a game or try a puzzle.

## puzzles: courses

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

## help: practice

topic-practice = Courses and practice
help-practice =
    ### Courses and practice
    None of these changes a rating, a board or a streak.
    - **Courses** teach each game's main ideas, with a puzzle or two for each.
    - **My mistakes** makes puzzles from the chances that you missed in your latest games. One that you miss again comes back an hour later, until you solve it without help.
    - After your one try at the daily puzzle, tap **Show solution** or **Try again**. **Past days** has the earlier ones.
