### Russian (вы): a model-made translation of en/rules.ftl.

## Names

seat-number = место { $number }
color-red = Красный
color-green = Зелёный
color-blue = Синий
color-yellow = Жёлтый
rank-skip = Пропуск
rank-reverse = Разворот
rank-draw-2 = +2
rank-wild = Джокер
rank-wild-draw-4 = Джокер +4
card = { $color } { $rank }
rule-stacking = Перевод штрафа
rule-jump_in = Перехват
rule-draw_until_playable = Добор до упора
rule-seven_zero = Семь-ноль
rule-free_draw = Свободный добор
mode-duel = Дуэль
mode-draft = Драфт
mode-solo1 = Соло 1
mode-solo2 = Соло 2

## Refusals in either game

game-over = Эта партия окончена.
no-such-seat = За этим столом нет места { $number }.
already-resigned = Вы уже вышли из этой партии.
not-your-turn = Сейчас не ваш ход: ходит { $player }.
move-too-long =
    { $limit ->
        [one] Слишком длинная запись хода. Лимит — { $limit } символ.
        [few] Слишком длинная запись хода. Лимит — { $limit } символа.
       *[many] Слишком длинная запись хода. Лимит — { $limit } символов.
    }
option-unknown = Неизвестный параметр «{ $typed }». Возможные варианты: { $choices }.
option-bad-value = Параметр { $option } не может иметь значение { $typed }. Возможные варианты: { $choices }.
option-other-mode = Параметр { $option } не подходит для режима { $mode }. Подходящие режимы: { $choices }.

## Chromeld's refusals

chromeld-unreadable-move = «{ $typed }» — не ход Chromeld. Примеры ходов: play R7, play W G, draw, pass или resign.
chromeld-unreadable-card = «{ $typed }» — не карта. Попробуйте так: R7, красный 7, зелёный пропуск, джокер или +4.
chromeld-not-in-hand = У вас нет карты «{ $card }». Выберите одну из своих.
chromeld-no-match = Карта «{ $card }» не подходит к карте «{ $top }». Нужен цвет «{ $color }», то же число, тот же символ или джокер.
chromeld-no-match-wild = Карта «{ $card }» не подходит: картой «{ $top }» заказан цвет «{ $color }». Нужен этот цвет или джокер.
chromeld-needs-color = Для карты «{ $card }» нужен цвет: красный, зелёный, синий или жёлтый.
chromeld-no-color = Цвет заказывают только джокером. Сыграйте карту «{ $card }», не указывая цвет.
chromeld-needs-target = Сыграв 7, вы меняетесь картами. Укажите, с кем.
chromeld-bad-target = Выберите для обмена другого игрока, который ещё в игре.
chromeld-no-target = Эта карта не даёт обмена. Его даёт только 7 по правилу «Семь-ноль», если это не последняя ваша карта.
chromeld-play-drawn-or-pass = Вы только что взяли карту «{ $card }». Сыграйте её или спасуйте, чтобы оставить себе.
chromeld-answer-stack =
    { $count ->
        [one] Картой «{ $card }» не перевести штраф в { $count } карту. Сыграйте подходящую +2 или Джокер +4 либо возьмите штраф.
        [few] Картой «{ $card }» не перевести штраф в { $count } карты. Сыграйте подходящую +2 или Джокер +4 либо возьмите штраф.
       *[many] Картой «{ $card }» не перевести штраф в { $count } карт. Сыграйте подходящую +2 или Джокер +4 либо возьмите штраф.
    }
chromeld-must-play = У вас есть подходящая карта, поэтому брать нельзя. Сыграйте карту.
chromeld-nothing-to-pass = Пасовать можно, только взяв подходящую карту. Сыграйте карту, а если ходить нечем — возьмите.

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
