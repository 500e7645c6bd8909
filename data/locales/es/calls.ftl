## Messages that call a player to a table

nudge = { $mention }, te toca en { $game }. El tiempo se acaba { $time }.
reminder = Te toca en { $game }, en { $link }. El tiempo se acaba { $time }.
