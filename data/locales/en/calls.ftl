## Messages that call a player to a table

nudge = { $mention }, it's your turn in { $game }. Time runs out { $time }.
reminder = It's your turn in { $game }, in { $link }. Time runs out { $time }.
missed-turn = You missed a turn in { $game }, in { $link }, so it was played for you.
warning-first = ⚠️ One turn missed. The third in a row resigns the game for you.
warning-last = ⚠️ Two turns missed. Miss this one too, and you resign the game.
lobby-filled = { $mention }, your { $game } lobby is full and ready to start.
button-accept = Accept
button-decline = Decline
button-show-table = Show table
button-show-lobby = Show lobby
button-go-to-table = Go to table
