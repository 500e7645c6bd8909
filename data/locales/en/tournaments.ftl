## /tournament

command-tournament = Tournaments that run themselves
command-tournament-new = Open a tournament for sign-up
option-tournament-new-game = The game to play
option-tournament-new-format = How players are paired
option-tournament-new-rounds = Rounds of a Swiss; by default, enough for its entrants
option-tournament-new-minutes = How long an arena lasts, or a round at most
option-tournament-new-starts_in = Start by itself after this long, such as 15m, 1h30 or 2d
option-tournament-new-pace = { option-chromeld-new-pace }
option-tournament-new-name = What to call it
option-tournament-new-computers = How many computer players enter
option-tournament-new-level = { option-chromeld-new-level }
option-tournament-new-rated = False makes its games casual, so that they change no rating
option-tournament-new-stacking = { option-chromeld-new-stacking }
option-tournament-new-jump_in = { option-chromeld-new-jump_in }
option-tournament-new-draw_until_playable = { option-chromeld-new-draw_until_playable }
option-tournament-new-seven_zero = { option-chromeld-new-seven_zero }
option-tournament-new-free_draw = { option-chromeld-new-free_draw }
option-tournament-new-setup = ChromaWerks · { option-chromawerks-new-setup }
option-tournament-new-limit = ChromaWerks · { option-chromawerks-new-limit }
command-tournament-show = Bring back a tournament’s standings, or open a past one
option-tournament-show-event = Which tournament; by default the current one
tournament-choice-swiss = Swiss: everyone plays every round
tournament-choice-arena = Arena: play as many games as time allows
tournament-choice-knockout = Knockout: only winners go on
tournament-needs-permission = Opening a tournament needs the Manage Events or Manage Server permission, unless `/settings` lets everyone organise.
tournament-unreadable-start = “{ $typed }” is not a length of time. Give `starts_in` as the time until the start, such as `15m`, `1h30` or `2 days`.
tournament-foreign-option = { $title } has no option `{ $option }`. Leave it out.
tournament-none = There is no tournament to show here yet. `/tournament new` opens one.
tournament-not-found = No tournament here is called “{ $typed }”. Choose one of the suggestions.
tournament-is-in = The tournament is in { $link }.
menu-tournament = Another tournament
tournament-stage-sign-up = Sign-up
tournament-stage-running = Running
tournament-stage-finished = Finished
tournament-stage-cancelled = Cancelled

## The tournament’s message

tournament-format-swiss = Swiss
tournament-format-arena = Arena
tournament-format-knockout = Knockout
tournament-title-swiss = { $game } Swiss
tournament-title-arena = { $game } arena
tournament-title-knockout = { $game } knockout
tournament-about-swiss = Everyone plays every round, against those with a like score.
tournament-about-arena = Play game after game until time is up. After two wins in a row, wins count double.
tournament-about-knockout = Each table’s winner goes on, until one is left.
tournament-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
tournament-round-cap = At most { $length } a round
tournament-by = Organised by { $mention }
tournament-no-entrants = No entrants yet.
tournament-entrants = **Entrants ({ $count }):** { $names }
tournament-starts = Press **Join** to play. It starts { $time }.
tournament-awaits-start = Press **Join** to play. The organiser presses **Start**, or it lapses { $time }.
tournament-round = Round { $number } of { $rounds }
tournament-round-ends = { $round } ends { $time } at the latest.
tournament-arena-ends = The arena ends { $time }.
tournament-field = Entrants: { $count }
tournament-rated-among-people = Rated where no computer plays
tournament-past-the-arena = The arena has ended, so this game gives no points.
tournament-table = Table { $number }
tournament-more-tables = and { $count } more under Standings
tournament-no-tables = No table is being played just now.
tournament-won = 🎉 { $name } is over. First place: { $players }
tournament-call = Your game begins, { $mentions }!
button-tournament-join = { button-join }
button-tournament-my-game = My game
button-tournament-standings = Standings
button-tournament-tables = Live tables
button-tournament-pause = Pause
button-tournament-withdraw = Withdraw
button-tournament-withdraw-now = Yes, withdraw
button-tournament-return = Come back
button-tournament-manage = Manage

## What an entrant is told

tournament-joined = You are in. You will be called to your table when the next round begins.
tournament-awaiting-opponent = You are in. You will be called to a table as soon as others are free.
tournament-not-entered = You are not in this tournament.
tournament-table-coming = Your table is being set up. You will be called to it.
tournament-bye = You have a bye, so you sit this round out and it counts as won.
tournament-knocked-out = You are out of this tournament. You can still watch its tables.
tournament-awaiting-round = The next round begins once every table has finished. You will be called to yours.
tournament-awaiting-end = You have no more games. The podium follows once every table has finished.
tournament-your-place = The tournament is over. Your place: { $place } of { $count }.
tournament-you-paused = You have paused, and get no new game until you come back. Your points stay.
tournament-you-withdrawn = You have withdrawn, and get no new game. Your results stay.
tournament-you-no-show = Your time ran out before you had made a move, so you were withdrawn.
tournament-you-removed = The organiser removed you from this tournament.
tournament-game-goes-on = Your current game goes on: finish it, or resign it.
tournament-withdraw-confirm = **Withdraw from this knockout?** You cannot come back.
tournament-resigning = You stay in the tournament, with no points for this game.
tournament-ending-a-table = Its tournament deals it afresh. To decide it instead, press **Manage** there.
tournament-resigning-knockout = You are then out of the tournament.
no-hints-in-tournaments = There are no hints in a tournament. After the game, press Review.

## The organiser’s tools

menu-tournament-computer = Add a computer
menu-tournament-table = Award or replay a table
menu-tournament-remove = Remove an entrant
button-tournament-cancel = Cancel tournament
button-tournament-cancel-now = Yes, cancel it
button-tournament-remove-now = Yes, remove
button-tournament-award = Award to { $player }
button-tournament-replay = Deal afresh
button-tournament-start-shorter =
    { $count ->
        [one] Yes, play { $count } round
       *[other] Yes, play { $count } rounds
    }
tournament-started = The tournament has started.
tournament-added = { $player } has entered.
tournament-table-confirm = **Award { $table }, or replay it?** Either way, its game closes unrated.
tournament-awarded = The table goes to { $player }.
tournament-replayed = The table is being dealt afresh.
tournament-remove-confirm = **Remove { $player }?** They lose any game under way, and cannot come back.
tournament-removed = { $player } is out of the tournament.
tournament-cancel-confirm = **Cancel { $name }?** Its tables close unrated, and it gets no podium.

## /settings, /stats and /help

settings-anyone-organises = Everyone may organise
stats-honours = **Tournaments** · Titles: { $titles } · Podiums: { $podiums }
topic-tournaments = Tournaments
help-tournaments =
    ### Tournaments
    `/tournament new` opens sign-up. Press **Join**; the organiser presses **Start**, or sets `starts_in`. You are then called to each of your tables, and **My game** leads there.
    - **Swiss:** each round, like scores meet. You may join until half the rounds are over. Ties go by your opponents’ points, then by wins.
    - **Arena:** whoever is free is paired at once, until time is up. After two wins in a row, wins count double. Join, pause and come back as you like.
    - **Knockout:** each table’s winner goes on. A drawn duel is replayed once; then the higher seed goes on.

    A win gives as many points as the table has seats, a draw 1 and a bye 2. When a round’s time runs out, whoever is ahead takes the table. Time out without a move of your own, and you are withdrawn. A place on the podium takes a win at a table or, outside a knockout, a point there. A bye is not enough.
    With **Manage**, the organiser can add computers, remove an entrant, award or replay a table, and cancel. `/tournament show` brings back the standings, also of past tournaments.
    -# Organising needs Manage Events or Manage Server, unless `/settings` lets everyone.
