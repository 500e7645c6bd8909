## Messages that call a player to a table

nudge = { $mention }, it's your turn in { $game }. Time runs out { $time }.
reminder = It's your turn in { $game }, in { $link }. Time runs out { $time }.
