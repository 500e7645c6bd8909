### Russian (вы): a model-made translation of en/tables.ftl.

## Names and options

computer = Компьютер
computer-numbered = Компьютер { $number }
former-player = Удалённый профиль
level-easy = Новичок
level-normal = Любитель
level-expert = Эксперт
pace-fast = Быстро: 30 секунд на ход
pace-normal = Обычно: 2 минуты на ход
pace-slow = Медленно: 24 часа на ход
table-level = Компьютер: { $level }
table-limit =
    { $count ->
        [0] Без лимита действий
        [one] По { $count } действию на игрока
        [few] По { $count } действия на игрока
       *[many] По { $count } действий на игрока
    }
rule-stacking-summary = Ответьте на +2 или Джокер +4 другой штрафной картой и переведите штраф дальше.
rule-jump_in-summary = На только что сыгранную карту с числом можно положить точно такую же, даже вне очереди.
rule-draw_until_playable-summary = Берите карты, пока не придёт подходящая.
rule-seven_zero-summary = 7 — обмен картами с кем захотите; 0 — все передают карты по кругу.
rule-free_draw-summary = Брать карту можно, даже если есть чем ходить.
mode-duel-summary = Карты раздаются на оба поля.
mode-draft-summary = По очереди выкладывайте карты на любое поле, затем начнётся дуэль.
thread-name = { $game } · { $player }

## The lobby

lobby-host = { $player } (организатор)
lobby-seat = { $player }
lobby-invited = { $player } (ждём ответа)
lobby-free =
    { $count ->
        [0] Все места заняты. Нажмите **Начать**, когда все сядут за стол.
        [one] Свободно { $count } место. Нажмите **Сесть за стол**, затем **Начать**.
        [few] Свободно { $count } места. Нажмите **Сесть за стол**, затем **Начать**.
       *[many] Свободно { $count } мест. Нажмите **Сесть за стол**, затем **Начать**.
    }
lobby-rematch = Реванш! Он начнётся, когда все нажмут **Сесть за стол**.
lobby-challenge = { $mention }, вам бросили вызов! **Сесть за стол** — принять, **Выйти** — отказаться.
lobby-hands = Карты придут в ЛС, а здесь их покажет кнопка «Мои карты».
lobby-closes = Если партия не начнётся, лобби закроется { $time }.
button-join = Сесть за стол
button-leave = Выйти
button-add-computer = Добавить компьютер
button-start = Начать
button-close = Закрыть лобби
menu-house-rules = Домашние правила
menu-setup = Расстановка
menu-level = Уровень компьютера
menu-remove = Исключить игрока
left-lobby = Вы вышли из лобби.
rematch-accepted = Вы участвуете в реванше: { $link }.
table-is-at = Ваш стол здесь: { $link }.

## A running table

status-turn = Ходит **{ $player }**. Время истекает { $time }.
status-your-turn = **Ваш ход!** Время истекает { $time }.
status-thinking = **{ $player }** думает…
status-solitaire = Играет **{ $player }**. Если хода не будет, партия закончится { $time }.
status-paused = Стол на паузе: бот не может писать в его канал. Если это не исправить, стол закроется { $time }.
turn-missed = Время вышло: { $events }
you-resigned = Вы вышли из этой партии.
nudge = { $mention }, ваш ход в { $game }. Время истекает { $time }.
reminder = Ваш ход в { $game }: { $link }. Время истекает { $time }.
button-back = Назад
button-resign = Сдаться
button-resign-now = Да, сдаться
button-stop = Закончить
button-stop-now = Да, закончить
prompt-resign = Сдаться? Это засчитается как поражение.
prompt-stop = Закончить? Партия завершится с текущим результатом.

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
button-make-move = Сделать ход
menu-preview = Предпросмотр действия
prompt-goal = На каждом стыке четырёх карт соберите четыре угла одного цвета.
prompt-card = Выберите карту по номеру.
prompt-action = Что сделать с картой { $cell }?
prompt-their-card = На какую карту соперника обменять вашу карту { $cell }?
prompt-place = Выложите взятую карту. Выбрано поле: **{ $player }**.
prompt-preview = **Предпросмотр: { $action }.** { $change }
cell-empty = пусто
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
hint-off-boards = С подсказкой эта партия не попадёт в таблицы лидеров.
review-title = **Разбор:** сколько действий оставалось до сборки каждого поля после каждого хода.
review-turned = Переломным стало действие { $number }. { $player } выбирает: { $played }. Сильнее: **{ $better }**.
review-even = Ни одно отдельное действие не решило исход партии.

## The end

result-winner = 🏆 **Побеждает { $player }!**
result-draw = **Ничья.**
result-provisional = Рейтинг со знаком ? пока предварительный.
result-unrated = Партии с компьютером не идут в рейтинг.
result-gave-up = **Партия закончена досрочно.**
result-solo1 =
    { $actions ->
        [one] 🏆 **Собрано за { $actions } действие.** Очки: { $score } — по числу карт в колоде.
        [few] 🏆 **Собрано за { $actions } действия.** Очки: { $score } — по числу карт в колоде.
       *[many] 🏆 **Собрано за { $actions } действий.** Очки: { $score } — по числу карт в колоде.
    }
result-solo2 =
    { $actions ->
        [one] **Результат: { $score } из 9 блоков** за { $actions } действие.
        [few] **Результат: { $score } из 9 блоков** за { $actions } действия.
       *[many] **Результат: { $score } из 9 блоков** за { $actions } действий.
    }
result-daily =
    { $actions ->
        [one] 🏆 **Решено за { $actions } действие.**
        [few] 🏆 **Решено за { $actions } действия.**
       *[many] 🏆 **Решено за { $actions } действий.**
    }
result-par = Эталон: { $count } — наименьшее число действий без обменов.
result-par-best-found = Эталон: { $count } (лучшее найденное решение).
result-hinted = Из-за подсказки эта партия не попадёт в таблицы лидеров.
daily-streak =
    { $count ->
        [one] Ваша серия: { $count } день.
        [few] Ваша серия: { $count } дня.
       *[many] Ваша серия: { $count } дней.
    }
daily-share-this = Поделитесь результатом, здесь нет спойлеров:
daily-share = Задача дня ChromaWerks { $date }: { $actions } при эталоне { $par } { $marks }
button-rematch = Реванш
button-review = Разбор
button-replay = Повтор
button-leaderboard = Лидеры
closed-empty = Все вышли, поэтому лобби закрыто.
closed-cancelled = Лобби закрыто организатором.
closed-expired = Лобби закрыто: никто не начал партию.
closed-abandoned = Все разошлись, поэтому стол закрыт без изменения рейтинга.
closed-moderator = Стол закрыт модератором без изменения рейтинга.
closed-no-access = Стол закрыт без изменения рейтинга: бот не мог писать в его канал.
closed-channel-gone = Стол закрыт без изменения рейтинга: его канал удалён.
closed-bot-removed = Стол закрыт без изменения рейтинга: бота удалили с сервера.
closed-too-long = Стол закрыт без изменения рейтинга: достигнут лимит ходов.

## /games

games-title =
    { $count ->
        [one] Вы сидите за { $count } столом.
        [few] Вы сидите за { $count } столами.
       *[many] Вы сидите за { $count } столами.
    }
games-lobby = в лобби
games-your-turn = **ваш ход**, время истекает { $time }
games-waiting = ходит { $player }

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
