closed-damaged = Увы, сохранение повреждено, и партию не продолжить. Рейтинги не меняются, можно начать новую.
level-needs-numba = Этот уровень здесь недоступен, выберите полегче. Владелец бота может добавить его, установив Numba.
level-weakened = Пока владелец бота не установит Numba, компьютер играет примерно на уровне «Любитель».

## Messages that call a player to a table

nudge = { $mention }, ваш ход в { $game }. Время истекает { $time }.
reminder = Ваш ход в { $game }: { $link }. Время истекает { $time }.
missed-turn = Вы пропустили ход в { $game } ({ $link }), и он был сделан за вас.
lobby-filled = { $mention }, ваше лобби { $game } заполнено, можно начинать.
button-accept = Принять
button-decline = Отказаться
button-show-table = Показать стол
button-show-lobby = Показать лобби
button-go-to-table = К столу

## Slash commands, their options and their choices: at most 100 characters each.

direction-h = по горизонтали
direction-v = по вертикали
grid-mine = моё поле
grid-theirs = поле соперника
command-hand = Показать ваши карты или пульт (видно только вам)
command-table = Перенести стол в конец канала
command-games = Показать ваши текущие партии
command-resign = Сдаться или выйти из лобби

## The end

result-winner = 🏆 **Побеждает { $player }!**
result-draw = **Ничья!**
result-provisional = У новичков рейтинг сначала меняется быстро, а потом выравнивается.
result-unrated = Партии с компьютером не меняют ваш рейтинг.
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
result-par-chromawerks = Эталон: { $count } — кратчайшее решение только из переворотов, поворотов и сдвигов.
result-par-best-found = Эталон: { $count } (лучшее найденное решение).
result-hinted = Из-за подсказки эта партия не попадёт в таблицы лидеров.
button-rematch = Реванш
button-review = Разбор
button-replay = Повтор
button-leaderboard = Лидеры
closed-empty = Все вышли, поэтому лобби закрыто.
closed-cancelled = Лобби закрыто организатором.
closed-expired = Лобби закрыто: никто не начал партию.
closed-abandoned = Все разошлись, и партия закончилась. Рейтинги не меняются.
closed-moderator = Модератор завершил эту партию. Рейтинги не меняются.
closed-no-access = Партия закончилась: бот не мог писать в её канал. Рейтинги не меняются.
closed-channel-gone = Партия закончилась: её канал удалён. Рейтинги не меняются.
closed-bot-removed = Партия закончилась: бота удалили с сервера. Рейтинги не меняются.
closed-too-long = Партия достигла лимита ходов и на этом закончилась. Рейтинги не меняются.

## Either game

event-resigned = { $player } сдаётся.

## The lobby

lobby-host = { $player } (организатор)
lobby-seat = { $player }
lobby-invited = { $player } (ждём ответа)
lobby-free =
    { $count ->
        [0] Все места заняты. Нажмите **Начать**.
        [one] Свободно { $count } место. Нажмите **Сесть за стол**, затем **Начать**.
        [few] Свободно { $count } места. Нажмите **Сесть за стол**, затем **Начать**.
       *[many] Свободно { $count } мест. Нажмите **Сесть за стол**, затем **Начать**.
    }
lobby-rematch = **{ $player }** хочет реванша! Ждём: { $players }. Нажмите **Сесть за стол**.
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
lobby-once-accepted = Партия начнётся, как только вызов будет принят.
lobby-declined = **От реванша отказались.** Теперь за этот стол может сесть любой.
rematch-you-declined = Вы отказались от реванша: { $link }.
not-invited = Это приглашение для другого игрока. Чтобы тоже сыграть, нажмите **Сесть за стол** в лобби.
channel-out-of-reach = Канал этой партии, { $link }, удалён или закрыт для вас или для бота. Откройте новый стол в другом канале.
channel-unchecked = Бот не смог проверить, есть ли у вас доступ к { $link }. Попробуйте ещё раз или нажмите кнопку там.
bot-lacks-there = Бот пока не может вести игру в { $link }. Попросите модератора дать ему права: { $permissions }.
locked-there = Ветка { $link } заблокирована. Начните партию в другом канале.
lobby-rated = Рейтинговая
lobby-casual = Без рейтинга
lobby-now-rated = Эта партия только что стала рейтинговой. Всё равно играете? Нажмите **Сесть за стол** в лобби.
lobby-unavailable = Сейчас в это лобби не войти, но вы можете открыть своё.
rematch-stays-casual = Этот реванш предложен без рейтинга. Для рейтинговой партии откройте новый стол.
barred-here = Модератор отстранил вас от игр на этом сервере до { $time }.

## Private panels, and questions before something costly

panel-retired = Ещё играете в **{ $game }**? Нажмите **{ $button }**, чтобы продолжить.
panel-left-behind = Эти карты больше не обновляются: игрок покинул партию.
game-with = { $game }, соперники: { $players }
moved-in = Ход сделан в партии { $game }.
ask-leave-rated = Сдаться в партии { $game }? Это поражение, и ваш рейтинг может снизиться.
ask-leave-unmoved = Сдаться в партии { $game }? Вы ещё не ходили, поэтому рейтинг не изменится. Но если за последние 24 часа вы уже дважды так выходили, засчитается поражение.
ask-leave-resign = Сдаться в партии { $game }? Это засчитается как поражение.
ask-leave-stop = Закончить партию { $game }? Продолжить её будет нельзя.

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

## Finding a table

no-table = Здесь у вас нет партии. Нажмите **Сесть за стол** в лобби или начните свою: `/chromeld new` или `/chromawerks new`.
no-games = У вас нет текущих партий. Начните новую: `/chromeld new` или `/chromawerks new`. `/play` найдёт соперника.
tables-elsewhere = В этом канале вы не сидите за столом. `/games` покажет, где вы играете.
which-table = Подходящих партий у вас несколько: { $count }. Выберите нужную в `/games` и нажимайте её кнопки.
other-game-here = Здесь вы играете в { $title }, поэтому используйте команды `/{ $game }`.
table-unknown = Такого стола здесь нет. Ваши текущие партии — в `/games`.

## Opening and joining

wrong-channel = На этом сервере играют здесь: { $channels }
bot-lacks = Бот пока не может вести игру в этом канале. Попросите модератора дать ему права: { $permissions }.
bot-not-in-server = Бота ещё нет на этом сервере, есть только его команды. Участник с правом «Управлять сервером» может добавить его здесь: { $link }
bot-not-in-thread = Бота нет в приватной ветке { $thread }. Чтобы добавить его, упомяните там { $mention } в сообщении или попросите об этом модератора. Затем попробуйте снова.
locked-thread = Эта ветка заблокирована, поэтому бот не может вести здесь игру. Разблокируйте её или выберите другой канал.
seated-in-this-channel = В этом канале вы уже сидите за столом. Верните его командой `/table`, выйдите через `/resign` или выберите другой канал.
too-many-tables =
    { $limit ->
        [one] Вы достигли лимита: { $limit } открытый стол. Сначала доиграйте или покиньте одну из партий: список — в `/games`.
        [few] Вы достигли лимита: { $limit } открытых стола. Сначала доиграйте или покиньте одну из партий: список — в `/games`.
       *[many] Вы достигли лимита: { $limit } открытых столов. Сначала доиграйте или покиньте одну из партий: список — в `/games`.
    }
too-many-tables-here =
    { $limit ->
        [one] Сервер достиг лимита: { $limit } открытый стол. Повторите, когда одна из партий закончится.
        [few] Сервер достиг лимита: { $limit } открытых стола. Повторите, когда одна из партий закончится.
       *[many] Сервер достиг лимита: { $limit } открытых столов. Повторите, когда одна из партий закончится.
    }
already-joined = Вы уже в этом лобби. Нажмите «Начать», когда все соберутся.
already-started = Эта партия уже началась. Начните другую: `/chromeld new` или `/chromawerks new`. Если вы в ней и хотите выйти — `/resign`.
table-full = За этим столом все места заняты. Откройте другой: `/chromeld new` или `/chromawerks new`.
not-in-lobby = Вас нет в этом лобби. Сначала нажмите «Сесть за стол».
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Это может сделать только организатор лобби.
lobby-changed = Лобби только что изменилось. Взгляните на него ещё раз.
too-few-players =
    { $count ->
        [one] Для этой игры нужен { $count } игрок. Дождитесь кого-нибудь или нажмите «Добавить компьютер».
        [few] Для этой игры нужны { $count } игрока. Дождитесь кого-нибудь или нажмите «Добавить компьютер».
       *[many] Для этой игры нужны { $count } игроков. Дождитесь кого-нибудь или нажмите «Добавить компьютер».
    }
no-rematch = За этим столом реванш невозможен. Откройте новый.
rematch-players-only = Реванш — только для участников этой партии. Откройте свой стол: `/{ $game } new`.

## Playing

not-started = Партия ещё не началась. Нажмите «Начать» в лобби.
no-seat = Вы не участвуете в этой партии. Откройте стол командой `/{ $game } new` или нажмите «Сесть за стол» в лобби.
stale-move = Другой ход был сделан раньше, поэтому ваш не принят. Сейчас ходит { $player }.
table-paused = Стол на паузе: бот не может писать в его канал. Попросите модератора проверить там `/settings`.
game-not-finished = Пересмотреть или скачать можно только завершённую партию.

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
mode-solo1 = Соло 1 (Колода)
mode-solo2 = Соло 2 (Большое)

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

## Which game is meant, who can play, and answers to invitations

which-game = **Какую партию вы имеете в виду?** У вас их несколько. Нажмите на нужную, чтобы продолжить.
absentees-unseated = **{ $typed }**: играть в этом канале больше нельзя, поэтому место освобождено. Посмотрите на лобби ещё раз.
absentees-not-invited = **{ $typed }**: сейчас играть в этом канале нельзя, поэтому никто не приглашён. `/play` найдёт другого соперника.
closed-challenge-declined = **{ $player }** отклоняет вызов, поэтому лобби закрыто. `/play` найдёт другого соперника.
closed-challenge-ignored = Ответа нет (**{ $players }**), поэтому вызов закрыт. `/play` найдёт другого соперника.
closed-rematch-ignored = Ответа нет (**{ $players }**), поэтому реванша не будет. `/play` найдёт другого соперника.
declined-closed = { $mention }, **{ $player }** отклоняет ваш вызов.
declined-others-asked = { $mention }, **{ $player }** отказывается. Партия начнётся, когда согласятся остальные.
declined-lobby-open = { $mention }, **{ $player }** отказывается. Теперь в ваше лобби может сесть любой. Нажмите **Начать**, когда будете готовы, или закройте его.
offer-from = { $mention }, **{ $player }** хочет реванша в { $game }!
offer-from-by-dm = **{ $player }** хочет реванша в { $game }! Стол здесь: { $link }.
offer-from-private = **{ $player }** хочет реванша в { $game }!
rematch-offered = Вы предложили реванш: { $link }. Ждём ответа.
rematch-already-in = Вы уже участвуете в этом реванше. Ждём ответа остальных.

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
mode-duel-summary = Сразу в игру: на обоих полях случайные карты.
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
button-resign = Сдаться
button-resign-now = Да, сдаться
button-stop = Закончить
button-stop-now = Да, закончить

## /games

games-title =
    { $count ->
        [one] Вы сидите за { $count } столом.
        [few] Вы сидите за { $count } столами.
       *[many] Вы сидите за { $count } столами.
    }
games-as-of = Обновлено { $time }. Сам этот список не обновляется.
games-lobby = в лобби
games-your-turn = **ваш ход**, время истекает { $time }
games-waiting = ходит { $player }

## Tables outside a server's channels: in DMs, through a user install, or private

live-until = Перестанет обновляться { $time }. Чтобы продлить, нажмите любую кнопку.
status-unseen = Ходит **{ $player }**. Время пойдёт, когда кто-нибудь нажмёт кнопку. Иначе партия закончится { $time }.
closed-unseen = За неделю никто не вернулся, и партия закончилась. Рейтинги не меняются.
table-follows = Ваша партия — чуть ниже.
lobby-alone = Нажмите **Начать**, чтобы сыграть с компьютером.
lobby-hands-here = Нажмите **Мои карты**: их увидите только вы.
answers-are-hidden = На этом сервере ответы приложения видите только вы, поэтому никто не сможет присоединиться. Попросите у модератора право «Использовать внешние приложения», сыграйте с компьютером либо в ЛС или групповом чате.
no-guests-in-own-dm = В этих ЛС только вы и бот. Не указывайте соперника, чтобы сыграть с компьютером, или бросьте вызов в общем канале.
reminder-private = Ваш ход в { $game }. Время истекает { $time }.
missed-turn-private = Вы пропустили ход в { $game }, и он был сделан за вас.

## Pause

button-pause = Пауза
button-pause-agree = Да, пауза
button-resume = Продолжить
status-intermission = ⏸️ **{ $player }** ставит партию на паузу. Игра продолжится { $time }, ходит { $mover }.
pause-asked = ⏸️ **{ $player }** просит паузу на пять минут. Нажмите **Да, пауза** или сделайте ход, чтобы отказать.
pause-you-asked = ⏸️ Вы попросили паузу. Часы идут, пока соперник не согласится.
pause-under-way = { $player } держит паузу, не дольше пяти минут. После неё можно будет ходить.
pause-used = Вы уже брали паузу в этой партии. Она одна на игрока.
pause-already-asked = Вы уже попросили. Пауза начнётся, когда соперник согласится.
pause-not-asked = Паузу больше никто не просит, играйте дальше.
pause-over = Партия не на паузе, играйте дальше.
pause-not-yours = Закончить свою паузу раньше может только { $player }.
pause-in-tournament = В турнирных партиях пауз нет: другим столам пришлось бы ждать.
pause-alone = Это не нужно: вас никто не ждёт, не торопитесь.
pause-slow-pace = Пауза есть в быстром и обычном темпе. Здесь на ход даётся час или больше.
games-intermission = пауза, продолжение { $time }

## A player who is away

button-im-back = Я здесь
status-turn-short = **{ $player }** отсутствует, поэтому ход будет сделан автоматически { $time }.
status-your-turn-short = **Ваш ход!** Нажмите **Я здесь**, иначе он будет сделан за вас { $time }.
missed-turn-here = { $mention }, вы пропустили ход в { $game }, и он был сделан за вас.
warning-away = ⚠️ Нажмите **Я здесь**, чтобы сохранить полное время на ход. Если не вернётесь, вы сдадите партию, самое раннее { $time }.
warning-back = ⚠️ С возвращением! Сделайте следующий ход вовремя, чтобы сохранить место.

## A game that waits for its one player

button-resume-waiting = Продолжить ту партию
button-end-waiting = Сдать ту партию
status-turn-untimed = Ходит **{ $player }**, без часов.
status-your-turn-untimed = **Ваш ход!** Партия ждёт неделю.
games-untimed = **ждёт вас**, закроется { $time }
closed-left-waiting = Эта партия неделю ждала хода и закрыта без победы и поражения.
closed-made-room = На сервере достигнут предел открытых столов. Эта партия ждала дольше всех и закрыта без победы и поражения.
waiting-game-here = Ваша партия в { $game } ещё ждёт в этом канале, а место здесь у вас одно. Продолжите её или сдайте и попробуйте снова.
waiting-games-at-limit = Открытых столов у вас: { $limit }, это предел. Дольше всех ждёт партия в { $game }: продолжите её или сдайте и попробуйте снова.

## In place of a name that a picture cannot draw

name-seat = Место { $number }
name-player = Игрок { $number }

## Party tables

party-switch = Большой стол
party-lobby = 🎉 **Большой стол:** до { $most } мест. Партия товарищеская, рейтинг не меняется.
party-question = 🙋 Ждут места: { $players }. { $host }, сделать стол большим? За ним до { $most } мест, а партия будет без рейтинга.
party-call = { $mention }, за ваш стол **{ $game }** хочет сесть кто-то ещё. Сделать стол большим? За ним до { $most } мест, а партия будет без рейтинга.
party-button-yes = Да, добавить мест
party-button-no = Нет
party-seat-free = 🙋 { $players }: место освободилось. Нажмите **Сесть за стол**.
party-kept-small = { $host } оставляет стол обычным. Мест за ним: { $seats }.
party-you-asked = Все места заняты, поэтому мы попросили организатора добавить мест. Если он согласится, вы сядете за стол, а партия будет без рейтинга. Ответ появится в лобби, а **Выйти** отменяет просьбу.
party-you-agreed = Теперь это большой стол. Начинайте, когда все соберутся.
party-you-refused = Стол остаётся прежним, и больше мы не спросим. Если передумаете, нажмите **Большой стол**.
party-already-asked = Вы уже попросили место. Ответ организатора появится в лобби.
party-refused = Все места заняты, и организатор решил не добавлять новых. Вы можете открыть свой стол.
party-nobody-waits = Дополнительное место больше никому не нужно, стол остаётся прежним.
party-too-many-seated = За обычным столом мест только { $most }. Сначала освободите остальные.
result-party = Партия за большим столом товарищеская, рейтинг не меняется.

## The computer's levels

level-auto = Авто
level-beginner = Первые шаги
auto-at = Авто, { $strength } из 100
auto-between = между «{ $weaker }» и «{ $stronger }»
auto-result = { $player } · уровень против компьютера: **{ $level }**
auto-uncounted-company = «Авто» учитывает только партии одного человека против компьютера.
auto-uncounted-helped = С подсказкой или отменой хода ваш уровень против компьютера меняется только при поражении.
auto-uncounted-short = Партия была слишком короткой, чтобы изменить ваш уровень против компьютера.
auto-held-back = Пока владелец бота не установит Numba, «Авто» играет не сильнее уровня «Мастер».

## Stand-ins

seat-handed-over = Вы передали место компьютеру и больше не видите эти карты.
button-hand-over = Передать место
button-hand-over-now = Да, передать
ask-hand-over = { $game }: передать место компьютеру? Остальные продолжат, а вам не засчитают ни победу, ни поражение.
ask-hand-over-series = Серия закончится после этой партии.
hand-over-done = Теперь за вас играет компьютер. Чтобы вернуться, нажмите **Сесть** за столом: { $link }
hand-over-last = Кроме вас, людей за столом нет, и никто не ждёт. Вернитесь позже или сдайтесь.
stand-ins-casual-only = В этой партии места не передаются. Это возможно только в товарищеских партиях с картами на руках, вне турниров.
button-take-over = Заменить: { $player }
ask-which-seat = Возьмите карты компьютера сейчас (победа и поражение не засчитаются) или дождитесь следующей партии.
take-over-seen-a-hand = Вы уже видели одну руку в этой партии, поэтому другое место занять нельзя. Сыграйте в следующей.
take-over-seat-taken = На этом месте уже не компьютер. Нажмите **Сесть**, чтобы увидеть свободные.
take-over-in-series = Состав серии не меняется до конца. Вы можете сыграть после неё.
take-over-closed = В этой партии занять место больше нельзя. Сыграйте в следующей.
seat-taken-over = { $player } теперь играет вместо компьютера.
seat-left-to-computer = { $player } уступает место компьютеру.
ask-leave-stand-in = { $game }: сдаться? Вы вышли на замену, поэтому поражение не засчитают.
result-stand-in = { $player }: на этом месте была замена, поэтому ни победы, ни поражения.
history-stand-in = Замена: без результата
review-before-you = { $move } (ход сделан до того, как вы заняли место)

## A seat in the next game

button-take-a-seat = Сесть
button-next-seat = Сыграть в следующей
button-withdraw-request = Отменить
button-let-in = Пустить
button-let-in-now = Да, пустить
seat-in-line = Ваш номер в очереди: { $number }. Когда кто-нибудь нажмёт **Реванш**, вас пригласят.
seat-in-line-full = Ваш номер в очереди: { $number }. Стол заполнен: вас пригласят, когда кто-нибудь откажется от реванша.
seat-after-series = Сначала они доиграют серию.
seat-line = Ждут следующей партии: { $players }
seat-line-full = Очередь к этому столу заполнена (не больше { $limit }). Откройте свой стол через `/menu`.
seat-asked = { $player } играет только с компьютером, поэтому нужно согласие. Если вас пустят, это будет видно за столом.
seat-asks-to-join = 👋 **{ $player }** хочет присоединиться.
ask-let-in-now = Может ли **{ $player }** заменить компьютер в этой партии? Тогда смогут присоединиться и другие.
ask-let-in-next = **{ $player }**: пригласить на реванш? Если стол заполнен, место уступит компьютер.
seat-let-in = Готово. Приятной игры!
seat-turned-away = Партия остаётся вашей. До её конца этот человек больше не попросится.
seat-guest-unable = Этот человек сейчас не может сесть за стол. Играйте дальше!
seat-request-gone = Эта просьба о месте уже неактуальна.
seat-request-withdrawn = Вы больше не ждёте места за этим столом.
seat-already-yours = У вас уже есть место. Эта кнопка для зрителей.
seat-given-up = Вы вышли из этой партии и не можете занять в ней другое место. На реванш вас пригласят.
seat-unavailable = За этим столом для вас нет места. Откройте свой через `/menu`.
seat-in-tournament = Места здесь распределяет турнир. `/tournament show` покажет, можно ли ещё вступить.

## A draw by agreement

button-offer-draw = Предложить ничью
button-accept-draw = Принять ничью
button-accept-abort = Принять и прервать
draw-offered = 🤝 **{ $player }** предлагает ничью.
draw-offered-early = 🤝 **{ $player }** предлагает ничью. До хода { $count } она прерывает партию.
draw-declined = { $player } отклоняет ничью.
result-draw-agreed = 🤝 **Ничья по соглашению.**
result-draw-aborted = **Прервана по соглашению.** Партия не засчитана: ничья возможна, только когда оба сделали ход { $count }.
history-ends-by-agreement = Игроки закончили партию по соглашению. В записи только ходы, поэтому она на этом обрывается.
draw-too-early = В турнире или серии ничью можно предложить, когда вы оба сделаете ход { $count }.
draw-already-offered = Вы уже предлагали ничью. Сделайте ход, и сможете предложить снова.
draw-own-offer = Ваше предложение ничьей в силе. Ответ за соперником.
draw-no-offer = Сейчас ничья не предложена. Вы можете предложить её сами.
draw-now-counts = Сделан ещё один ход, и теперь ничья будет засчитана. Нажмите **Принять ничью**, если согласны.
draw-not-here = О ничьей можно договориться только в дуэли двух людей.

## Undo

button-take-back = Отменить ход
button-take-back-now = Да, отменить ход
ask-take-back = **{ $game }**: отменить последнее действие? Тогда эта партия не попадёт в таблицы лидеров.
ask-take-back-daily = **{ $game }**: отменить последнее действие? Тогда эта попытка не попадёт в таблицу лидеров и не продлит вашу серию.
result-undone = Из-за отмены хода эта партия не попадёт в таблицы лидеров.
undo-not-here = В этой партии ходы не отменяются. Это возможно в одиночной игре и в дуэли с компьютером, вне турниров.
undo-nothing = Вам пока нечего отменять.
undo-card-shown = Этот ход открыл скрытую карту, поэтому отменить его нельзя.
undo-stale = Партия уже изменилась, поэтому ничего не отменено. Нажмите новую кнопку **Отменить ход**.
