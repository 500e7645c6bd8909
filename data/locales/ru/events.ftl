### Russian (вы): a model-made translation of en/events.ftl.

## Either game

event-resigned = { $player } сдаётся.

## Chromeld

event-played = { $player } играет карту «{ $card }».
event-played-wild = { $player } играет карту «{ $card }» и заказывает цвет: { $color }.
event-jumped-in = { $player } перехватывает ход картой «{ $card }».
event-drew =
    { $count ->
        [one] { $player } берёт { $count } карту.
        [few] { $player } берёт { $count } карты.
       *[many] { $player } берёт { $count } карт.
    }
event-took-penalty =
    { $count ->
        [0] { $player } пропускает ход.
        [one] { $player } берёт { $count } карту и пропускает ход.
        [few] { $player } берёт { $count } карты и пропускает ход.
       *[many] { $player } берёт { $count } карт и пропускает ход.
    }
event-nothing-to-draw = Брать больше нечего: карты кончились.
event-passed = { $player } оставляет карту себе и пасует.
event-skipped = { $player } пропускает ход.
event-reversed = Направление игры меняется.
event-owes =
    { $count ->
        [one] { $player } выбирает: перевести штраф или взять { $count } карту.
        [few] { $player } выбирает: перевести штраф или взять { $count } карты.
       *[many] { $player } выбирает: перевести штраф или взять { $count } карт.
    }
event-reshuffled = Сброс замешивается в новую колоду.
event-swapped-hands = { $player } и { $target } меняются картами.
event-passed-hands = Все передают свои карты по кругу.

## ChromaWerks

event-flipped-h = { $player } переворачивает карту { $cell } по горизонтали.
event-flipped-v = { $player } переворачивает карту { $cell } по вертикали.
event-rotated = { $player } поворачивает карту { $cell }.
event-slid = { $player } сдвигает карту { $cell } на клетку { $other }.
event-swapped = { $player } меняет свою карту { $cell } на карту { $other } соперника ({ $target }).
event-swapped-pile = { $player } меняет карту { $cell } на карту из колоды.
event-placed = { $player } выкладывает карту на клетку { $cell } соперника ({ $target }).
event-placed-own = { $player } выкладывает карту на свою клетку { $cell }.
event-blocks =
    { $count ->
        [0] { $player } остаётся без блоков.
        [one] { $player }: теперь { $count } блок.
        [few] { $player }: теперь { $count } блока.
       *[many] { $player }: теперь { $count } блоков.
    }
event-draft-over = Драфт окончен.
event-limit-reached = У обеих сторон кончились действия, поэтому решают блоки.
event-stopped = { $player } заканчивает партию.
