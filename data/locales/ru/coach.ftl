### Russian (вы): a model-made translation of en/coach.ftl.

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
