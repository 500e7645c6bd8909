## rankings: Boards and standings as CSV files

button-export-csv = Export
export-ready = Here is the table, ready for a spreadsheet.
export-cut-short = One file can't hold everyone, so it ends at line { $count }.
export-apostrophe = A name that looks like a number or a formula gets a ' in front, so that it stays text.
export-yes = yes
column-place = Place
column-name = Name
column-team = Team
column-provisional = Provisional
column-tried = Tried

## tournaments: Seasons

button-season = Season
season-name = Season { $number }
season-progress = night { $nights } of { $length }
season-final = final table
season-nights =
    { $count ->
        [one] { $count } night
       *[other] { $count } nights
    }
column-nights = Nights
season-empty = Nobody has points this season yet.
season-scoring = Each night gives 10, 7, 5 and 3 points to the first four, and 1 for playing.
season-stopped = This game night has stopped, so the season stays unfinished.
season-over = 🎉 Season { $number } is over!
season-won =
    { $count ->
        [one] 🏆 { $players } wins the season with { $points }.
       *[other] 🏆 { $players } share the title with { $points }.
    }
season-unwon = No result counts any more, so this season has no winner.
season-length-label = Nights in a season
season-length-hint = After this many nights, the season's winner is crowned.
season-length-unreadable = A season lasts from 1 to { $limit } nights. Enter a whole number.
season-length-passed = This season is past that length already. Enter { $least } to end it with the next night, or more.

## people: Seasons

privacy-seasons = Your name and points in a game night's seasons. Erasing leaves the points, nameless.

## help: Seasons

topic-seasons = Seasons and exports
help-seasons =
    ### Seasons
    A tournament that repeats keeps a season's table. Tap **Season** to see it, and past seasons too.
    - Each night gives 10, 7, 5 and 3 points to the first four places, and 1 to everyone else who finished a game. Computers keep their places, but get no points.
    - After twelve nights the leader is crowned, and the next season begins. Level players share a place. The organiser can change the length in **More settings**.
    - A skipped or empty night doesn't count. If the game night is stopped, its season stays unfinished.
    ### Export
    Tap **Export** under standings, a season or `/leaderboard` for a CSV file that opens in a spreadsheet.
