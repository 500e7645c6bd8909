## Chromeld's coach

command-chromeld-hint = Get a card to play and the reason for it, in an unrated game
button-see-in-replay = See it in the replay
chart-chance = Your chance to win, move by move
advice-point = Move { $number }: { $chance }%
advice-naming = { $card }, naming { $color }
advice-swapping = { $card }, swapping with { $player }

## Hints

advice-hint = 💡 **{ $move }**.
advice-hint-over = 💡 **{ $move }**, rather than { $other }.
advice-hint-clear = About { $chance }% to win, against { $other }%.
advice-hint-close = A close call: about { $chance }% to win, and the other is about as good.
advice-hint-rough = A quick estimate, by rule of thumb alone.

## Reviews

advice-heading = **Your review**
advice-summary = Move { $number }: { $played } ({ $other }%). Better: **{ $better }** ({ $chance }%).
advice-no-mistake = **No clear mistake:** no other move was clearly better than yours.
advice-no-choice = **No clear mistake:** you never had a choice of moves.
advice-the-cards = Most losses are the cards.
advice-measure = Chances to win are estimated from what you could know then, if everyone plays on like a sensible computer.
advice-review-rough = A quick estimate: the chances may be 15 points off, and only large mistakes show.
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
        [one] It keeps the turn from { $player }, who is down to { $count } card.
       *[other] It keeps the turn from { $player }, who is down to { $count } cards.
    }
reason-penalty =
    { $count ->
        [one] It aims a penalty of { $count } card at { $player }.
       *[other] It aims a penalty of { $count } cards at { $player }.
    }
reason-skips = It costs { $player } a turn.
reason-saves = It keeps your { $card } for later.
reason-goes-again = You go again at once, and your { $card } fits.
reason-lacks-color = The play so far shows that { $player } holds no { $color } card.
reason-short-of-color = The play so far shows that { $color } is missing from at least { $count } of the { $other } cards that { $player } holds.
reason-blocks = { $player } still holds the { $card } that was once yours, and it does not fit on this.
reason-more-colors =
    { $count ->
        [one] It leaves you { $count } colour to play instead of { $other }.
       *[other] It leaves you { $count } colours to play instead of { $other }.
    }
reason-own-color =
    { $count ->
        [one] It leaves { $color } to be matched, and you still hold { $count } card of that colour.
       *[other] It leaves { $color } to be matched, and you still hold { $count } cards of that colour.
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
reason-no-simple-rule = No simple rule explains this one: it comes from weighing the cards that you cannot see.

## The published strategy tips

tip-wild-draw-4 = Tip: keep a Wild Draw 4 for when someone is about to go out, or the colour hurts.
tip-attack = Tip: watch hand sizes, and attack whoever is down to two or three cards.
tip-colors = Tip: keep several colours in hand.
tip-skips = Tip: use Skips and Reverses to hold the colour that suits you.
tip-naming = Tip: do not always name your longest colour.
