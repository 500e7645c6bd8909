## Messages that call a player to a table

nudge = { $mention }, é a sua vez em { $game }. O tempo acaba { $time }.
reminder = É a sua vez em { $game }, em { $link }. O tempo acaba { $time }.
