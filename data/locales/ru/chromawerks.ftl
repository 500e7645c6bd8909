command-chromawerks = ChromaWerks: крутите и двигайте карты, пока машина не заработает
command-chromawerks-new = Начать дуэль в ChromaWerks с другом или компьютером
option-chromawerks-new-opponent = Кому бросить вызов
option-chromawerks-new-level = Сыграть с компьютером этого уровня
option-chromawerks-new-setup = Раздать поля или выложить их по одной карте в драфте
option-chromawerks-new-limit = Число действий на игрока; 0 — без лимита
option-chromawerks-new-pace = Сколько времени даётся на ход
option-chromawerks-new-rated = Выберите False, чтобы сыграть просто так, без рейтинга
command-chromawerks-solo = Сыграть в одиночку на рекорд
option-chromawerks-solo-mode = Колода: соберите поле 3x3, экономя обмены. Большое: как можно больше блоков на поле 4x4
command-chromawerks-hint = Застряли? Узнайте, сколько осталось до цели
command-chromawerks-flip = Перевернуть свою карту
option-chromawerks-flip-cell = Номер карты
option-chromawerks-flip-direction = Слева направо или сверху вниз
command-chromawerks-rotate = Повернуть свою карту на 180°
option-chromawerks-rotate-cell = Номер карты
command-chromawerks-slide = Сдвинуть карту по ряду или столбцу
option-chromawerks-slide-start = Номер карты
option-chromawerks-slide-end = Клетка, на которую её сдвинуть
command-chromawerks-swap = Обменять незапертую карту на карту соперника или из колоды
option-chromawerks-swap-mine = Номер вашей карты
option-chromawerks-swap-theirs = Номер чужой карты; для обмена с колодой не указывайте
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
event-limit-reached = Действия закончились у обоих, побеждает тот, у кого больше блоков.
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
chromawerks-no-swap-in-solo2 = Обмен есть только в дуэли и { mode-solo1 }. В { mode-solo2 } переверните, поверните или сдвиньте карту.
chromawerks-swap-one-cell = Две клетки для обмена указывают только в дуэли. В соло-партии укажите только свою.
chromawerks-swap-two-cells = Обмен с колодой есть только в { mode-solo1 }. В дуэли укажите свою клетку и клетку соперника.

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
button-swap = Обменять…
button-swap-pile = Обмен с колодой
button-swap-pile-short = Обмен
button-flip-short-h = Перевернуть ↔
button-flip-short-v = Перевернуть ↕
button-make-move = Сделать ход
menu-slide = Сдвинуть карту { $cell } на…
menu-preview = Посмотреть, что даст ход
prompt-goal = Соберите на стыках по четыре угла одного цвета.
prompt-card = Нажмите номер.
prompt-action = Что сделать с картой { $cell }?
prompt-their-card = На какую карту соперника обменять вашу карту { $cell }?
prompt-place = Выберите клетку. Поле: **{ $player }**.
prompt-place-short = Куда положить? Поле: **{ $player }**.
prompt-preview = **Предпросмотр: { $action }.** { $change }
action-flip-h = Перевернуть карту { $cell } по горизонтали
action-flip-v = Перевернуть карту { $cell } по вертикали
action-rotate = Повернуть карту { $cell }
action-slide = Сдвинуть карту { $cell } на клетку { $other }
action-swap = Обменять карту { $cell } на чужую { $other }
action-swap-pile = Обменять карту { $cell } на карту из колоды
preview-no-change = Блоки не изменятся.
preview-unknown = Новую карту вы увидите только после обмена.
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

## ChromaWerks' pad in words

button-full-grid = Всё поле
prompt-goal-short = Сделайте каждый блок одноцветным.
pad-your-blocks = **Ваши блоки:** { $count } из { $total }.
pad-their-blocks = **{ $player }, блоки:** { $count } из { $total }.
pad-card = Ваша карта { $cell }, начиная с верхних углов: { $side }.
pad-their-card = Чужая карта { $cell }: { $side }.
block-top-left = Слева вверху
block-top = Вверху
block-top-right = Справа вверху
block-left = Слева
block-middle = В центре
block-right = Справа
block-bottom-left = Слева внизу
block-bottom = Внизу
block-bottom-right = Справа внизу
block-empty = { $block }: карт пока нет.
block-mixed = { $block }: совпадений нет.
block-complete = { $block }: { $color }, собран.
block-except-short = { $block }: { $color }, кроме { $cells }.
block-except =
    { $count ->
        [one] { $block }: { $color }, кроме карты { $cells }.
        [few] { $block }: { $color }, кроме карт { $cells }.
       *[many] { $block }: { $color }, кроме карт { $cells }.
    }

## How ChromaWerks' solitaires score

scoring-solo1 = Соберите поле и получите по очку за каждую карту в колоде, сейчас их { $count }.
scoring-solo2 = Каждый блок приносит очко.
scoring-daily = Соберите поле за как можно меньше действий.
picture-point-each = по 1 очку
picture-fewer-is-better = Меньше — лучше
