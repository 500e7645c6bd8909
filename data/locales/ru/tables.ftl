### Russian (вы): a model-made translation of en/tables.ftl.

## Names and options

computer = Компьютер
computer-numbered = Компьютер { $number }
former-player = Удалённый профиль
level-easy = Новичок
level-normal = Любитель
level-hard = Мастер
level-expert = Эксперт
pace-fast = Быстро: 30 секунд на ход
pace-normal = Обычно: 2 минуты на ход
pace-relaxed = Спокойно: 1 час на ход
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

## A running table

status-turn = Ходит **{ $player }**. Срок: { $time }.
status-your-turn = **Ваш ход!** Срок: { $time }.
status-thinking = **{ $player }** думает…
status-solitaire = Играет **{ $player }**. Если хода не будет, партия закончится { $time }.
status-idle = Без ходов конец { $time }.
status-paused = Стол на паузе: бот не может писать в его канал. Если это не исправить, стол закроется { $time }.
turn-missed = Время вышло: { $events }
turns-left-out = Не показано ходов: { $number }.
turn-you-drew = Вы берёте: { $cards }.
you-resigned = Вы вышли из этой партии.
button-back = Назад
button-resign = Сдаться
button-resign-now = Да, сдаться
button-stop = Закончить
button-stop-now = Да, закончить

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

## /games

games-title =
    { $count ->
        [one] Вы сидите за { $count } столом.
        [few] Вы сидите за { $count } столами.
       *[many] Вы сидите за { $count } столами.
    }
games-as-of = Этот список не обновляется. Так было { $time }.
games-lobby = в лобби
games-your-turn = **ваш ход**, время истекает { $time }
games-waiting = ходит { $player }
