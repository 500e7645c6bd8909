## Messages that call a player to a table

nudge = { $mention }, c’est ton tour à { $game }. Il se termine { $time }.
reminder = C’est ton tour à { $game }, dans { $link }. Il se termine { $time }.
