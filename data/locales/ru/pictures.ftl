### Russian (вы): a model-made translation of en/pictures.ftl.

## Drawn in pictures. Room is tight: a text up to half as long again is shrunk to fit.

picture-winner = Победа
picture-resigned = Вне игры
# Neither player won.
picture-draw = Ничья
picture-finished = Собрано
picture-stopped = Закончено
picture-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
picture-any-color = Любой цвет
# A tag on the card that was just drawn.
picture-just-drawn = Новая
picture-actions =
    { $count ->
        [one] { $count } действие
        [few] { $count } действия
       *[many] { $count } действий
    }
picture-actions-left =
    { $count ->
        [one] ещё { $count } действие
        [few] ещё { $count } действия
       *[many] ещё { $count } действий
    }
picture-card-to-place = Взятая карта
picture-card-to-swap = Карта { $cell } для обмена
picture-other-side = Её оборот
picture-score-blocks = Блоки
picture-score-actions = Действия
picture-score-pile = Карт в колоде
picture-preview = Предпросмотр: ход ещё не сделан
picture-daily = Задача дня
picture-as-it-lies = Сейчас
picture-flip-h = По горизонтали
picture-flip-v = По вертикали
picture-rotate = Повернуть

## A table in words, for screen readers and channels without pictures

text-to-move = Ходит { $player }.
text-winner = Побеждает { $player }.
text-stopped = Партия закончена досрочно.
text-resigned = { $player } сдаётся.
text-pile =
    { $count ->
        [one] В колоде { $count } карта.
        [few] В колоде { $count } карты.
       *[many] В колоде { $count } карт.
    }

## Chromeld in words

text-top-card = Верхняя карта: { $card }.
text-top-card-named = Верхняя карта: { $card }, заказан цвет: { $color }.
text-top-card-open = Верхняя карта: { $card }, поэтому подойдёт любая.
text-owes =
    { $count ->
        [one] Ходит { $player }; штраф — { $count } карта.
        [few] Ходит { $player }; штраф — { $count } карты.
       *[many] Ходит { $player }; штраф — { $count } карт.
    }
text-deciding = { $player } берёт карту и может сыграть её или спасовать.
text-holds =
    { $count ->
        [one] { $player }: { $count } карта.
        [few] { $player }: { $count } карты.
       *[many] { $player }: { $count } карт.
    }
text-direction-down = Ход передаётся вниз по списку.
text-direction-up = Ход передаётся вверх по списку.
text-house-rules = Домашние правила: { $rules }.
text-hand =
    { $count ->
        [one] У вас { $count } карта: { $cards }.
        [few] У вас { $count } карты: { $cards }.
       *[many] У вас { $count } карт: { $cards }.
    }
text-hand-empty = У вас нет карт.
text-twins = { $card } ×{ $count }
text-just-drawn = Вы только что взяли карту «{ $card }».
text-playable = Можно сыграть: { $cards }.
text-all-playable = Можно сыграть любую из них.
text-none-playable = Подходящих карт нет.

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

## Charts

chart-distance = Действий до сборки
chart-distance-seat = { $player }: { $first } в начале, { $best } в лучший момент, { $last } в конце.

## Chromeld's lesson

lesson-match = Сбросьте все карты, подбирая их к верхней.
lesson-top-card = Верхняя карта
lesson-same-color = Тот же цвет
lesson-same-number = То же число
lesson-wild = Подходит всегда
lesson-no-match = Не подходит
lesson-skip = Следующий игрок пропускает ход.
lesson-reverse = Смена направления. Вдвоём — как Пропуск.
lesson-draw-2 = Следующий игрок берёт 2 и пропускает ход.
lesson-name = Вы заказываете цвет.
lesson-draw-4 = Джокер; следующий берёт 4 и пропускает ход.
lesson-chromeld-alt = На красную семёрку можно положить красную двойку (тот же цвет), синюю семёрку (то же число) или Джокер, но не зелёную четвёрку. Пропуск: следующий игрок пропускает ход. Разворот: направление игры меняется; при игре вдвоём действует как Пропуск. +2: следующий игрок берёт две карты и пропускает ход. Джокер: вы заказываете цвет. Джокер +4: вы заказываете цвет, а следующий игрок берёт четыре карты и пропускает ход. На красных картах треугольник, на зелёных квадрат, на синих круг, на жёлтых звезда.

## ChromaWerks' lesson

lesson-goal = Соберите четыре блока, чтобы победить.
lesson-block = Четыре угла одного цвета на стыке четырёх карт образуют блок.
lesson-lock = Его карты заперты: их нельзя обменять.
lesson-other-side = Миниатюра показывает оборот карты.
lesson-gears = Шестерни
lesson-belts = Ремни
lesson-pipes = Трубы
lesson-broken = Поломка
lesson-flip = Перевернуть
lesson-flip-does = Переверните карту по горизонтали или вертикали.
lesson-rotate = Повернуть
lesson-rotate-does = Поверните карту на 180°.
lesson-slide = Сдвинуть
lesson-slide-does = Сдвиньте карту по ряду или столбцу.
lesson-swap = Обменять
lesson-swap-does = Обменяйте незапертую карту на карту соперника.
lesson-chromawerks-alt = Сходятся четыре карты, и на всех четырёх внутренних углах красные шестерни: это собранный блок. Четыре блока — победа. Карты блока заперты, их нельзя обменять. На углах бывают красные шестерни, жёлтые ремни, синие трубы и поломки, которые блоков не дают. Миниатюра на каждой карте показывает её оборот. За ход выполняется одно действие. Перевернуть: переверните карту по горизонтали или по вертикали. Повернуть: поверните её на 180 градусов. Сдвинуть: сдвиньте её по ряду или столбцу. Обменять: обменяйте незапертую карту на карту соперника.
