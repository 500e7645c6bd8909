command-help = Learn the games in a minute
option-help-topic = What to read about
topic-finding = Finding a game
help-finding =
    ### Finding a game
    - `/play` puts you in an open lobby, or in the queue until someone comes. After a minute you can play the computer instead.
    - Anyone in the channel can tap **Join** on your search, and you're offered games at other paces too.
    - Add `anywhere` to play privately with people near your rating from any server. They see only your display name, and `/block` works there. `/leaderboard` in a DM shows the rankings for those games.
    - Turn on **Alerts** in `/preferences` to get a DM when someone in that server is looking for a game.
    - Challenge someone with `opponent`, or from **Apps › Challenge** in their menu. Their seat is saved for them.
    - Your second game in a channel opens in a thread. `/table` lists the tables to watch.
topic-tournaments = Tournaments
help-tournaments =
    ### Tournaments
    `/tournament new` opens sign-up. Tap **Join** to enter. It begins when the organiser taps **Start**, or at the time set with `starts_in`, such as `friday 20:00` or `15m`. You get a ping for each game, and **My game** takes you there.
    - **Swiss:** each round, you play people with a similar score. You can join until half the rounds are over. Ties go by your opponents’ points, then by wins. In a duel you never get the same opponent twice.
    - **Arena:** play game after game until time is up. After two wins in a row, wins count double. Join, pause and come back as you like. Games still running at the end give no points, and ties go by wins. An arena can be a match between 2 to 4 roles. A team scores the points of its five best.
    - **Knockout:** win your table to go through. A drawn duel is replayed once; after that, the higher seed goes through. Seeds go by rating, and the top ones get any byes.

    A win scores a point for each seat at the table, a draw 1, and a bye (a round with no opponent) 2. For ties, a bye counts as an opponent with your score. When a round’s time is up, whoever is ahead wins. If your time runs out before your first move, you're taken out of the tournament. To reach the podium you need to win a game or, outside a knockout, score in one. Byes aren't enough.
    ChromaWerks tables seat two, and Chromeld's usually three or four. A table that is deleted or ended by a moderator is replayed. Games are rated as usual.
    With **Manage**, the organiser edits the settings, sets a break between rounds, adds computers, removes or readmits a player, settles or replays a table, corrects a result until the next pairing, and cancels. `/tournament show` brings back the standings, also of past tournaments.
    -# Organising needs Manage Events or Manage Server, unless `/settings` lets everyone.
topic-venues = DMs and group chats
help-venues =
    ### DMs and group chats
    - In the bot's DM, play the computer with `/chromeld new` or `/chromawerks new`. Solo games and the daily puzzle work there too.
help-user-install =
    - [Add the app to your account](<{ $link }>) to play friends in any DM, group DM or server. They just tap **Join**. These games are casual.
    - Only you see your hand. The table updates for 14 minutes after each tap.
    - If it has stopped updating, you won't lose your turn: the clock waits for the next tap. After a week with no taps, the game ends.

## /help: each page has at most 2,000 characters.

menu-help = Another topic
topic-start = Getting started
topic-chromeld = How to play Chromeld
topic-house-rules = Chromeld's house rules
topic-chromawerks = How to play ChromaWerks
topic-variants = Draft, solo games and the daily puzzle
topic-tables = Clocks, ratings and commands
topic-fair-play = Fair play and leaderboards
button-lesson = Play a guided game
help-start =
    ### Welcome to Chromatable
    - **Chromeld**, by BoardGame Battles: match colours and be the first to play all your cards. 2 to 4 players. `/chromeld new`
    - **ChromaWerks**, by GJJ Games: turn and slide cards until your machine runs. A duel, or alone. `/chromawerks new`

    `/menu` starts a game in two taps, against the computer or with friends. Any DM to the bot brings it too. `/play` finds you an opponent.
help-chromeld =
    ### Chromeld
    Be the first to play all your cards. You start with seven.
    - On your turn, play one card that matches the **colour**, or the top card's **number or symbol**.
    - **Wild** and **Wild Draw 4** go on anything, and you pick the colour.
    - Nothing to play? **Draw** one card. If it fits, play it at once or pass.
    - **Skip** skips the next player. **Reverse** changes direction, or skips when two are playing. **Draw 2** and **Wild Draw 4** make the next player draw and lose their turn.

    You get your cards by DM, or with **My hand**. Tap a card to play it.
    {""}**Hint** suggests a card in an unrated game. Afterwards, **Review** shows you, privately, where it could have gone better.
    -# Tip: hold several colours, and save a Wild Draw 4 for whoever is about to win.
    -# Chromeld is a game by BoardGame Battles.
help-house-rules =
    ### Chromeld's house rules
    Choose any of them in the lobby or in `/chromeld new`.
    - **Stacking:** answer a Draw 2 or Wild Draw 4 with another that matches, and the next player faces the total. Or just draw the cards yourself.
    - **Jump in:** when someone plays a number card and you have the same colour and number, play it out of turn. Play carries on from you.
    - **Draw until playable:** you keep drawing until a card fits, then play or keep it.
    - **Seven-zero:** a 7 swaps your hand with a player of your choice. On a 0, everyone passes their hand to the next player.
    - **Free draw:** you may draw even when you could play. Then only the drawn card may be played.
help-chromawerks =
    ### ChromaWerks
    Where four cards touch, their corners form a **block**. Make all four blocks of your grid one colour each, and you win. Broken parts never count.
    On your turn, tap a card and take one action:
    - **Flip** it over, horizontally or vertically.
    - **Rotate** it half a turn.
    - **Slide** it along its row or column; the cards between close the gap.
    - **Swap** it for one of your opponent's. Cards in a complete block are **locked** and can't be swapped. You can't undo a swap straight away.

    If both players run out of actions, whoever has more blocks wins.
    -# ChromaWerks is a game by GJJ Games. Our cards differ from the printed game's.
help-variants =
    ### More ways to play ChromaWerks
    - **Draft:** both grids start empty. Take turns to place the drawn card in either grid, then duel. Choose it in the lobby.
    - **Solo 1 (Pile):** finish one 3x3 grid. A Swap gets you the pile's bottom card. Each card left in the pile scores a point. `/chromawerks solo`
    - **Solo 2 (Big Grid):** a 4x4 grid with nine blocks and no Swaps. Each block scores a point when you stop. In both solo games, fewer actions break ties.
    - **Daily puzzle:** the same grid for everyone, new at midnight UTC, with no Swaps. Your first try counts. `/chromawerks daily`

    The menu **{ menu-preview }** shows an action before you make it. **Hint** works alone or against the computer, but a solo game with hints doesn't count for the leaderboard. In a duel it also warns of threats. Afterwards, **Review** shows where you could have done better, and lets you try again.
help-tables =
    ### At the table
    - A turn lasts 30 seconds, 2 minutes, 1 hour or 24 hours, depending on the pace. A missed turn is played for you, and staying away costs your seat.
    - Games between people are rated. Games with a computer count only in `/stats`.
    - `/hand` shows your hand or pad, `/table` brings the table back, `/games` lists your games, and `/resign` leaves one.
    - A private hand or pad updates for 14 minutes after your last tap; after that, tap its button to catch up. **Rematch** asks the others to play again.
    - Add `best_of` to a new game to play a series, with a running score.
    - `/leaderboard`, `/stats` and `/history` show how you are doing.
    - `/preferences` sets text mode, high contrast, DMs, automatic draws and your language. `/privacy` exports or erases your data.
    - In text mode, a ChromaWerks pad says what changed and how each block stands. **Full grid** reads out every card.
    - `/settings` needs Manage Server; `/end` and `/status` need that or Manage Messages.
help-fair-play =
    ### Fair play and leaderboards
    - A game between people is rated, unless its host makes it casual or a duel has fewer than 10 actions each. Games with a computer, or with friends outside the bot's servers, are casual.
    - Leave before your first move and your rating stays the same, but from the third time in a day it counts as a loss. If fewer than two players are left, the game doesn't count.
    - Wins by an early resignation count only twice a day between the same people. A game played to the end counts, unless everyone missed their last two turns.
    - Your rating is marked "new" until you've played 10 rated games against at least three people. You have one in each server, and one for games across servers.
    - On the monthly leaderboard, only your first three wins against the same opponent score. Ties go to whoever beat more people, then to more wins. Players who are still tied share a place.
    - If you erase your data within a week of a rated game, or of leaving one without a move, your games are casual for a week. You don't get a second try at the daily puzzle either.
    - `/leaderboard` opens past months and days with `when`, and posts it with `share`. A solved puzzle has a button to share it.
    - `/block` keeps a player out of your lobbies and challenges, without telling them. Against someone from another server, **Block** also lets you report their name to the bot's owner.
    - Moderators can void a result, reset a rating, and hide or suspend a player with `/moderate`. A voided game counts for nothing. `/settings` sets a channel for announcements and a champion role.

## The guided games

guided-learner = Apprentice
guided-title = **Guided game** · step { $number } of { $last }
guided-won = 🏆 **You won!**
guided-other-move = That move is allowed, but there's a better one. Try the one in bold.
guided-chromeld-1 = The top card is red, so any red card fits. Play your **Red 7**.
guided-chromeld-2 = You have no red left, but the number matches too. Play your **Green 4** to change the colour.
guided-chromeld-3 = Play your **Green Skip**. Your opponent loses their turn, and you go again.
guided-chromeld-4 = Your Blue 5 doesn't match the colour or the symbol. Tap **Draw**.
guided-chromeld-5 = A Wild! When the card you draw fits, you can play it right away. Pick **Blue**, the colour of your last card.
guided-chromeld-6 = Play your **Blue 5** to win.
guided-chromeld-done = That's all there is to it! Start a real game with `/chromeld new`.
guided-chromawerks-1 = Look at the corners where cards 1, 2, 4 and 5 touch: three of them match. The fourth is on the other side of card 1. **Flip card 1 horizontally.**
guided-chromawerks-2 = One block! Its cards are now locked, so nobody can swap them. Card 7 has the right colour, in the wrong corner. **Rotate card 7.**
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
lesson-name = You pick the colour.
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

## Badges

topic-badges = Badges and your profile
help-badges =
    ### Badges and your profile
    - There are twelve badges to earn: against people, against the computer and in solo games. Open `/stats` and tap **Badges** to see what each is for, and how close you are.
    - A win counts if the game was played to its end, with no resignation, hint, undo or change of seats. Party tables and duels of fewer than 10 actions don't count.
    - Past games count too, and a voided game takes its badge back. Rated wins count in their own server. The other badges follow you everywhere.
    - A game's result tells the best news: a badge, a climb into the top ten, a winning streak, or the all-time score between two players.
    - **Share** in `/stats` posts your profile as a card.
    - Turn off **Public boards** in `/preferences`, and others see no news about you.

## Pauses and missed turns

topic-breaks = Pauses and missed turns
help-breaks =
    ### Pauses and missed turns
    - **Alone, there is no clock.** Against the computer or in a solo game, the game waits a week after your last move, and `/games` brings it back. The daily puzzle waits a day.
    - **Pause** stops a fast or normal game for five minutes, once for each player. Whoever paused can tap **Resume** early. In a rated duel your opponent must agree. Tournament games can't be paused.
    - **If you miss a turn,** it is played for you, and your turns stay short so that the others needn't wait. Tap **I'm back**, or anything else in that game, to get your full time again.
    - You keep your seat for at least two more full turns' time. After that, staying away counts as resigning.
    - When you can only draw, the bot draws for you, except with Free draw. Switch that off in `/preferences`.
    - In an arena, **Pause** is on each result. Tap it within 8 seconds to sit out the next game.

## Practice

topic-practice = Courses and practice
help-practice =
    ### Courses and practice
    None of these changes a rating, a leaderboard or a streak.
    - **Courses** teach each game's main ideas, with a puzzle or two for each.
    - **My mistakes** makes puzzles from the chances that you missed in your latest games. One that you miss again comes back an hour later, until you solve it without help.
    - After your one try at the daily puzzle, tap **Show solution** or **Try again**. **Past days** has the earlier ones.

## Party tables

topic-party = Party tables
help-party =
    ### Party tables
    Chromeld for up to eight, our addition to the published game. The rules and the deck are the same, and house rules and computers work as usual. A party table is always casual.
    - Set `party` in `/chromeld new`, or as host tap **Party** in the lobby.
    - Is the lobby full? Tap **Join** anyway, and the host is asked to make room.
    - Tournaments and `/play` seat at most four.

## The daily puzzle, and setting a server up

topic-daily = Today's puzzle, reminders and server set-up
help-daily =
    ### A puzzle a day
    - Everyone gets the same grid and one try: `/chromawerks daily`. It changes at midnight UTC. Solve it every day to build a streak.
    - **Remind me**, under a finished puzzle or in `/preferences`, sends one DM four hours before your streak would end, unless you have played. One tap stops it.
    - A server's **daily post** has a **Play** button and adds solvers as they finish. It pings nobody. After three days without a player it rests, until someone plays again.
    ### For moderators
    - **Set up**, on the welcome or in `/settings`, opens one form: games channel, daily post and its hour, time zone and language.
    - For the time zone, type a city or a country, there or in `/settings time_zone`. A city follows daylight saving; an offset such as UTC+2 does not.

## The computer's levels

topic-levels = The computer's levels
help-levels =
    ### The computer's levels
    When you play alone and pick no level, the computer plays on **Auto**. It looks for an even game.
    - Your level runs from 0 to 100, in each game: Beginner is 0, Easy 25, Normal 50, Hard 75 and Expert 100.
    - It starts at 0, rises when you win and falls when you lose, quickly at first. The table and the result show it.
    - It changes only between games. The computer never sees your cards, and never lets you win.
    - These don't count: a win or draw with a hint or Undo, and games with other people, left unfinished, voided, or resigned before your fifth move.
    - For a fixed level, add `level` to `/chromeld new` or `/chromawerks new`, or pick one in the lobby. With several people, computers play at Normal unless the host picks another level.

## Seats, draws and undo

topic-seats = Stand-ins, draws and Undo
help-seats =
    ### Stand-ins, draws and Undo
    - **Hand over** gives your seat to the computer in a casual Chromeld game. A latecomer presses **Take a seat** to take over from a computer. Neither gets a win or a loss, and whoever has seen one hand gets no other seat in that game.
    - **Take a seat** also puts you in line for a table's next game, outside tournaments. The rematch invites you to a free seat or a computer's. At a full table you get the seat of a player who declines. Someone who plays the computer alone is asked first.
    - **Offer a draw** in a ChromaWerks duel between people. It counts once each of you has made five moves. Before that it aborts the game, and a tournament or series does not allow it. Your opponent's move declines it; after a move of your own you may offer again.
    - **Undo** takes back your last action in a solitaire or in ChromaWerks against the computer, with the computer's reply. Like a hint, it keeps a score off the leaderboards. Draft placements and Swaps with the pile stay, since they showed a hidden card.

## The call and the check-in

topic-calls = Check-in and reminders
help-calls =
    ### Check-in and reminders
    When a tournament has a set start, its players get a ping 15 minutes before.
    - At the fast and normal paces, tap **I'm here** to play from the first round. Joining in those 15 minutes counts too.
    - Running late? Tap it anyway, and you play from the next round or game. Only a knockout takes nobody late.
    - On a game night's sign-up, **Remind me** gets you a DM before every night. You can stop them from any reminder.
    -# The organiser can have a role called too, under **Manage**. If the bot has the Create Events permission, the tournament also shows in the server's events.

## Game nights

topic-nights = Game nights
help-nights =
    ### Game nights
    Give `/tournament new` a start such as `friday 20:00` and set `repeat`. Each next sign-up opens by itself, at the same local time all year. Monthly keeps the date, or takes a short month's last day.
    - Tap **Manage**, then **Game night**, to skip once, change how often, or stop. Between nights, use `/tournament show`.
    - Edited settings carry over to later nights. A new time is for one night, unless you tap **Move every night**.
    - After three empty nights it rests, until its organiser taps **Wake it**.

## Seasons

topic-seasons = Seasons and exports
help-seasons =
    ### Seasons
    A tournament that repeats keeps a season's table. Tap **Season** to see it, and past seasons too.
    - Each night gives 10, 7, 5 and 3 points to the first four places, and 1 to everyone else who finished a game. Computers keep their places, but get no points.
    - After twelve nights the leader is crowned, and the next season begins. Level players share a place. The organiser can change the length in **More settings**.
    - A skipped or empty night doesn't count. If the game night is stopped, its season stays unfinished.
    ### Export
    Tap **Export** under standings, a season or `/leaderboard` for a CSV file that opens in a spreadsheet.
