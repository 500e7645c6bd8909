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
