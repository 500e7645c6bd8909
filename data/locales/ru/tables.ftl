closed-damaged = Сохранённая партия за этим столом повреждена, поэтому бот отложил её. Рейтинги от этого не меняются, а игроки могут начать новую.
level-needs-numba = Для этого уровня нужна программа Numba, а на сервере бота её нет. Выберите уровень ниже.
level-weakened = На сервере бота нет Numba, поэтому компьютер играет примерно на уровне «Любитель».

## Messages that call a player to a table

nudge = { $mention }, ваш ход в { $game }. Время истекает { $time }.
reminder = Ваш ход в { $game }: { $link }. Время истекает { $time }.
missed-turn = Вы пропустили ход в { $game } ({ $link }), и он был сделан за вас.
warning-first = ⚠️ Пропущен один ход. Третий пропуск подряд означает, что вы сдались.
warning-last = ⚠️ Пропущено два хода. Если пропустите и этот, вы сдадите партию.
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
result-par-chromawerks = Эталон: { $count } — наименьшее число действий без обменов.
result-par-best-found = Эталон: { $count } (лучшее найденное решение).
result-hinted = Из-за подсказки эта партия не попадёт в таблицы лидеров.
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
lobby-rematch = **{ $player }** предлагает реванш и ждёт ответа ({ $players }). Он начнётся, когда все нажмут **Сесть за стол**.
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
lobby-declined = **От реванша отказались.** Теперь это обычное лобби.
rematch-you-declined = Вы отказались от реванша: { $link }.
not-invited = Это предложение для другого игрока. Чтобы тоже сыграть, нажмите «Сесть за стол» в лобби.
channel-out-of-reach = Канал этой партии, { $link }, удалён или закрыт для вас или для бота. Откройте новый стол в другом канале.
channel-unchecked = Discord не ответил, есть ли у вас доступ к { $link }. Попробуйте ещё раз или нажмите кнопку там.
bot-lacks-there = В { $link } нельзя открыть стол. Боту не хватает прав: { $permissions }.
locked-there = Ветка { $link } заблокирована, поэтому открыть там стол нельзя. Откройте новый в другом канале.
lobby-rated = Рейтинговая
lobby-casual = Без рейтинга
lobby-now-rated = Партия в этом лобби стала рейтинговой. Чтобы сыграть её, нажмите там «Сесть за стол».
lobby-unavailable = Сейчас в этом лобби для вас нет места. Вы можете открыть своё.
rematch-stays-casual = Этот реванш предложен без рейтинга. Для рейтинговой партии откройте новый стол.
barred-here = Модератор отстранил вас от игр на этом сервере до { $time }.

## Private panels, and questions before something costly

panel-retired = Это окно игры **{ $game }** больше не обновляется. Нажмите **{ $button }**, чтобы вернуть его.
panel-left-behind = Эти карты больше не обновляются: игрок покинул партию.
game-with = { $game }, соперники: { $players }
moved-in = Ход сделан в партии { $game }.
ask-leave-rated = Сдаться в партии { $game }? Это засчитается как поражение, а партия рейтинговая.
ask-leave-unmoved = Сдаться в партии { $game }? Вы ещё не сделали ни одного хода, поэтому ваш рейтинг не изменится. Но начиная с третьей такой партии за 24 часа это засчитывается как поражение.
ask-leave-resign = Сдаться в партии { $game }? Это засчитается как поражение.
ask-leave-stop = Закончить партию { $game }? Она завершится с текущим результатом.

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

no-table = Здесь вы не сидите за столом. Нажмите «Сесть за стол» в лобби или откройте своё: /chromeld new или /chromawerks new.
no-games = У вас нет текущих партий. Начните новую: /chromeld new или /chromawerks new. /play найдёт соперника.
tables-elsewhere = В этом канале вы не сидите за столом. /games покажет, где вы играете.
which-table =
    { $count ->
        [one] Под эту команду подходит { $count } стол. Используйте кнопки или канал нужного стола: список — в /games.
        [few] Под эту команду подходят { $count } стола. Используйте кнопки или канал нужного стола: список — в /games.
       *[many] Под эту команду подходят { $count } столов. Используйте кнопки или канал нужного стола: список — в /games.
    }
other-game-here = Здесь вы играете в { $title }. Ходы этой игры — в /{ $game }.
table-unknown = Такого стола здесь нет. Ваши текущие партии — в /games.

## Opening and joining

wrong-channel = На этом сервере играют только в этих каналах: { $channels }
bot-lacks = В этом канале нельзя открыть стол. Боту не хватает прав: { $permissions }.
bot-not-in-server = На этом сервере есть команды, но нет самого бота, а без него столы не работают. Участник с правом «Управлять сервером» может добавить его здесь: { $link }
bot-not-in-thread = Бота нет в приватной ветке { $thread }. Чтобы добавить его, упомяните там { $mention } в сообщении или попросите об этом модератора. Затем попробуйте снова.
locked-thread = Эта ветка заблокирована, поэтому бот не может обновлять здесь стол. Разблокируйте её или выберите другой канал.
seated-in-this-channel = В этом канале вы уже сидите за столом. Верните его командой /table, выйдите через /resign или выберите другой канал.
too-many-tables =
    { $limit ->
        [one] Вы достигли лимита: { $limit } открытый стол. Сначала доиграйте или покиньте одну из партий: список — в /games.
        [few] Вы достигли лимита: { $limit } открытых стола. Сначала доиграйте или покиньте одну из партий: список — в /games.
       *[many] Вы достигли лимита: { $limit } открытых столов. Сначала доиграйте или покиньте одну из партий: список — в /games.
    }
too-many-tables-here =
    { $limit ->
        [one] Сервер достиг лимита: { $limit } открытый стол. Повторите, когда одна из партий закончится.
        [few] Сервер достиг лимита: { $limit } открытых стола. Повторите, когда одна из партий закончится.
       *[many] Сервер достиг лимита: { $limit } открытых столов. Повторите, когда одна из партий закончится.
    }
already-joined = Вы уже в этом лобби. Нажмите «Начать», когда все соберутся.
already-started = Эта партия уже началась. Откройте другую через /chromeld new или /chromawerks new либо выйдите из неё через /resign.
table-full = За этим столом все места заняты. Откройте другой: /chromeld new или /chromawerks new.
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
rematch-players-only = Реванш — только для участников этой партии. Откройте свой стол: /{ $game } new.

## Playing

not-started = Партия ещё не началась. Нажмите «Начать» в лобби.
no-seat = Вы не участвуете в этой партии. Откройте стол командой /{ $game } new или нажмите «Сесть за стол» в лобби.
stale-move = Другой ход был сделан раньше, поэтому ваш не принят. Сейчас ходит { $player }.
table-paused = Стол на паузе: бот не может писать в его канал. Попросите модератора проверить там /settings.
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

## Which game is meant, who can play, and answers to invitations

which-game = **Какую партию вы имеете в виду?** Подходит несколько, поэтому пока ничего не сделано. Нажмите на нужную.
absentees-unseated = **{ $typed }**: играть в этом канале больше нельзя, поэтому место освобождено. Посмотрите на лобби ещё раз.
absentees-not-invited = **{ $typed }**: сейчас играть в этом канале нельзя, поэтому никто не приглашён. /play найдёт другого соперника.
closed-challenge-declined = **{ $player }** отклоняет вызов, поэтому лобби закрыто. /play найдёт другого соперника.
closed-challenge-ignored = Ответа нет (**{ $players }**), поэтому вызов закрыт. /play найдёт другого соперника.
closed-rematch-ignored = Ответа нет (**{ $players }**), поэтому реванша не будет. /play найдёт другого соперника.
declined-closed = { $mention }, **{ $player }** отклоняет ваш вызов.
declined-others-asked = { $mention }, **{ $player }** отказывается. Партия начнётся, когда согласятся остальные.
declined-lobby-open = { $mention }, **{ $player }** отказывается. Теперь в ваше лобби может сесть любой. Нажмите **Начать**, когда будете готовы, или закройте его.
offer-from = { $mention }, **{ $player }** предлагает вам реванш в { $game }.
offer-from-by-dm = **{ $player }** предлагает вам реванш в { $game }: { $link }.
offer-from-private = **{ $player }** предлагает вам реванш в { $game }.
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
games-as-of = Этот список не обновляется. Так было { $time }.
games-lobby = в лобби
games-your-turn = **ваш ход**, время истекает { $time }
games-waiting = ходит { $player }

## Tables outside a server's channels: in DMs, through a user install, or private

live-until = Конец обновлений: { $time }. Любая кнопка их продлит.
status-unseen = Ходит **{ $player }**. Часы ждут нажатия; без него стол закроется { $time }.
closed-unseen = Стол закрыт без изменения рейтинга: за неделю к нему никто не вернулся.
table-follows = Ваш стол появится ниже.
lobby-alone = Нажмите **Начать**, чтобы сыграть с компьютером.
lobby-hands-here = Кнопка «Мои карты» покажет карты только вам.
answers-are-hidden = На этом сервере ответы приложения видите только вы, поэтому никто не сможет присоединиться. Попросите у модератора право «Использовать внешние приложения», сыграйте с компьютером либо в ЛС или групповом чате.
no-guests-in-own-dm = В ЛС бота никто не сможет присоединиться. Не указывайте соперника, чтобы сыграть с компьютером, или выберите общий канал.
reminder-private = Ваш ход в { $game }. Время истекает { $time }.
missed-turn-private = Вы пропустили ход в { $game }, и он был сделан за вас.
