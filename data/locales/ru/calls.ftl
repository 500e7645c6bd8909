### Russian (вы): a model-made translation of en/calls.ftl.

## Messages that call a player to a table

nudge = { $mention }, ваш ход в { $game }. Время истекает { $time }.
reminder = Ваш ход в { $game }: { $link }. Время истекает { $time }.
