### German (du): a model-made translation of en/calls.ftl.

## Messages that call a player to a table

nudge = { $mention }, du bist bei { $game } am Zug. Die Zeit endet { $time }.
reminder = Du bist bei { $game } in { $link } am Zug. Die Zeit endet { $time }.
