command-help = Learn the games in a minute
option-help-topic = What to read about
topic-finding = Finding a game
help-finding =
    ### Finding a game
    - `/play` seats you in an open lobby, or in the queue until someone comes. After a minute it offers the computer.
    - With `anywhere`, you meet people from any server, near your rating, at a private table. They see only your display name, and `/block` works there. `/leaderboard` in a DM ranks those games.
    - **Alerts**, in `/preferences`, send a DM when someone in that server is looking for a game.
    - Challenge someone with `opponent`, or from **Apps › Challenge** in their menu. Their seat is kept.
    - Your second game in a channel opens in a thread. `/table` lists the tables to watch.
topic-tournaments = Tournaments
help-tournaments =
    ### Tournaments
    `/tournament new` opens sign-up. Press **Join**; the organiser presses **Start**, or sets `starts_in`. You are then called to each of your tables, and **My game** leads there.
    - **Swiss:** each round, like scores meet. You may join until half the rounds are over. Ties go by your opponents’ points, then by wins. A bye counts there as an opponent with your own points. Duellists never meet twice.
    - **Arena:** whoever is free is paired at once, until time is up. After two wins in a row, wins count double. Join, pause and come back as you like. Games still running at the end give no points, and ties go by wins.
    - **Knockout:** each table’s winner goes on. A drawn duel is replayed once; then the higher seed goes on. Seeds go by rating, and the top ones get any byes.

    A win gives as many points as the table has seats, a draw 1 and a bye 2. When a round’s time runs out, whoever is ahead takes the table. Time out without a move of your own, and you are withdrawn. A place on the podium takes a win at a table or, outside a knockout, a point there. A bye is not enough.
    ChromaWerks tables seat two, and Chromeld's usually three or four. A table that is deleted or ended by a moderator is replayed. Games are rated as usual.
    With **Manage**, the organiser can add computers, remove an entrant, award or replay a table, and cancel. `/tournament show` brings back the standings, also of past tournaments.
    -# Organising needs Manage Events or Manage Server, unless `/settings` lets everyone.
topic-venues = DMs and group chats
help-venues =
    ### DMs and group chats
    - In the bot's DM, `/chromeld new` and `/chromawerks new` play the computer, in one message. Solitaires and the daily puzzle work there too.
help-user-install =
    - [Add the app to your account](<{ $link }>) to play friends in any DM, group DM or server. They need only press **Join**. These games are casual.
    - There, only you see your hand, and the table updates for 14 minutes after a press. Any button renews it.
    - A turn that could not be shown is never lost: its clock starts at the next press. After a week without one, the table closes.

## /help: each page has at most 2,000 characters.

menu-help = Another topic
topic-start = Getting started
topic-chromeld = How to play Chromeld
topic-house-rules = Chromeld's house rules
topic-chromawerks = How to play ChromaWerks
topic-variants = Draft, solitaires and the daily puzzle
topic-tables = Clocks, ratings and commands
topic-fair-play = Fair play and leaderboards
button-lesson = Play a guided game
help-start =
    ### Welcome to Chromatable
    - **Chromeld**, by BoardGame Battles: shed your hand by matching colours. 2 to 4 players. `/chromeld new`
    - **ChromaWerks**, by GJJ Games: turn and slide cards until your machine runs. A duel, or alone. `/chromawerks new`

    On your own? Press **Add computer** in the lobby, or try `/chromawerks daily`. `/play` finds you an opponent.
help-chromeld =
    ### Chromeld
    Be the first with no cards. You start with seven.
    - On your turn, play one card that matches the **colour**, or the top card's **number or symbol**.
    - **Wild** and **Wild Draw 4** go on anything, and you name the colour.
    - Nothing to play? **Draw** one card. If it fits, play it at once or pass.
    - **Skip** skips the next player. **Reverse** turns play around, or skips when two are playing. **Draw 2** and **Wild Draw 4** make the next player draw and lose their turn.

    Your hand comes by DM, or from **My hand**. Tap a card to play it.
    {""}**Hint** suggests a card in an unrated game. Afterwards, **Review** shows you, privately, where it could have gone better.
    -# Tip: hold several colours, and save a Wild Draw 4 for whoever is about to go out.
    -# Chromeld is a game by BoardGame Battles.
help-house-rules =
    ### Chromeld's house rules
    Choose any of them in the lobby or in `/chromeld new`.
    - **Stacking:** answer a Draw 2 or Wild Draw 4 with another that matches, and the next player owes the total. You may always draw the stack instead.
    - **Jump in:** when someone plays a number card and you hold its twin, play it out of turn. Play goes on from you.
    - **Draw until playable:** you keep drawing until a card fits, then play or keep it.
    - **Seven-zero:** a 7 swaps your hand with a player of your choice. A 0 moves every hand on to the next player.
    - **Free draw:** you may draw even when you could play. Then only the drawn card may be played.
help-chromawerks =
    ### ChromaWerks
    Where four cards touch, their corners form a **block**. Make all four blocks of your grid one colour each, and you win. Broken parts complete nothing.
    On your turn, tap a card and take one action:
    - **Flip** it over, horizontally or vertically.
    - **Rotate** it by a half turn.
    - **Slide** it along its row or column; the cards between close the gap.
    - **Swap** it for one of your opponent's. Cards in a complete block are **locked** against Swaps, and a Swap cannot be undone straight away.

    If both players run out of actions, more blocks wins.
    -# ChromaWerks is a game by GJJ Games. Our cards differ from the printed game's.
help-variants =
    ### More ways to play ChromaWerks
    - **Draft:** both grids start empty. Take turns to place the drawn card in either grid, then duel. Choose it in the lobby.
    - **Solo 1:** finish one 3x3 grid. A Swap brings the pile's bottom card. You score the cards left in the pile. `/chromawerks solo`
    - **Solo 2:** a 4x4 grid with nine blocks and no Swaps. You score your blocks when you stop. In both solitaires, fewer actions break ties.
    - **Daily puzzle:** the same grid for everyone, new at midnight UTC, with no Swaps. Your first try counts. `/chromawerks daily`

    With **Preview** you see an action before you make it. **Hint** works alone or against the computer, and keeps a solitaire off the boards. In a duel it also warns of threats. Afterwards, **Review** shows where a better action was, and lets you find it first.
help-tables =
    ### At the table
    - A turn lasts 30 seconds, 2 minutes, 1 hour or 24 hours, by the table's pace. A missed turn is played for you; three in a row count as resigning.
    - Games between people are rated. Games with a computer count only in `/stats`.
    - `/hand` shows your hand or pad, `/table` brings the table back, `/games` lists your games, and `/resign` leaves one.
    - A private hand or pad updates for 14 minutes after your last tap; its button then brings it back. **Rematch** asks the others to play again.
    - `best_of` in `new` makes a series: each game follows the last, with the score shown.
    - `/leaderboard`, `/stats` and `/history` show how you are doing.
    - `/preferences` sets text mode, high contrast, DMs, automatic draws and your language. `/privacy` exports or erases your data.
    - `/settings` needs Manage Server; `/end` and `/status` need that or Manage Messages.
help-fair-play =
    ### Fair play and leaderboards
    - A game between people is rated, unless its host makes it casual or a duel has fewer than 10 actions each. Games with a computer, or with friends outside the bot's servers, are casual.
    - Whoever leaves before their first move is left out of the rating. From the third time in a day, it costs them a loss. If fewer than two players remain, the game counts for nobody.
    - Between the same people, only two quick forfeits a day earn the winner anything. A game that reaches its end counts, unless everyone missed their last two turns.
    - A rating is established after 10 rated games against at least three people. Each server has its own ratings, and games across servers share one pool.
    - On a month's board, only your first three wins against the same opponent score. Ties go by the number of people beaten, then by all wins. Level players share a place.
    - Erasing your data within a week of a rated game, or of leaving a game without a move, makes your games casual for a week. It gives no second try at the daily puzzle.
    - `/leaderboard` opens past months and days with `when`, and posts the board with `share`. A solved puzzle has a button to share it.
    - `/block` keeps a player out of your lobbies and challenges, without telling them. Against someone from another server, **Block** also lets you report their name to the bot's owner.
    - Moderators can void a result, reset a rating, and hide or bar a player with `/moderate`. A voided game is as if it had never counted. `/settings` sets a channel for announcements and a champion role.

## The guided games

guided-learner = Apprentice
guided-title = **Guided game** · step { $number } of { $last }
guided-won = 🏆 **You won!**
guided-other-move = That is allowed, but this step has a better move. Try the one in bold.
guided-chromeld-1 = The top card is red, so any red card fits. Play your **Red 7**.
guided-chromeld-2 = You have no red left, but the number matches too. Play your **Green 4** to change the colour.
guided-chromeld-3 = Play your **Green Skip**. Your opponent loses their turn, and you go again.
guided-chromeld-4 = Your Blue 5 fits neither the colour nor the symbol. Press **Draw**.
guided-chromeld-5 = A Wild! A drawn card that fits may be played at once. Name **Blue**, the colour of your last card.
guided-chromeld-6 = Play your **Blue 5** to go out.
guided-chromeld-done = That is the whole game. Open a real table with `/chromeld new`.
guided-chromawerks-1 = Look at the corners where cards 1, 2, 4 and 5 touch: three of them match. The fourth is on the other side of card 1. **Flip card 1 horizontally.**
guided-chromawerks-2 = One block! Its cards are now locked against Swaps. Card 7 has the right colour, in the wrong corner. **Rotate card 7.**
guided-chromawerks-3 = Card 9 would complete the block at the top right. **Slide card 9 to cell 3**, and the cards above it move down.
guided-chromawerks-4 = One block to go, and your opponent has the card for it. **Swap card 9 for their card 5.**
guided-chromawerks-done = Four blocks: your machine runs. At a real table, tap a card and then its action. Try `/chromawerks new` or `/chromawerks daily`.

## Chromeld's lesson

lesson-match = Match the top card. First out wins.
lesson-top-card = Top card
lesson-same-color = Same colour
lesson-same-number = Same number
lesson-wild = Always fits
lesson-no-match = No match
lesson-skip = The next player loses their turn.
lesson-reverse = Play changes direction. With two, it skips.
lesson-draw-2 = The next player draws 2 and loses their turn.
lesson-name = You name the colour.
lesson-draw-4 = Wild; the next player draws 4 and is skipped.
lesson-chromeld-alt = On a Red 7 you may play a Red 2 (same colour), a Blue 7 (same number) or a Wild, but not a Green 4. Skip: the next player loses their turn. Reverse: play changes direction; with two players it skips. Draw 2: the next player draws two and loses their turn. Wild: you name the colour. Wild Draw 4: you name the colour, and the next player draws four and loses their turn. Red cards show a triangle, green a square, blue a disc and yellow a star.

## ChromaWerks' lesson

lesson-goal = Complete four blocks to win.
lesson-block = Where four cards meet, four corners of one colour make a block.
lesson-lock = Its cards are locked: nobody can swap them.
lesson-other-side = The small view shows a card's other side.
lesson-gears = Gears
lesson-belts = Belts
lesson-pipes = Pipes
lesson-broken = Broken
lesson-flip = Flip
lesson-flip-does = Turn a card over, horizontally or vertically.
lesson-rotate = Rotate
lesson-rotate-does = Give a card half a turn.
lesson-slide = Slide
lesson-slide-does = Move a card along its row or column.
lesson-swap = Swap
lesson-swap-does = Trade an unlocked card with your opponent.
lesson-chromawerks-alt = Four cards meet, and their four inner corners are all red gears: that is a complete block. Four blocks win. A block's cards are locked, so nobody can swap them. Corners show red gears, yellow belts, blue pipes or broken parts, which complete nothing. A small view on each card shows its other side. On a turn, take one action. Flip: turn a card over, horizontally or vertically. Rotate: give it half a turn. Slide: move it along its row or column. Swap: trade an unlocked card with your opponent.
