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
review-even = The coach found no clear mistake in this game.
no-coach = This game has no hints or reviews.
review-players-only = Only this game's players can have it reviewed, each from their own seat.
review-too-short = This game was too short to review: there was hardly anything to decide.
review-too-long = This game is too long to review: it has { $moves } moves, and the limit is { $most }.
review-by-clock = { $move } (played by the clock)
button-review-overview = Overview
button-review-finding = Decision { $number } of { $count }

## ChromaWerks: hints in a duel, and its review

hint-their-distance = Theirs needs { $count }.
hint-can-win = **You can win with one action.**
hint-threat = ⚠️ **Threat:** your opponent can win next turn ({ $action }).
hint-threat-swap = ⚠️ **Threat:** your opponent can win by swapping their card { $theirs } for your card { $mine }.
hint-last-action = This is the game's last action. Whoever then has more complete blocks wins.
hint-stops-threat = It stops the threat.
hint-race-after = Then your grid needs { $mine } and theirs { $theirs }, without Swaps.
hint-nothing-helps = No action prevents a defeat, unless your opponent slips.
hint-draws = It draws, and no action wins.
review-heading = **Review**
review-measure = The figures show how many actions each grid needed to finish, without Swaps, after each action. Lower is better. They are not a chance to win: one Swap can change both.
review-after-draft = The review begins where the draft ends.
review-more-findings = Further decisions on the next pages: { $count }.
review-played = Action { $number }, { $player }: { $played }.
review-missed-win = That missed a win in one action against { $player }.
review-lost-at-once = That lost the game to { $player } on the spot.
review-allowed-win = After that, { $player } could win in one action.
review-trapped = { $player } answered with a threat that no action could stop.
review-weaker = Another action would have gained more in the race with { $player }.
review-find-win = **Can you find the win?**
review-find-safe = **Can you find a safe action?**
review-find-stronger = **Can you find a stronger action?**
review-try-right = ✅ **You found one:** { $action }.
review-try-no-win = ❌ { $action }: that does not win.
review-try-loses = ❌ { $action }: that lets the opponent win.
review-try-other = { $action }: there is a stronger action.
review-punishment = The winning reply: { $action }.
review-better = Better: **{ $action }**.
review-race = Actions from a finish after it: { $race }
menu-review-try = Your try: choose a card
button-review-answer = Show the answer
button-review-other-card = Another card
button-review-position = Back to the position
picture-played = Played
picture-better = Better
picture-to-go = { $count } to go
review-trap = The reply that set the trap: { $action }.
review-best-reply = The strongest reply: { $action }.
picture-right-try = Your find
picture-wrong-try = Your try
picture-reply = The reply

## ChromaWerks: when the action limit decides

prompt-limit-near = ⏳ Last turns: at the limit, more blocks wins ({ $blocks }).
hint-limit-near = ⏳ Last turns: at the limit, more blocks wins (you { $mine }, they { $theirs }).
hint-threat-blocks = ⚠️ **Threat:** your opponent can win on blocks with the last action.
hint-can-win-by-blocks = **You can win on blocks with this last action.**
hint-blocks-after = Complete blocks after it: { $mine } for you, { $theirs } for them.
review-decided-by-blocks = The action limit ended this game, so complete blocks decided it: { $blocks }.
review-measure-blocks = The figures show each grid's complete blocks after each action. Higher is better.
review-missed-win-blocks = That missed a win on blocks against { $player }, with the last action.
review-lost-at-once-blocks = That left { $player } with more blocks at the limit.
review-allowed-win-blocks = After that, { $player } could win on blocks with the last action.
review-trapped-blocks = After the reply by { $player }, no action could prevent a loss on blocks.
review-weaker-blocks = With the limit near, another action would have gained more blocks on { $player }.
review-blocks = Complete blocks after it: { $blocks }
chart-blocks = Complete blocks
picture-blocks-count = Blocks: { $count }
