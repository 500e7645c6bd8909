## rankings: badges

button-badges = Badges
badges-count = Badges: { $earned } of { $all }
badges-left = Still to earn
badges-progress = { $done } of { $needed }
badges-rules = A win counts if the game was played to its end, with no hint, undo or change of seats. Rated wins count in their own server.
badge-first-win = Off the Mark
badge-first-win-for = Win a rated game.
badge-beat-normal = Tinkerer
badge-beat-normal-for = Beat the computer at { $level } or above.
badge-full-table = Full Table
badge-full-table-for = Win a rated game of four people.
badge-all-rounder = All-Rounder
badge-all-rounder-for = Get a rated win in each game.
badge-daily-week = Perfect Week
badge-daily-week-for = Solve the daily puzzle 7 days in a row.
badge-win-run = On Fire
badge-win-run-for = Win 5 rated games in a row.
badge-beat-hard = Engineer
badge-beat-hard-for = Beat the computer at { $level } or above in each game.
badge-flawless = Flawless
badge-flawless-for = Get the top score in each solo game.
badge-champion = Champion
badge-champion-for = Win a tournament, with at least 2 rated wins in it.
badge-many-wins = Fifty Up
badge-many-wins-for = Win 50 rated games.
badge-daily-month = Perfect Month
badge-daily-month-for = Solve the daily puzzle 30 days in a row.
badge-beat-expert = Machine Tamer
badge-beat-expert-for = Beat the computer at { $level } in each game.

## rankings: news on a result

feat-badge = { $player } earned a badge: **{ $badge }**
feat-place = { $player } is now **no. { $place }** on the leaderboard.
feat-streak = { $player } has won **{ $wins } in a row**.
feat-rated-streak = { $player } has won **{ $wins } rated games in a row**.
feat-rivals = All time: { $player } **{ $wins }–{ $losses }** { $other }

## rankings: the profile card

button-share-profile = Share
profile-rating = { $game } rating
profile-wins = { $game } wins
profile-games = Games: { $count }
profile-level = { $game } level
profile-level-detail = against the computer
profile-level-line = Level against the computer: **{ $level }**
profile-puzzles = Puzzle rating
profile-solved = Solved: { $count }
profile-titles = Tournament titles
profile-podiums = Podiums: { $count }
profile-streak = Winning streak
profile-daily = Daily puzzle streak
profile-best = Best: { $count }
profile-player = Player

## help: badges

topic-badges = Badges and your profile
help-badges =
    ### Badges and your profile
    - There are twelve badges to earn: against people, against the computer and in solo games. Open `/stats` and tap **Badges** to see what each is for, and how close you are.
    - A win counts if the game was played to its end, with no resignation, hint, undo or change of seats. Party tables and duels of fewer than 10 actions don't count.
    - Past games count too, and a voided game takes its badge back. Rated wins count in their own server. The other badges follow you everywhere.
    - A game's result tells the best news: a badge, a climb into the top ten, a winning streak, or the all-time score between two players.
    - **Share** in `/stats` posts your profile as a card.
    - Turn off **Public boards** in `/preferences`, and others see no news about you.
