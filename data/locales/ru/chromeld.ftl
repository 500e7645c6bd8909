option-chromeld-new-opponent = Кому бросить вызов; место за ним сохранится
option-chromeld-new-opponent_2 = Второй приглашённый игрок
option-chromeld-new-opponent_3 = Третий приглашённый игрок
command-chromeld = Chromeld: подбирайте цвета и сбросьте все карты
command-chromeld-new = Открыть лобби Chromeld на 2–4 игроков
option-chromeld-new-computers = Сколько компьютеров сядет за стол
option-chromeld-new-level = Насколько сильно играют компьютеры
option-chromeld-new-pace = Сколько времени даётся на ход
option-chromeld-new-stacking = Домашнее правило: «+2» и «Джокер +4» можно перевести другой штрафной картой
option-chromeld-new-jump_in = Домашнее правило: точно такую же карту с числом можно сыграть вне очереди
option-chromeld-new-draw_until_playable = Домашнее правило: брать карты, пока не придёт подходящая
option-chromeld-new-seven_zero = Домашнее правило: 7 — обмен картами, 0 — все передают карты по кругу
option-chromeld-new-free_draw = Домашнее правило: брать карту можно, даже если есть чем ходить
option-chromeld-new-rated = При False партия не влияет на рейтинг
command-chromeld-play = Сыграть карту
option-chromeld-play-card = Карта, например R7, зелёный пропуск или +4
option-chromeld-play-color = Цвет, который вы заказываете джокером
option-chromeld-play-swap_with = По правилу «Семь-ноль»: с кем вы меняетесь картами, сыграв 7
command-chromeld-draw = Взять карту или весь штраф
command-chromeld-pass = Спасовать и оставить себе взятую карту
chromeld-two-colors = Указаны два разных цвета. Выберите один.
chromeld-unknown-color = Цвета «{ $typed }» в игре нет. Выберите красный, зелёный, синий или жёлтый.
chromeld-which-card = Какую карту сыграть: { $choices }? Укажите её вместе с цветом.
chromeld-no-such-rank = У вас нет карты «{ $rank }» ни одного цвета. Выберите одну из своих.
chromeld-unknown-player = Не удалось понять, кто за этим столом «{ $typed }». Выберите игрока из списка.
option-chromeld-new-best_of = Сыграть серию не больше чем из стольких партий.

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

## Chromeld's hand

button-hand = Мои карты
button-no-dms = Без ЛС
button-draw = Взять
button-pass = Пас
button-play = Сыграть: { $card }
button-jump-in = Перехват: { $card }
button-take-stack =
    { $count ->
        [one] Взять { $count } карту
        [few] Взять { $count } карты
       *[many] Взять { $count } карт
    }
button-swap-hands =
    { $count ->
        [one] { $player } ({ $count } карта)
        [few] { $player } ({ $count } карты)
       *[many] { $player } ({ $count } карт)
    }
prompt-color = **{ $card }: какой цвет заказываете?**
prompt-swap-hands = **{ $card }: с кем меняетесь картами?**
prompt-jump-in = **Можно перехватить ход!**

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = красный, красная, красное, красные, красную
typed-green = зелёный, зелёная, зелёное, зелёные, зелёную, зеленый, зеленая, зеленое, зеленые, зеленую
typed-blue = синий, синяя, синее, синие, синюю, голубой, голубая, голубое, голубые, голубую
typed-yellow = жёлтый, жёлтая, жёлтое, жёлтые, жёлтую, желтый, желтая, желтое, желтые, желтую
typed-skip = пропуск, пропусти, стоп, скип
typed-reverse = разворот, реверс
typed-draw = плюс, возьми, взять
typed-wild = джокер, дикая, дикий, дикую
typed-numbers = ноль, единица, двойка, тройка, четвёрка, пятёрка, шестёрка, семёрка, восьмёрка, девятка

## Small words in typed times and dates. Every language's are accepted from every player.

typed-start-fillers = через, и
typed-start-one = один, одну
typed-date-fillers = г, года

## Party tables

party-table = Большой стол (без рейтинга)
option-chromeld-new-party = Большой стол: до восьми мест, всегда без рейтинга

## Too many computers

party-needed = За обычным столом компьютеров может быть не больше { $most }. Поставьте `party` в True, и мест будет до восьми.

## Swapping hands at a party table

menu-swap-hands = Обменяться картами с…
