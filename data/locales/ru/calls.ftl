### Russian (вы): a model-made translation of en/calls.ftl.

## Messages that call a player to a table

nudge = { $mention }, ваш ход в { $game }. Время истекает { $time }.
reminder = Ваш ход в { $game }: { $link }. Время истекает { $time }.
missed-turn = Вы пропустили ход в { $game } ({ $link }), и он был сделан за вас.
warning-first = ⚠️ Пропущен один ход. Третий пропуск подряд означает, что вы сдались.
warning-last = ⚠️ Пропущено два хода. Если пропустите и этот, вы сдадите партию.
lobby-filled = { $mention }, ваше лобби { $game } заполнено, можно начинать.
button-accept = Принять
button-decline = Отказаться
button-show-table = Показать стол
button-show-lobby = Показать лобби
button-go-to-table = К столу
