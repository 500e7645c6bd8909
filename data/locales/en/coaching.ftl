ask-hint = Take a hint in **{ $game }**? The game then won't count for the leaderboard.
button-hint-now = Yes, take a hint
chart-distance = Actions left to finish
chart-distance-seat = { $player }: { $first } at the start, { $best } at best, { $last } at the end.
no-hints-when-rated = There are no hints in a rated game. Play the computer or a solo game to get them.
no-hints-in-draft = Hints begin once the draft is over.
no-review = Reviews are for finished games with an opponent.
no-hints-in-tournaments = There are no hints in a tournament. After the game, tap Review.

## Chromeld's coach

command-chromeld-hint = Get a hint on which card to play and why (not in rated games)
button-see-in-replay = See it in the replay
chart-chance = Your chance to win, move by move
advice-point = Move { $number }: { $chance }%
advice-naming = { $card }, picking { $color }
advice-swapping = { $card }, swapping with { $player }

## Hints

advice-hint = 💡 **{ $move }**.
advice-hint-over = 💡 **{ $move }**, rather than { $other }.
advice-hint-clear = About { $chance }% to win, compared with { $other }%.
advice-hint-close = A close call: about { $chance }% to win, and the other is about as good.
advice-hint-rough = This is just a quick estimate.

## Reviews

advice-heading = **Your review**
advice-summary = Move { $number }: { $played } ({ $other }%). Better: **{ $better }** ({ $chance }%).
advice-no-mistake = **No clear mistake:** no other move was clearly better than yours.
advice-no-choice = **No clear mistake:** you never had a choice of moves.
advice-the-cards = Often it's just the luck of the cards.
advice-measure = These chances are estimates. They use only what you could know at the time, and assume that everyone plays sensibly.
advice-review-rough = A quick estimate: the chances may be 15 points off, and only big mistakes show up.
advice-played = Move { $number }: { $move }, with { $chance }% to win.
advice-better = Better: **{ $move }**, with { $chance }%.

## Reasons: each follows the move that it speaks for

reason-only-move = It is your only move.
reason-last-card = It is your last card, and wins at once.
reason-run = It starts a run that plays out your whole hand before your opponent gets a turn.
reason-attacks =
    { $count ->
        [one] It attacks { $player }, who is down to { $count } card.
       *[other] It attacks { $player }, who is down to { $count } cards.
    }
reason-holds-up =
    { $count ->
        [one] It takes a turn away from { $player }, who is down to { $count } card.
       *[other] It takes a turn away from { $player }, who is down to { $count } cards.
    }
reason-penalty =
    { $count ->
        [one] It sends a penalty of { $count } card to { $player }.
       *[other] It sends a penalty of { $count } cards to { $player }.
    }
reason-skips = It costs { $player } a turn.
reason-saves = It keeps your { $card } for later.
reason-goes-again = You go again at once, and your { $card } fits.
reason-lacks-color = From the game so far, { $player } has no { $color } card.
reason-short-of-color = From the game so far, at least { $count } of { $player }'s { $other } cards aren't { $color }.
reason-blocks = { $player } still has your old { $card }, and can't play it on this.
reason-more-colors =
    { $count ->
        [one] It leaves you { $count } colour to play instead of { $other }.
       *[other] It leaves you { $count } colours to play instead of { $other }.
    }
reason-own-color =
    { $count ->
        [one] It leaves { $color } in play, and you still have { $count } card of that colour.
       *[other] It leaves { $color } in play, and you still have { $count } cards of that colour.
    }
reason-keeps-a-bridge = It keeps your { $card } and its match in { $color }: a way to change colour later.
reason-lone-card = It gets rid of your only { $color } card while it fits.
reason-harder-to-follow = It is harder to follow: of the cards that you cannot see, { $count } would fit instead of { $other }.
reason-draws-to-attack =
    { $count ->
        [one] A draw may turn up a card to stop { $player }, who is down to { $count } card.
       *[other] A draw may turn up a card to stop { $player }, who is down to { $count } cards.
    }
reason-sheds-a-card = It gets rid of a card now.
reason-passes-stack =
    { $count ->
        [one] It passes the stack on, which spares you { $count } card for now.
       *[other] It passes the stack on, which spares you { $count } cards for now.
    }
reason-smaller-hand =
    { $count ->
        [one] You end up with { $count } card instead of { $other }.
       *[other] You end up with { $count } cards instead of { $other }.
    }
reason-trades-down =
    { $count ->
        [one] Your hand shrinks from { $other } to { $count } card.
       *[other] Your hand shrinks from { $other } to { $count } cards.
    }
reason-saves-swap = It keeps your hand, and your { $card } for a better moment.
reason-takes-back = It takes back your { $card } from { $player }.
reason-no-simple-rule = There's no simple rule here: it just works out best against the cards you can't see.

## The published strategy tips

tip-wild-draw-4 = Tip: save a Wild Draw 4 for when someone is about to win, or the colour doesn't suit you.
tip-attack = Tip: watch hand sizes, and attack whoever is down to two or three cards.
tip-colors = Tip: keep several colours in hand.
tip-skips = Tip: use Skips and Reverses to stay on the colour that suits you.
tip-naming = Tip: don't always pick the colour you have most of.

## The coach

button-hint = Hint
button-hint-action = Show the next action
hint-distance =
    { $count ->
        [one] Without Swaps, you're **{ $count } action** from finishing.
       *[other] Without Swaps, you're **{ $count } actions** from finishing.
    }
hint-best-found =
    { $count ->
        [one] You can finish in **{ $count } action**.
       *[other] You can finish in **{ $count } actions**. There may be a shorter way.
    }
hint-action = Next: **{ $action }**.
hint-no-finish = The coach can't find a way to finish your grid without a Swap.
review-even = The coach found no clear mistake in this game.
no-coach = This game has no hints or reviews.
review-players-only = Only the people who played this game can review it.
review-too-short = This game was too short to review: there was hardly anything to decide.
review-too-long = This game is too long to review: it has { $moves } moves, and the limit is { $most }.
review-by-clock = { $move } (played automatically when time ran out)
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
hint-nothing-helps = Nothing can save this one, unless your opponent slips up.
hint-draws = It gets you a draw. There's no way to win.
review-heading = **Review**
review-measure = The numbers show how many actions each grid still needed to finish, without Swaps. Lower is better. They aren't chances to win: one Swap can change both.
review-after-draft = The review begins where the draft ends.
review-more-findings = More decisions on the next pages: { $count }.
review-played = Action { $number }, { $player }: { $played }.
review-missed-win = That missed a win in one action against { $player }.
review-lost-at-once = That lost the game to { $player } on the spot.
review-allowed-win = After that, { $player } could win in one action.
review-trapped = { $player } answered with a threat that no action could stop.
review-weaker = Another action would have helped more in the race against { $player }.
review-find-win = **Can you find the win?**
review-find-safe = **Can you find a safe action?**
review-find-stronger = **Can you find a stronger action?**
review-try-right = ✅ **You found one:** { $action }.
review-try-no-win = ❌ { $action }: that does not win.
review-try-loses = ❌ { $action }: that lets the opponent win.
review-try-other = { $action }: there is a stronger action.
review-punishment = The winning reply: { $action }.
review-better = Better: **{ $action }**.
review-race = Actions left to finish after it: { $race }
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

prompt-limit-near = ⏳ Last turns! When the actions run out, most blocks wins ({ $blocks }).
hint-limit-near = ⏳ Last turns! When the actions run out, most blocks wins (you { $mine }, them { $theirs }).
hint-threat-blocks = ⚠️ **Threat:** your opponent can win on blocks with the last action.
hint-can-win-by-blocks = **You can win on blocks with this last action.**
hint-blocks-after = Complete blocks after it: { $mine } for you, { $theirs } for them.
review-decided-by-blocks = The action limit ended this game, so complete blocks decided it: { $blocks }.
review-measure-blocks = The numbers show each grid's complete blocks after each action. Higher is better.
review-missed-win-blocks = That missed a win on blocks against { $player }, with the last action.
review-lost-at-once-blocks = That left { $player } with more blocks at the limit.
review-allowed-win-blocks = After that, { $player } could win on blocks with the last action.
review-trapped-blocks = After { $player }'s reply, nothing could stop them winning on blocks.
review-weaker-blocks = With the limit near, another action would have gained more blocks on { $player }.
review-blocks = Complete blocks after it: { $blocks }
chart-blocks = Complete blocks
picture-blocks-count = Blocks: { $count }
