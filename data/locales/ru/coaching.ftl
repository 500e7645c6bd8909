ask-hint = **{ $game }**: взять подсказку? Тогда эта партия не попадёт в таблицы лидеров.
button-hint-now = Да, взять подсказку
chart-distance = Действий до сборки
chart-distance-seat = { $player }: { $first } в начале, { $best } в лучший момент, { $last } в конце.
no-hints-when-rated = В рейтинговой партии подсказок нет. Они доступны в соло и против компьютера.
no-hints-in-draft = Подсказки появятся после драфта.
no-review = Разбор есть только у завершённой партии с соперником.
no-hints-in-tournaments = В турнире подсказок нет. После партии доступен разбор.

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
advice-hint-rough = Это лишь быстрая оценка.

## Reviews

advice-heading = **Ваш разбор**
advice-summary = Ход { $number }: { $played } ({ $other }%). Сильнее: **{ $better }** ({ $chance }%).
advice-no-mistake = **Явных ошибок нет:** ни один другой ход не был заметно сильнее вашего.
advice-no-choice = **Явных ошибок нет:** у вас ни разу не было выбора.
advice-the-cards = Часто просто не везёт с картами.
advice-measure = Шансы примерные: учтено только то, что вы могли знать в тот момент, и что дальше все играют разумно.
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

## The coach

button-hint = Подсказка
button-hint-action = Показать действие
hint-distance =
    { $count ->
        [one] Без обменов ваше поле можно собрать за **{ $count } действие**.
        [few] Без обменов ваше поле можно собрать за **{ $count } действия**.
       *[many] Без обменов ваше поле можно собрать за **{ $count } действий**.
    }
hint-best-found =
    { $count ->
        [1] Лучшее найденное решение: **{ $count } действие**.
        [one] Лучшее найденное решение: **{ $count } действие**. Возможно, есть и короче.
        [few] Лучшее найденное решение: **{ $count } действия**. Возможно, есть и короче.
       *[many] Лучшее найденное решение: **{ $count } действий**. Возможно, есть и короче.
    }
hint-action = Следующее действие: **{ $action }**.
hint-no-finish = Не удалось найти способ собрать ваше поле без обменов.
review-even = Явных ошибок в этой партии не найдено.
no-coach = В этой игре нет ни подсказок, ни разбора.
review-players-only = Разбор этой партии доступен только её участникам, каждому со своего места.
review-too-short = Партия слишком короткая для разбора: решать было почти нечего.
review-too-long = Партия слишком длинная для разбора. Ходов: { $moves }, а предел — { $most }.
review-by-clock = { $move } (время вышло, ход сделан автоматически)
button-review-overview = Обзор
button-review-finding = Решение { $number } из { $count }

## ChromaWerks: hints in a duel, and its review

hint-their-distance = Поле соперника — за { $count }.
hint-can-win = **Вы можете выиграть одним действием.**
hint-threat = ⚠️ **Угроза:** соперник может выиграть следующим ходом ({ $action }).
hint-threat-swap = ⚠️ **Угроза:** соперник может выиграть, обменяв свою карту { $theirs } на вашу { $mine }.
hint-last-action = Это последнее действие партии. После него побеждает тот, у кого больше готовых блоков.
hint-stops-threat = Это отражает угрозу.
hint-race-after = После этого действий до сборки без обменов: у вас { $mine }, у соперника { $theirs }.
hint-nothing-helps = Ни одно действие не спасает от поражения, если только соперник не ошибётся.
hint-draws = Это даёт ничью, а выигрывающего действия нет.
review-heading = **Разбор**
review-measure = Числа показывают, сколько действий оставалось до сборки каждого поля без обменов после каждого хода. Чем меньше, тем лучше. Это не шансы на победу: один обмен может изменить оба числа.
review-after-draft = Разбор начинается после драфта.
review-more-findings = Ещё решений на следующих страницах: { $count }.
review-played = Действие { $number }, { $player }: { $played }.
review-missed-win = Упущена победа в одно действие, и { $player } остаётся в игре.
review-lost-at-once = После этого { $player } сразу побеждает.
review-allowed-win = После этого { $player } может выиграть одним действием.
review-trapped = { $player } отвечает угрозой, от которой нет защиты.
review-weaker = Другое действие дало бы больше в гонке (соперник: { $player }).
review-find-win = **Найдёте выигрыш?**
review-find-safe = **Найдёте безопасное действие?**
review-find-stronger = **Найдёте действие сильнее?**
review-try-right = ✅ **Верно:** { $action }.
review-try-no-win = ❌ { $action }: это не выигрывает.
review-try-loses = ❌ { $action }: так соперник выигрывает.
review-try-other = { $action }: есть действие сильнее.
review-punishment = Выигрывающий ответ: { $action }.
review-better = Сильнее: **{ $action }**.
review-race = Действий до сборки после этого: { $race }
menu-review-try = Ваша попытка: выберите карту
button-review-answer = Показать ответ
button-review-other-card = Другая карта
button-review-position = Назад к позиции
picture-played = Сыграно
picture-better = Сильнее
picture-to-go = ещё { $count }
review-trap = Ответ, захлопнувший ловушку: { $action }.
review-best-reply = Сильнейший ответ: { $action }.
picture-right-try = Ваша находка
picture-wrong-try = Ваша попытка
picture-reply = Ответ

## ChromaWerks: when the action limit decides

prompt-limit-near = ⏳ Последние ходы: на лимите решают блоки ({ $blocks }).
hint-limit-near = ⏳ Последние ходы: решат блоки (у вас { $mine }, у соперника { $theirs }).
hint-threat-blocks = ⚠️ **Угроза:** соперник может выиграть по блокам последним действием.
hint-can-win-by-blocks = **Этим последним действием можно выиграть по блокам.**
hint-blocks-after = Готовых блоков после этого: у вас { $mine }, у соперника { $theirs }.
review-decided-by-blocks = Партию остановил лимит действий, поэтому всё решили готовые блоки: { $blocks }.
review-measure-blocks = Числа показывают, сколько готовых блоков было на каждом поле после каждого действия. Чем больше, тем лучше.
review-missed-win-blocks = Последним действием упущена победа по блокам (соперник: { $player }).
review-lost-at-once-blocks = После этого { $player } побеждает по блокам: действия кончились.
review-allowed-win-blocks = После этого { $player } может выиграть по блокам последним действием.
review-trapped-blocks = { $player } отвечает так, что поражения по блокам уже не избежать.
review-weaker-blocks = Лимит близко, и другое действие улучшило бы счёт по блокам (соперник: { $player }).
review-blocks = Готовых блоков после этого: { $blocks }
chart-blocks = Готовые блоки
picture-blocks-count = Блоки: { $count }
