## Chromeld's coach

command-chromeld-hint = Узнать, какую карту сыграть и почему, в нерейтинговой партии
button-see-in-replay = Открыть в повторе
chart-chance = Ваши шансы на победу по ходам
advice-point = Ход { $number }: { $chance }%
advice-naming = { $card }, заказать { $color }
advice-swapping = { $card }, обмен с игроком { $player }

## Hints

advice-hint = 💡 **{ $move }**.
advice-hint-over = 💡 **{ $move }**, а не { $other }.
advice-hint-clear = Шанс на победу около { $chance }% против { $other }%.
advice-hint-close = Разница невелика: шанс на победу около { $chance }%, другой ход почти не хуже.
advice-hint-rough = Быстрая оценка, только по общим правилам.

## Reviews

advice-heading = **Ваш разбор**
advice-summary = Ход { $number }: { $played } ({ $other }%). Сильнее: **{ $better }** ({ $chance }%).
advice-no-mistake = **Явных ошибок нет:** ни один другой ход не был заметно сильнее вашего.
advice-no-choice = **Явных ошибок нет:** у вас ни разу не было выбора.
advice-the-cards = Чаще всего в поражении виноваты карты.
advice-measure = Шансы на победу оценены по тому, что вы могли знать в тот момент, если дальше все играют как разумный компьютер.
advice-review-rough = Быстрая оценка: погрешность может достигать 15 пунктов, и видны только крупные ошибки.
advice-played = Ход { $number }: { $move }, шанс на победу { $chance }%.
advice-better = Сильнее: **{ $move }**, шанс { $chance }%.

## Reasons: each follows the move that it speaks for

reason-only-move = Это ваш единственный ход.
reason-last-card = Это ваша последняя карта, она сразу выигрывает.
reason-run = Так вы сыграете все карты подряд, не отдавая хода сопернику.
reason-attacks =
    { $count ->
        [one] Это удар по игроку { $player }: на руке всего { $count } карта.
        [few] Это удар по игроку { $player }: на руке всего { $count } карты.
       *[many] Это удар по игроку { $player }: на руке всего { $count } карт.
    }
reason-holds-up =
    { $count ->
        [one] Так { $player } не получает хода, а на руке там всего { $count } карта.
        [few] Так { $player } не получает хода, а на руке там всего { $count } карты.
       *[many] Так { $player } не получает хода, а на руке там всего { $count } карт.
    }
reason-penalty =
    { $count ->
        [one] Штраф достаётся игроку { $player }: { $count } карта.
        [few] Штраф достаётся игроку { $player }: { $count } карты.
       *[many] Штраф достаётся игроку { $player }: { $count } карт.
    }
reason-skips = Так { $player } пропускает ход.
reason-saves = Карта «{ $card }» остаётся у вас на потом.
reason-goes-again = Вы сразу ходите снова, и карта «{ $card }» подходит.
reason-lacks-color = По ходу партии видно, что у игрока { $player } нет карт этого цвета: { $color }.
reason-short-of-color = По ходу партии видно, что у игрока { $player } как минимум { $count } из { $other } карт — не цвета «{ $color }».
reason-blocks = У игрока { $player } осталась ваша бывшая карта «{ $card }», и сюда она не подходит.
reason-more-colors =
    { $count ->
        [one] У вас остаётся { $count } цвет, а не { $other }.
        [few] У вас остаётся { $count } цвета, а не { $other }.
       *[many] У вас остаётся { $count } цветов, а не { $other }.
    }
reason-own-color =
    { $count ->
        [one] В игре будет цвет «{ $color }», а у вас его ещё { $count } карта.
        [few] В игре будет цвет «{ $color }», а у вас его ещё { $count } карты.
       *[many] В игре будет цвет «{ $color }», а у вас его ещё { $count } карт.
    }
reason-keeps-a-bridge = У вас остаются «{ $card }» и такая же карта цвета «{ $color }»: так позже можно сменить цвет.
reason-lone-card = Вы сбрасываете единственную карту цвета «{ $color }», пока она подходит.
reason-harder-to-follow = На это труднее ответить: из карт, которых вы не видите, подойдут { $count }, а не { $other }.
reason-draws-to-attack =
    { $count ->
        [one] Из колоды может прийти карта против игрока { $player }, у которого всего { $count } карта.
        [few] Из колоды может прийти карта против игрока { $player }, у которого всего { $count } карты.
       *[many] Из колоды может прийти карта против игрока { $player }, у которого всего { $count } карт.
    }
reason-sheds-a-card = Вы сбрасываете карту прямо сейчас.
reason-passes-stack =
    { $count ->
        [one] Вы передаёте штраф дальше, а в нём { $count } карта.
        [few] Вы передаёте штраф дальше, а в нём { $count } карты.
       *[many] Вы передаёте штраф дальше, а в нём { $count } карт.
    }
reason-smaller-hand =
    { $count ->
        [one] У вас будет { $count } карта, а не { $other }.
        [few] У вас будет { $count } карты, а не { $other }.
       *[many] У вас будет { $count } карт, а не { $other }.
    }
reason-trades-down =
    { $count ->
        [one] У вас останется { $count } карта вместо нынешних { $other }.
        [few] У вас останется { $count } карты вместо нынешних { $other }.
       *[many] У вас останется { $count } карт вместо нынешних { $other }.
    }
reason-saves-swap = Ваши карты остаются у вас, а «{ $card }» дождётся лучшего момента.
reason-takes-back = Вы возвращаете себе карту «{ $card }» от игрока { $player }.
reason-no-simple-rule = Простого правила тут нет: так выходит, если взвесить карты, которых вы не видите.

## The published strategy tips

tip-wild-draw-4 = Совет: берегите Джокер +4, пока кто-то не окажется близок к победе или цвет не станет мешать.
tip-attack = Совет: следите за числом карт и атакуйте тех, у кого их осталось две-три.
tip-colors = Совет: держите карты разных цветов.
tip-skips = Совет: Пропуском и Разворотом удерживайте удобный вам цвет.
tip-naming = Совет: не всегда заказывайте цвет, которого у вас больше всего.
