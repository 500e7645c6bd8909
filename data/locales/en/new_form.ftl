## tournaments: the organiser's forms

button-tournament-edit = Edit
button-tournament-more = More settings
edit-title-main = Edit the tournament
edit-title-more = { button-tournament-more }
edit-name = Name
edit-start = Start time
edit-round = Start of the next round
edit-time-hint = Such as 20:00, friday 19:30 or 45m.
edit-time-hint-optional = { edit-time-hint } Leave it empty to start it yourself.
edit-rounds = Rounds
edit-rounds-hint = Leave it empty to suit the number of players.
edit-pace = Pace
edit-arena-minutes = Length, in minutes
edit-round-minutes = Time limit of a round, in minutes
edit-minutes-hint = Leave it empty to suit the pace.
edit-rules = Rules
edit-rules-casual = Casual: no ratings change
tournament-settings-tip = You can still change its settings, here or under **Manage**. Nobody has to join again.
tournament-saved = Your changes are saved.
tournament-unchanged = You changed nothing, so everything stays as it is.
tournament-moved-told = The players get a ping about the new time.
tournament-moved-untold = The time has changed more than { $limit } times, so the players get no more pings. Please tell them yourself.
tournament-news-moved = The time has changed: play starts { $time }.
tournament-news-moved-untimed = The start time is off. It starts when the organiser says so.
tournament-too-late-to-edit = The tournament has moved on since you opened the form, and one of those settings can't change now. Rules are fixed at the start; time, pace and length can change in a break.
tournament-nothing-to-set = There is nothing more to set while this tournament runs.
tournament-needs-time = This needs a time, such as `20:00` or `45m`.
tournament-not-a-number = “{ $typed }” isn't a whole number. Type only digits for rounds and minutes.
tournament-rounds-now = With these players and the rounds so far, it can have { $fewest } to { $most } rounds.
tournament-rules-clash = “{ $one }” and “{ $other }” don't go together. Pick one of them.

## tournaments: the break between rounds

edit-break = Break between rounds
edit-break-hint = With days, each round starts at the same time of day as the one before.
tournament-no-break = No break
tournament-break = Break: { $length }
tournament-round-every =
    { $count ->
        [one] A round every day
        [7] A round every week
       *[other] A round every { $count } days
    }
tournament-round-begins = { $round } starts { $time }.
tournament-awaiting-break = The next round starts after a break, once every table has finished. You'll get a ping.
tournament-break-ping = You'll get a ping.
button-tournament-next-round = Start next round
tournament-round-starting = The next round is starting.
tournament-round-called = The players may be away after this long break, so they get a ping first. The round starts { $time }.
tournament-news-round-soon = The next round starts { $time }. Get ready!
tournament-not-in-break = That break is already over.
tournament-bad-break = Only a Swiss or a knockout has breaks, of up to { $days } days.

## tournaments: readmitting

button-tournament-readmit = Readmit
menu-tournament-readmit = Pick a player
tournament-readmit-about = **Who should come back?** They keep the points they had.
tournament-readmitted = { $player } is back in the tournament.
tournament-readmitted-beaten = { $player } is back in the standings, but lost this round's game. To put them through, correct that result.
tournament-readmitted-too-late = { $player } is back in the standings, but gets no more games: the knockout has gone on without them.
tournament-news-readmitted = The organiser has undone your removal. Welcome back!
tournament-nobody-removed = Nobody who was removed is left to readmit.
tournament-not-removed = That player isn't among the removed any more.
tournament-readmit-gone = That player has left the server.
tournament-members-unknown = Discord didn't say who is in the server. Try again in a moment.

## tournaments: correcting a result

button-tournament-correct = Correct a result
button-tournament-correct-now = Yes, correct it
menu-tournament-result = Pick a result
menu-tournament-winner = Pick the winner
tournament-result-about = **Which result is wrong?** You can correct it until its players are paired again.
tournament-result-win = { $player } wins against { $others }
tournament-result-draw = Draw: { $players }
tournament-result-none = No winner
tournament-winner-question = **Who should have won?** It now says: { $result }
tournament-winner-or-draw = For a draw, pick everyone who is level.
tournament-correct-confirm = **{ $result }?** Everyone will see the correction, and its players get a ping. No ratings change.
tournament-corrected = Corrected. { $result }
tournament-corrected-note = Corrected by the organiser: { $result }
tournament-corrected-earlier = Earlier corrections: { $count }
tournament-news-corrected = The organiser corrected your game's result. No ratings change.
tournament-news-podium-corrected = The organiser corrected a result, and that changed your place on the podium.
tournament-result-stands = It's too late to correct that: a result stands once its players are paired again, or a day after the tournament's end.
tournament-same-result = That's the result already.
tournament-needs-a-winner = A knockout has no draws. Pick the one who goes through.
tournament-readmit-first = That player was removed. Tap **Readmit** first.
tournament-own-result = You can't correct your own game in your favour. Ask someone with Manage Events.
