## The coach

button-hint = Hint
button-hint-action = Show the next action
hint-distance =
    { $count ->
        [one] Without Swaps, your grid is **{ $count } action** from a finish.
       *[other] Without Swaps, your grid is **{ $count } actions** from a finish.
    }
hint-best-found =
    { $count ->
        [one] Best found: a finish in **{ $count } action**.
       *[other] Best found: a finish in **{ $count } actions**. There may be a shorter one.
    }
hint-action = Next: **{ $action }**.
hint-no-finish = No finish was found for your grid without a Swap.
review-title = **Review:** how many actions each grid was from a finish, after every action.
review-turned = It turned at action { $number }. { $player } chose: { $played }. Better: **{ $better }**.
review-even = No single action decided this game.
no-coach = This game has no hints or reviews.
review-players-only = Only this game's players can have it reviewed, each from their own seat.
review-too-short = This game was too short to review: there was hardly anything to decide.
review-too-long = This game is too long to review: it has { $moves } moves, and the limit is { $most }.
button-review-overview = Overview
button-review-finding = Decision { $number } of { $count }
