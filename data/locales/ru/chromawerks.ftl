command-chromawerks = ChromaWerks: крутите и двигайте карты, пока машина не заработает
command-chromawerks-new = Открыть дуэль ChromaWerks или бросить кому-нибудь вызов
option-chromawerks-new-opponent = Кому бросить вызов
option-chromawerks-new-level = Сыграть с компьютером этого уровня
option-chromawerks-new-setup = Раздать карты на поля или устроить драфт
option-chromawerks-new-limit = Число действий на игрока; 0 — без лимита
option-chromawerks-new-pace = Сколько времени даётся на ход
option-chromawerks-new-rated = При False партия не влияет на рейтинг
command-chromawerks-solo = Сыграть соло-партию
option-chromawerks-solo-mode = Соло 1 — поле 3x3 с колодой; Соло 2 — поле 4x4
command-chromawerks-hint = Узнать, сколько действий осталось до сборки поля
command-chromawerks-flip = Перевернуть свою карту
option-chromawerks-flip-cell = Клетка с картой
option-chromawerks-flip-direction = Слева направо или сверху вниз
command-chromawerks-rotate = Повернуть свою карту на 180°
option-chromawerks-rotate-cell = Клетка с картой
command-chromawerks-slide = Сдвинуть карту по ряду или столбцу
option-chromawerks-slide-start = Клетка с картой
option-chromawerks-slide-end = Клетка, на которую её сдвинуть
command-chromawerks-swap = Обменять незапертую карту на карту соперника или из колоды
option-chromawerks-swap-mine = Клетка с вашей картой
option-chromawerks-swap-theirs = Клетка соперника; в Соло 1 не указывайте
command-chromawerks-place = Выложить взятую карту в драфте
option-chromawerks-place-grid = На чьё поле выложить карту
option-chromawerks-place-cell = Пустая клетка
command-chromawerks-stop = Закончить соло-партию с текущим результатом
option-chromawerks-new-best_of = { option-chromeld-new-best_of }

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

## ChromaWerks in words

quadrant-gears = красный
quadrant-belts = жёлтый
quadrant-pipes = синий
quadrant-broken = поломка
text-draw = Ничья.
text-finished = Машина собрана.
text-legend-words = Клетки идут слева направо и сверху вниз. Углы каждой стороны: левый верхний, правый верхний, левый нижний, правый нижний. Оборот — то, что откроется, если перевернуть карту по горизонтали.
# Keep the letters R, Y, B and X.
text-legend-letters = Карты: лицо/оборот; углы слева направо, сначала верхние, затем нижние. R красный, Y жёлтый, B синий, X поломка.
text-grid =
    { $count ->
        [one] { $player }, поле: { $count } блок из { $total }.
        [few] { $player }, поле: { $count } блока из { $total }.
       *[many] { $player }, поле: { $count } блоков из { $total }.
    }
text-actions-left =
    { $count ->
        [one] Осталось { $count } действие.
        [few] Осталось { $count } действия.
       *[many] Осталось { $count } действий.
    }
text-actions-taken =
    { $count ->
        [one] Сделано { $count } действие.
        [few] Сделано { $count } действия.
       *[many] Сделано { $count } действий.
    }
text-sides = { $face }; оборот: { $back }
text-empty = пусто
text-cell = Клетка { $cell }: { $card }.
text-cell-locked = Клетка { $cell }, заперта: { $card }.
text-block = Блок на клетках { $cells }: { $color }.
text-locked = Заперты: { $cells }.
text-drawn-card = Взятая карта: { $card }.
text-choice = { $action }: { $side }.

## ChromaWerks' refusals

chromawerks-unreadable-move = «{ $typed }» — не ход ChromaWerks. Примеры ходов: flip 5 h, rotate 5, slide 1 3, swap 2 7 или place 1 5.
chromawerks-no-such-cell = Клетки { $cell } нет. Номера клеток — от 1 до { $last }.
chromawerks-slide-in-line = Карта сдвигается по своему ряду или столбцу: с клетки { $cell } — на одну из клеток { $choices }.
chromawerks-yours-locked = Ваша карта { $cell } заперта в собранном блоке. Обменяйте незапертую.
chromawerks-theirs-locked = Карта { $cell } соперника заперта в собранном блоке. Выберите незапертую.
chromawerks-swap-back = Эти две карты только что обменяли, и сразу менять их обратно нельзя. Выберите другое действие.
chromawerks-pile-empty = Колоды для обмена нет. Переверните, поверните или сдвиньте карту.
chromawerks-cell-taken = Клетка { $cell } на этом поле уже занята. Выберите пустую.
chromawerks-draft-first = Драфт ещё идёт. Сначала выложите взятую карту.
chromawerks-draft-over = Драфт окончен, выкладывать больше нечего. Переверните, поверните, сдвиньте или обменяйте карту.
chromawerks-place-is-draft = Карты выкладывают только в драфте, а в этой партии его нет.
chromawerks-stop-is-solo = «Закончить» можно только соло-партию. Чтобы выйти из дуэли, нужно сдаться.
chromawerks-resign-is-duel = «Сдаться» можно только в дуэли. В соло-партии выберите «Закончить».
chromawerks-no-swap-in-solo2 = Обмен есть только в дуэли и Соло 1. В Соло 2 переверните, поверните или сдвиньте карту.
chromawerks-swap-one-cell = Две клетки для обмена указывают только в дуэли. В соло-партии укажите только свою.
chromawerks-swap-two-cells = Обмен с колодой есть только в Соло 1. В дуэли укажите свою клетку и клетку соперника.

## ChromaWerks' pad

button-pad = Мой пульт
button-card = Выбрать карту { $cell }
button-card-locked = Выбрать запертую карту { $cell }
button-their-card = Взять чужую карту { $cell }
button-place = Выложить на клетку { $cell }
button-other-grid = Другое поле: { $player }
button-turn-h = Перевернуть по горизонтали
button-turn-v = Перевернуть по вертикали
button-turn-round = Повернуть
button-slide = Сдвинуть на { $cell }
button-slide-short = На { $cell }
button-swap = Обменять…
button-swap-pile = Обмен с колодой
button-make-move = Сделать ход
menu-preview = Предпросмотр действия
prompt-goal = На каждом стыке четырёх карт соберите четыре угла одного цвета.
prompt-card = Выберите карту по номеру.
prompt-action = Что сделать с картой { $cell }?
prompt-their-card = На какую карту соперника обменять вашу карту { $cell }?
prompt-place = Выложите взятую карту. Выбрано поле: **{ $player }**.
prompt-place-short = Куда положить? Поле: **{ $player }**.
prompt-preview = **Предпросмотр: { $action }.** { $change }
action-flip-h = Перевернуть карту { $cell } по горизонтали
action-flip-v = Перевернуть карту { $cell } по вертикали
action-rotate = Повернуть карту { $cell }
action-slide = Сдвинуть карту { $cell } на клетку { $other }
action-swap = Обменять карту { $cell } на чужую { $other }
action-swap-pile = Обменять карту { $cell } на карту из колоды
action-would-show = { $action } — получится: { $side }.
preview-no-change = Блоки не изменятся.
preview-unknown = Какая карта придёт, неизвестно.
preview-you-gain =
    { $count ->
        [one] Вы соберёте { $count } блок.
        [few] Вы соберёте { $count } блока.
       *[many] Вы соберёте { $count } блоков.
    }
preview-you-lose =
    { $count ->
        [one] Вы потеряете { $count } блок.
        [few] Вы потеряете { $count } блока.
       *[many] Вы потеряете { $count } блоков.
    }
preview-they-gain =
    { $count ->
        [one] Соперник получит { $count } блок.
        [few] Соперник получит { $count } блока.
       *[many] Соперник получит { $count } блоков.
    }
preview-they-lose =
    { $count ->
        [one] Соперник потеряет { $count } блок.
        [few] Соперник потеряет { $count } блока.
       *[many] Соперник потеряет { $count } блоков.
    }
