pairing-impossible-rounds = При таком числе участников ({ $entrants }) туров может быть от 1 до { $most }, а не { $rounds }.
ask-leave-series = Выйти из серии? Она прервётся для всех, без победителя. Чтобы остаться, просто скройте это сообщение.
button-leave-series-now = Да, выйти
series-you-left = Вы вышли из серии.
series-left = Выход из серии: **{ $players }**. Серия прервана, победителя нет.

## Opening a tournament

tournament-needs-server = Для турнира нужен сервер, на котором есть бот.
tournament-no-solitaire = Для турнира нужен режим для двоих или больше, а не одиночный.
tournament-name-too-long = Название слишком длинное. Предел числа символов: { $limit }.
tournament-rounds-swiss-only = `rounds` есть только у швейцарской системы. Арена длится `minutes`, а турнир на выбывание — пока не останется один.
tournament-bad-rounds = Значение `rounds` должно быть от 1 до { $most }.
tournament-bad-minutes = При этом темпе значение `minutes` должно быть от 1 до { $most }.
tournament-bad-start = Выберите время начала в будущем, в пределах { $days } дней.
tournament-too-many-here = На сервере достигнут предел открытых турниров: { $limit }. Сначала завершите или отмените один.

## Taking part

tournament-unknown = Здесь нет такого турнира. Турниры сервера покажет `/tournament show`.
tournament-over = Этот турнир окончен.
tournament-already-started = Этот турнир уже начался.
tournament-not-started = Турнир ещё не начался, поэтому пауза не нужна.
tournament-unavailable = Сейчас вы не можете участвовать в этом турнире.
tournament-already-in = Вы уже участвуете в этом турнире.
tournament-not-in = Вы не участвуете в этом турнире.
tournament-no-return = В турнир на выбывание нельзя вернуться.
tournament-no-pause = В турнире на выбывание нет паузы. Можно только сняться.
tournament-no-round-left = Последний тур уже идёт, поэтому партий для вас не осталось.
tournament-swiss-closed = Запись закрыта: половина туров уже сыграна.
tournament-knockout-closed = Запись закрыта: в турнир на выбывание нельзя войти после начала.
tournament-full = Мест нет. Предел числа участников: { $limit }.

## Organising

tournament-organiser-only = Это может сделать только организатор турнира или тот, кто управляет событиями или сервером.
tournament-own-game = Так ваша собственная партия не попала бы в рейтинг. Сначала доиграйте её или сдайтесь, либо попросите того, кто управляет событиями.
tournament-too-few = Слишком мало участников: нужно хотя бы { $count }. Подождите других или добавьте компьютеры.
tournament-too-many-computers = Всего компьютеров в турнире может быть от 1 до { $limit }.
tournament-no-such-entrant = Этого участника уже нет в турнире.
tournament-table-over = За этим столом больше не играют.
tournament-not-at-table = Победу можно присудить только тому, кто сидит за этим столом.
tournament-replayed-enough = Достигнут предел переигровок этого стола: { $limit }. Дайте доиграть или присудите победу.

## Why a tournament was called off

tournament-cancelled-organiser = Организатор отменил этот турнир.
tournament-cancelled-expired = Турнир отменён: никто его не начал.
tournament-cancelled-too-few = Турнир отменён: к началу было слишком мало участников.
tournament-cancelled-no-games = Турнир закончился без победителя.
tournament-cancelled-channel-gone = Турнир отменён: его канал удалён.
tournament-cancelled-bot-removed = Турнир отменён: бота удалили с сервера.
tournament-cancelled-no-access = Турнир отменён: бот не смог опубликовать его столы.
tournament-cancelled-damaged = Турнир отменён: его сохранённые данные повреждены.

## A tournament’s tables

status-held = Ходит { $player }. Часы сейчас пойдут.
tournament-unrated-by-removal = Организатор исключил игрока, поэтому партия не идёт в рейтинг.
closed-round-over = Время тура вышло! Очки получает тот, кто был впереди. Рейтинги не меняются.
closed-awarded = Победителя выбрал организатор. Рейтинги не меняются.
closed-replayed = Организатор назначил переигровку. Рейтинги не меняются.
closed-called-off = Партия закончилась: турнир отменён. Рейтинги не меняются.
closed-not-shown = Партия закончилась: бот не смог её опубликовать. Рейтинги не меняются.

## A tournament's standings, bracket and podium

sheet-column-points = Очки
sheet-column-tie-break = Коэфф.
sheet-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
sheet-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
# The sum of the opponents' points.
sheet-tie-break = коэфф. { $count }
sheet-doubling = следующая победа вдвойне
# Paused, withdrawn or removed.
sheet-absent = не играет
sheet-round = Тур { $number }
sheet-quarter-finals = Четвертьфинал
sheet-semi-finals = Полуфинал
sheet-final = Финал
sheet-playing = идёт игра
sheet-replay = переигровка после ничьей
sheet-bye = { $player } проходит без игры
sheet-goes-on = { $player } проходит дальше; вне игры: { $others }
sheet-champion = { $player } побеждает; в финале также: { $others }
sheet-champion-alone = { $player } побеждает без игры
sheet-nobody-goes-on = никто не проходит
sheet-more = ещё { $count }
sheet-no-podium = Победителя нет, пьедестал пуст.

## A series, and the score of rematches

lobby-best-of = Серия из { $games }
score-of-series = Партия { $game } из { $games }: { $score }
score-of-rematches = Счёт, партия { $game }: { $score }
series-goes-on = Следующая партия начнётся через несколько секунд.
series-press-to-go-on = Чтобы продолжить, нажмите **Следующая партия**.
series-won = 🏆 **В серии побеждает { $player }!**
series-drawn = **Серия закончилась вничью:** { $players }.
series-stopped = Серия прервана, победителя нет.
series-stops-after = Выход из серии: { $players }. Эта партия последняя.
button-next-game = Следующая партия
button-leave-series = Выйти из серии
series-players-only = Это могут сделать только участники серии.
series-went-on = Следующая партия уже началась. Сдайте её, а затем нажмите «Выйти из серии».
series-over = Эта серия окончена.
series-bad-length = Значение `best_of` должно быть от 1 до { $most }.
result-only-in-series = Не было ни одного хода ({ $players }), поэтому победа засчитана только в серии.
result-only-in-tournament = Не было ни одного хода ({ $players }), поэтому победа засчитана только в турнире.

## Who got a table

tournament-verdict-given = Победа: **{ $players }**.
tournament-verdict-level = Лидеры идут вровень и получают по 1 очку: **{ $players }**.
tournament-verdict-higher-seed = Лидеры идут вровень, поэтому побеждает тот, кто выше посеян: **{ $players }**.
tournament-verdict-second-draw = Это вторая ничья, поэтому побеждает тот, кто выше посеян: **{ $players }**.
tournament-verdict-replay = Будет переигровка, и начнёт другой игрок. Вас позовут.
tournament-verdict-afresh = За этим столом будет новая раздача. Вас позовут.
tournament-verdict-nobody = В этой партии победителя нет.
tournament-verdict-no-show = Время вышло без единого своего хода: { $players }.
tournament-verdict-out = Вне турнира: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = На этот раз вы выбываете из турнира. Спасибо за игру!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Нажмите **Вернуться**, чтобы играть дальше.
tournament-news-come-back-there = Когда это решится, можно вернуться через сообщение турнира.
tournament-news-podium = Модератор аннулировал или восстановил партию, и ваше место на пьедестале изменилось.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = Вы больше не участвуете в этом турнире. Причину знает организатор или модератор.
tournament-you-barred = Модератор запретил вам играть на этом сервере, поэтому вас сняли с турнира.
tournament-you-unable = Вас сняли с турнира: вы покинули сервер, были в тайм-ауте или не видели канал.

## After a void

tournament-unwon = 🏁 Турнир { $name } завершён, первое место не занял никто.
tournament-voided = Партии, аннулированные модератором, здесь не считаются: { $count }
sheet-voided = аннулирована

## /tournament

command-tournament = Турниры, которые идут сами
command-tournament-new = Открыть запись на турнир
option-tournament-new-game = Игра
option-tournament-new-format = Как подбираются соперники
option-tournament-new-rounds = Число туров швейцарки; по умолчанию — по числу участников
option-tournament-new-minutes = Длительность арены или предел одного тура
option-tournament-new-starts_in = Когда начать автоматически: 20:00, в пятницу в 20:00, 15.01 19:30 или 15м
option-tournament-new-pace = { option-chromeld-new-pace }
option-tournament-new-name = Название турнира
option-tournament-new-computers = Сколько компьютеров участвует
option-tournament-new-level = { option-chromeld-new-level }
option-tournament-new-rated = При False партии не меняют рейтинг
option-tournament-new-stacking = { option-chromeld-new-stacking }
option-tournament-new-jump_in = { option-chromeld-new-jump_in }
option-tournament-new-draw_until_playable = { option-chromeld-new-draw_until_playable }
option-tournament-new-seven_zero = { option-chromeld-new-seven_zero }
option-tournament-new-free_draw = { option-chromeld-new-free_draw }
option-tournament-new-setup = ChromaWerks · { option-chromawerks-new-setup }
option-tournament-new-limit = ChromaWerks · { option-chromawerks-new-limit }
command-tournament-show = Показать таблицу турнира, в том числе прошедшего
option-tournament-show-event = Какой турнир; по умолчанию текущий
tournament-choice-swiss = Швейцарка: все играют в каждом туре
tournament-choice-arena = Арена: столько партий, сколько успеете
tournament-choice-knockout = На вылет: проигравший выбывает
tournament-needs-permission = Для турнира нужно право «Управлять событиями» или «Управлять сервером», если в `/settings` это не разрешено всем.
tournament-foreign-option = В { $title } нет параметра `{ $option }`. Уберите его.
tournament-none = Здесь ещё нет турниров. Откройте первый: `/tournament new`.
tournament-not-found = Здесь нет турнира «{ $typed }». Выберите один из подсказанных.
tournament-is-in = Турнир здесь: { $link }.
menu-tournament = Другой турнир
tournament-stage-sign-up = Запись
tournament-stage-running = Идёт
tournament-stage-finished = Завершён
tournament-stage-cancelled = Отменён

## The tournament’s message

tournament-format-swiss = Швейцарка
tournament-format-arena = Арена
tournament-format-knockout = На вылет
tournament-title-swiss = Швейцарка по { $game }
tournament-title-arena = Арена { $game }
tournament-title-knockout = Кубок по { $game }
tournament-about-swiss = Все играют в каждом туре с теми, у кого похожий счёт.
tournament-about-arena = Партия за партией, пока не выйдет время. После двух побед подряд победы идут вдвойне.
tournament-about-knockout = Победитель стола идёт дальше, пока не останется один.
tournament-rounds =
    { $count ->
        [one] { $count } тур
        [few] { $count } тура
       *[other] { $count } туров
    }
tournament-round-cap = Предел тура: { $length }
tournament-by = Организатор: { $mention }
tournament-no-entrants = Участников пока нет.
tournament-entrants = **Участники ({ $count }):** { $names }
tournament-starts = Чтобы играть, нажмите **Участвовать**. Начало { $time }.
tournament-awaits-start = Чтобы играть, нажмите **Участвовать**. Если организатор не нажмёт **Начать**, турнир отменится { $time }.
tournament-round = Тур { $number } из { $rounds }
tournament-round-ends = { $round } закончится не позже чем { $time }.
tournament-arena-ends = Арена закончится { $time }.
tournament-field = Участников: { $count }
tournament-rated-among-people = С рейтингом, кроме партий с компьютером
tournament-past-the-arena = Арена закончилась, поэтому эта партия не приносит очков.
tournament-table = Стол { $number }
tournament-more-tables = и ещё { $count } в «Таблице»
tournament-no-tables = Сейчас ни за одним столом не играют.
tournament-won = 🎉 Турнир { $name } завершён. Первое место: { $players }
tournament-call = Партия начинается, { $mentions }!
button-tournament-join = Участвовать
button-tournament-my-game = Моя партия
button-tournament-standings = Таблица
button-tournament-tables = Столы
button-tournament-pause = Пауза
button-tournament-withdraw = Сняться
button-tournament-withdraw-now = Да, сняться
button-tournament-return = Вернуться
button-tournament-manage = Управление

## What an entrant is told

tournament-joined = Вы в турнире. В начале следующего тура вас позовут за стол.
tournament-awaiting-opponent = Вы в турнире. Вас позовут за стол, как только освободятся соперники.
tournament-not-entered = Вы не участвуете в этом турнире.
tournament-table-coming = Ваш стол готовится. Вас позовут.
tournament-bye = В этом туре вы свободны, и он засчитан как выигранный.
tournament-knocked-out = Вы выбыли из турнира. За столами можно наблюдать.
tournament-awaiting-round = Следующий тур начнётся, когда закончат все столы. Вас позовут.
tournament-awaiting-end = Партий у вас больше нет. Итоги появятся, когда закончат все столы.
tournament-your-place = Турнир завершён. Ваше место: { $place } из { $count }.
tournament-you-paused = Вы на паузе, очки сохраняются. Чтобы играть дальше, нажмите **Вернуться**.
tournament-you-withdrawn = Вы снялись, новых партий не будет. Результаты сохраняются.
tournament-you-no-show = Время вышло до вашего первого хода, поэтому вас сняли с турнира.
tournament-you-removed = Организатор исключил вас из турнира.
tournament-game-goes-on = Текущая партия продолжается: доиграйте её или сдайтесь.
tournament-withdraw-confirm = **Сняться с турнира на вылет?** Вернуться будет нельзя.
tournament-resigning = Вы остаётесь в турнире, но без очков за эту партию.
tournament-ending-a-table = Турнир переиграет этот стол. Чтобы присудить его, нажмите там **Управление**.
tournament-resigning-knockout = Тогда вы выбываете из турнира.

## The organiser’s tools

menu-tournament-computer = Добавить компьютер
menu-tournament-table = Выбрать победителя или переиграть
menu-tournament-remove = Исключить участника
button-tournament-cancel = Отменить турнир
button-tournament-cancel-now = Да, отменить
button-tournament-remove-now = Да, исключить
button-tournament-award = Победа: { $player }
button-tournament-replay = Переиграть
button-tournament-start-shorter =
    { $count ->
        [one] Да, сыграть { $count } тур
        [few] Да, сыграть { $count } тура
       *[other] Да, сыграть { $count } туров
    }
tournament-started = Турнир начался.
tournament-added = { $player } в турнире.
tournament-table-confirm = **{ $table }: выбрать победителя или переиграть?** В обоих случаях партия закроется без рейтинга.
tournament-awarded = Победа за столом: { $player }.
tournament-replayed = Партия начинается заново.
tournament-remove-confirm = **Исключить участника { $player }?** Текущая партия будет проиграна, а вернуть участника сможете только вы.
tournament-removed = { $player } больше не в турнире.
tournament-repair-untold = Игрок получает не больше { $limit } уведомлений об исключениях, возвращениях и исправлениях, и кто-то уже получил все. Сообщите ему сами.
tournament-cancel-confirm = **Отменить «{ $name }»?** Столы закроются без рейтинга, призёров не будет.

## /settings, /stats and /help

stats-honours = **Турниры** · Титулы: { $titles } · Призовые места: { $podiums }

## Teams

form-teams = Команды
form-teams-hint = Выберите от двух до четырёх ролей для командного матча или ни одной.
form-teams-deleted = Роли команд удалены. Выберите новые или оставьте поле пустым, чтобы играть без команд.
tournament-team-count = Для командного матча нужно от { $fewest } до { $most } ролей. Добавьте ещё одну или уберите все, чтобы играть без команд.
tournament-team-everyone = Эта роль есть у всех, поэтому командой она быть не может. Выберите другие роли.
tournament-team-unknown-role = Одну из этих ролей удалили. Выберите команды заново.
tournament-no-team-role = Это командный матч, а у вас нет ни одной из его ролей: { $typed }. Получите роль на этом сервере и снова нажмите **{ button-tournament-join }**.
tournament-team-deleted = Это командный матч, а у вас нет ни одной из его ролей. Эти роли удалены, и новых игроков в них не принять: { $typed }. Попросите у организатора другую команду.
tournament-which-team = За какую команду вы играете? Нажмите на неё, чтобы участвовать. После старта сменить команду нельзя.
tournament-your-team = Ваша команда: { $team }.
tournament-teams = Команды: { $teams }
tournament-teams-score = Для участия нужна роль одной из команд. Команде идут очки её { $count } лучших игроков.
tournament-teamless = Без команды: { $count }. Если это вы, снова нажмите **{ button-tournament-join }**, чтобы играть за свою.
sheet-teams = Команды
sheet-players = Игроки
sheet-team = Команда { $name }
sheet-teams-best = Команды: очки { $count } лучших игроков
sheet-team-wins = 🏆 Команда-победитель: { $teams }
sheet-teams-level = 🏆 Победу делят команды: { $teams }

## The call and the check-in

button-tournament-here = Я здесь
call-heading = { $name }: собираем игроков!
call-to-play = Начало: { $time }. Ещё не записались? Нажмите **Я здесь**, чтобы играть.
call-to-check-in = Начало: { $time }. Нажмите **Я здесь**, чтобы играть с первого тура.
call-to-check-in-knockout = Начало: { $time }. Успейте нажать **Я здесь**: в турнир на выбывание нельзя войти позже.
call-here-count = На месте: { $count } из { $all }
call-comes = За { $minutes } мин до начала участников позовут отметиться.
call-you-are-here = Вы в игре! Начало { $time }. Бот позовёт вас, когда начнётся ваша партия.
call-too-early = Вы записаны, но начало перенесли. Нажмите **Я здесь** ещё раз { $time }.
tournament-you-late = Вы не отметились, поэтому турнир начался без вас.
tournament-too-few-here = Слишком мало участников нажали **Я здесь**: нужно хотя бы { $count }. Подождите других или добавьте компьютеры.
tournament-cancelled-too-few-here = Турнир отменён: отметилось слишком мало участников.

## The role that is called

call-role-label = Какую роль позвать
call-role-hint = Её упомянут один раз, за 15 минут до начала
call-role-everyone = Бот никогда не упоминает весь сервер. Выберите роль для тех, кто хочет играть.
call-role-gone = Эта роль удалена. Выберите другую.
call-role-in-thread = В ветке нельзя позвать роль: туда добавились бы все её участники. Откройте турнир в канале.
call-role-not-yours = Вы не можете упоминать эту роль в канале турнира, поэтому и бот не сделает этого за вас. Выберите роль, которую могут упоминать все.
call-role-locked = Боту нельзя упоминать эту роль. Разрешите в настройках роли упоминать её всем.
call-role-missed = Роль не позвали, но турнир состоится. Сменить её можно, нажав **Управление**.
call-role-not-organisers = Организатор турнира не может упоминать эту роль, поэтому бот её не позовёт. Выберите роль, которую могут упоминать все.

## Reminders of every game night

button-night-remind = Напоминать мне
button-night-stop-reminders = Не напоминать
night-reminders-on = За 15 минут до каждого такого игрового вечера бот напишет вам в ЛС, если не позовёт вас в канале. Разрешите личные сообщения с этого сервера.
night-reminders-off = Напоминаний об этом игровом вечере больше не будет.
night-reminder = { $name } · Начало: { $time }. Чтобы играть, нажмите **Участвовать** в { $link }.
night-reminders-over = Этот турнир больше не повторяется, так что напоминать не о чем.
night-reminders-full = У этого игрового вечера уже предельное число напоминаний: { $limit }. Запишитесь, чтобы вас позвали, или попросите у организатора роль.

## The organiser's forms

button-tournament-edit = Изменить
button-tournament-more = Ещё настройки
edit-title-main = Изменить турнир
edit-title-more = { button-tournament-more }
edit-name = Название
edit-start = Время начала
edit-round = Начало следующего тура
edit-time-hint = Например, 20:00, пятница 19:30 или 45m.
edit-time-hint-optional = { edit-time-hint } Пусто — запуск вручную.
edit-rounds = Число туров
edit-rounds-hint = Если пусто, зависит от числа игроков.
edit-pace = Темп
edit-arena-minutes = Длительность в минутах
edit-round-minutes = Лимит на тур в минутах
edit-minutes-hint = Если пусто, зависит от темпа.
edit-rules = Правила
edit-rules-casual = Без рейтинга
tournament-settings-tip = Настройки ещё можно изменить: здесь или через **{ button-tournament-manage }**. Записываться заново не придётся.
tournament-saved = Изменения сохранены.
tournament-unchanged = Изменений нет, всё остаётся как было.
tournament-moved-told = Игроки получат уведомление о новом времени.
tournament-moved-untold = Время менялось больше { $limit } раз, поэтому уведомлений больше не будет. Сообщите игрокам сами.
tournament-moved-rushed = Времени отметиться остаётся слишком мало, поэтому играют все записавшиеся.
tournament-news-moved = Время изменилось. Начало: { $time }.
tournament-news-moved-untimed = Время начала отменено. Турнир запустит организатор.
tournament-too-late-to-edit = Пока форма была открыта, турнир продвинулся, и одну из этих настроек сейчас не изменить. Правила закрепляются на старте, а время, темп и длительность можно менять в перерыве.
tournament-nothing-to-set = Пока турнир идёт, других настроек нет.
tournament-needs-time = Здесь нужно время, например `20:00` или `45m`.
tournament-not-a-number = «{ $typed }» — не целое число. Для туров и минут нужны только цифры.
tournament-rounds-now = С этими игроками и уже сыгранными турами их может быть от { $fewest } до { $most }.
tournament-rules-clash = «{ $one }» и «{ $other }» несовместимы. Выберите что-то одно.

## The break between rounds

edit-break = Перерыв между турами
edit-break-hint = Если выбраны дни, каждый тур начинается в то же время, что и прошлый.
tournament-no-break = Без перерыва
tournament-break = Перерыв: { $length }
tournament-round-every =
    { $count ->
        [one] Тур каждый день
        [7] Тур каждую неделю
        [few] Тур раз в { $count } дня
       *[other] Тур раз в { $count } дней
    }
tournament-round-begins = { $round }. Начало: { $time }.
tournament-awaiting-break = Следующий тур начнётся после перерыва, когда закончат все столы. Вас позовут.
tournament-break-ping = Вас позовут.
button-tournament-next-round = Начать тур
tournament-round-starting = Следующий тур начинается.
tournament-round-called = После долгого перерыва игроков может не быть на месте, поэтому сначала они получат уведомление. Тур начнётся { $time }.
tournament-news-round-soon = Приготовьтесь к следующему туру! Начало: { $time }.
tournament-not-in-break = Этот перерыв уже закончился.
tournament-bad-break = Перерывы бывают только в швейцарке и на выбывание, не дольше { $days } дней.

## Readmitting

button-tournament-readmit = Вернуть игрока
menu-tournament-readmit = Выбрать игрока
tournament-readmit-about = **Кого вернуть?** Набранные очки сохранятся.
tournament-readmitted = { $player } снова в турнире.
tournament-readmitted-beaten = { $player } снова в таблице, но партия этого тура проиграна. Чтобы игрок прошёл дальше, исправьте результат.
tournament-readmitted-too-late = { $player } снова в таблице, но партий больше не будет: сетка уже ушла вперёд.
tournament-news-readmitted = Организатор отменил исключение. С возвращением!
tournament-nobody-removed = Возвращать некого.
tournament-not-removed = Этого игрока уже нет среди исключённых.
tournament-readmit-gone = Этого игрока больше нет на сервере.
tournament-members-unknown = Discord не сообщил, кто есть на сервере. Попробуйте чуть позже.
tournament-readmitted-away = { $player } снова в таблице. До исключения игрок был на паузе или вышел, поэтому сам решит, играть ли дальше.

## Correcting a result

button-tournament-correct = Исправить итог
button-tournament-correct-now = Да, исправить
menu-tournament-result = Выбрать результат
menu-tournament-winner = Выбрать победителя
tournament-result-about = **Какой результат неверен?** Его можно исправить до следующей жеребьёвки.
tournament-result-win = Победа: { $player }, поражение: { $others }
tournament-result-draw = Ничья: { $players }
tournament-result-none = Без победителя
tournament-winner-question = **Кто должен был победить?** Сейчас записано вот что. { $result }
tournament-winner-or-draw = Для ничьей выберите всех, кто идёт вровень.
tournament-correct-confirm = **{ $result }?** Исправление увидят все, а игроки получат уведомление. Рейтинги не изменятся.
tournament-corrected = Исправлено. { $result }
tournament-corrected-note = Исправлено организатором. { $result }
tournament-corrected-earlier = Исправлений до этого: { $count }
tournament-news-corrected = Организатор исправил результат вашей партии. Рейтинги не меняются.
tournament-news-podium-corrected = Организатор исправил результат, и места на пьедестале изменились.
tournament-result-stands = Исправлять поздно: результат закрепляется после следующей жеребьёвки или через день после конца турнира.
tournament-same-result = Результат уже такой.
tournament-needs-a-winner = В турнире на выбывание ничьих нет. Выберите, кто проходит дальше.
tournament-readmit-first = Этот игрок исключён. Сначала нажмите **{ button-tournament-readmit }**.
tournament-own-result = Свою партию нельзя исправить в свою пользу. Это может сделать тот, у кого есть право управлять событиями.
tournament-result-break-tip = Жеребьёвка следующего тура проходит, как только закончится последняя партия. Чтобы было больше времени, добавьте перерыв в разделе **{ button-tournament-more }**.

## Game nights

option-tournament-new-repeat = Повторять как игровой вечер во время из starts_in
night-every-never = Не повторяется
night-every-daily = Каждый день
night-every-weekly = Каждую неделю
night-every-monthly = Каждый месяц, того же числа
night-field = Повтор
night-field-hint = Запись открывается сама. Нужно время начала.
night-repeats-daily = 🔁 Повторяется каждый день
night-repeats-weekly = 🔁 Повторяется каждую неделю
night-repeats-monthly = 🔁 Повторяется каждый месяц
night-schedule-daily = 🔁 Каждый день в { $time } ({ $zone })
night-schedule-weekly = 🔁 Каждую неделю: { $weekday }, { $time } ({ $zone })
night-schedule-monthly = 🔁 { $day }-го числа каждого месяца в { $time } ({ $zone })
night-next = Следующий вечер: { $time }.
night-how-to-edit = Чтобы изменить название, время или правила, нажмите **Управление** в сообщении вечера.
night-how-to-edit-resting = Чтобы изменить название, время или правила, возобновите его и нажмите **Управление** в новой записи.
night-which = Нажмите на игровой вечер, чтобы управлять им.
button-night-manage = Игровой вечер
button-night-skip = Пропустить раз
button-night-skip-now = Да, пропустить
button-night-stop = Не повторять
button-night-stop-now = Да, прекратить
button-night-wake = Возобновить
button-night-here = Перенести сюда
button-night-zone = Перейти на { $zone }
night-skip-confirm = **Пропустить вечер { $time }?** Записавшиеся узнают об этом. Следующие вечера не изменятся.
night-stop-confirm = **Прекратить { $name } насовсем?** Уже открытый вечер состоится и будет последним.
night-cancel-hint = Следующие вечера состоятся. Прекратить их можно в разделе **Игровой вечер**.
button-night-move = Перенести все вечера
night-only-this-one = Перенесён только этот вечер. У следующих время прежнее.
night-skipped = Этот вечер пропущен.
night-is-stopped = Этот игровой вечер больше не повторится.
night-changed = Сохранено для всех вечеров, запись на которые ещё не открыта.
night-woken = Игровой вечер снова в деле!
night-moved-here = Игровой вечер теперь в этом канале.
night-rests-empty = Игровой вечер приостановлен: слишком много пустых вечеров подряд ({ $count }). Нажмите **Возобновить**, чтобы открыть следующую запись.
night-rests-channel-gone = Игровой вечер приостановлен: его канал удалён. Настройки сохранены: введите `/tournament show` в другом канале и нажмите **Перенести сюда**.
night-rests-no-access = Игровой вечер приостановлен: бот не видит его канал или не может туда писать. Он продолжится, когда доступ вернётся. Или введите `/tournament show` в другом канале и нажмите **Перенести сюда**.
night-rests-wrong-channel = Игровой вечер приостановлен: в `/settings` игры в его канале больше не разрешены. Введите `/tournament show` в разрешённом канале и нажмите **Перенести сюда**.
night-rests-barred = Игровой вечер приостановлен, пока организатор не может его вести. Тот, кто управляет событиями, может нажать **Возобновить** и взять его на себя.
night-rests-busy = Игровой вечер ждёт: прошлые вечера ещё идут. Следующая запись откроется, когда один из них закончится.
night-rests-bot-removed = Игровой вечер приостановлен: бота удалили с сервера. Когда он вернётся, нажмите **Возобновить**.
night-rests-damaged = К сожалению, настройки этого игрового вечера повреждены. Прекратите его и откройте новый через `/tournament new`.
night-needs-time = Чтобы турнир повторялся, нужно время начала. Укажите его, например `пятница 20:00`, в `starts_in` или в форме.
night-too-many-here = На сервере достигнут предел игровых вечеров ({ $limit }), включая приостановленные. Сначала прекратите один: их покажет `/tournament show`.
night-stopped = Этот игровой вечер прекращён. Откройте новый через `/tournament new`.
night-not-next = Это уже не следующий вечер, поэтому ничего не изменилось. Актуальное покажет `/tournament show`.
tournament-cancelled-skipped = Организатор пропускает этот вечер. До встречи на следующем!
tournament-cancelled-missed = К сожалению, этот вечер пропущен: в момент начала бот был не в сети.
tournament-cancelled-restored = Этот вечер завершён. Бота восстановили из более ранней копии, поэтому его результатов нет.
tournament-news-team-gone = Роль одной из команд удалена. Следующие вечера пройдут без этой команды, а если осталась одна — без команд. Чтобы выбрать их заново, нажмите **{ button-tournament-more }**.

## Seasons

season-hidden-player = Скрытый профиль
button-season = Сезон
season-name = Сезон { $number }
season-progress = вечер { $nights } из { $length }
season-final = итоги
season-nights =
    { $count ->
        [one] { $count } вечер
        [few] { $count } вечера
       *[other] { $count } вечеров
    }
column-nights = Вечера
season-empty = В этом сезоне пока ни у кого нет очков.
season-scoring = За вечер первые четверо получают 10, 7, 5 и 3 очка, остальные игравшие — по 1.
season-stopped = Этот игровой вечер больше не повторяется, поэтому сезон остался незавершённым.
season-over = 🎉 Сезон { $number } завершён!
season-won =
    { $count ->
        [1] 🏆 Сезон выигрывает { $players } · { $points }
       *[several] 🏆 Титул делят { $players } · { $points }
    }
season-unwon = Ни один результат больше не засчитан, поэтому у сезона нет победителя.
season-length-label = Вечеров в сезоне
season-length-hint = После стольких вечеров объявляется победитель сезона.
season-length-unreadable = Число вечеров в сезоне — от 1 до { $limit }. Введите целое число.
season-length-passed = Столько вечеров в этом сезоне уже прошло. Введите { $least }, чтобы он закончился следующим вечером, или больше.

## Questions about a start

start-which = «{ $typed }» можно понять по-разному. Нажмите на нужное время начала.
start-which-hour = В «{ $typed }» есть день, но нет времени. Выберите время или введите своё.
start-unreadable = Бот не понимает «{ $typed }» как время начала. Попробуйте `20:00`, `в пятницу в 20:00`, `15.01 19:30` или `через 2 часа`.
start-unknown-zone = Время понятно, но «{ $typed }» — неизвестный часовой пояс. Уберите его или укажите крупный город либо `UTC+3`.
start-past = «{ $typed }» уже прошло. Выберите время в будущем.
start-too-far = «{ $typed }» — слишком нескоро. Выберите время в пределах { $days } дней.
start-no-such-time = Такого времени, как в «{ $typed }», не бывает. Сутки длятся с 00:00 до 23:59.
start-no-such-day = Такой даты, как в «{ $typed }», нет в календаре.
start-wrong-weekday = В «{ $typed }» дата приходится на другой день недели.
start-skipped = Времени «{ $typed }» не будет: в эту ночь часы переводят вперёд.
start-zone-needed = В каком часовом поясе этот сервер? Выберите его ниже или введите город.
start-zone-for-server = Бот спросит один раз и запомнит его как пояс сервера.
start-zone-moves-post = По нему же будет выходить ежедневный пост сервера.
start-zone-for-one = Он действует только для этого турнира. С правом «Управлять сервером» его можно задать насовсем в `/settings`.
start-rest-kept = Всё остальное, что вы ввели, сохранено.
start-in-zone = Часовой пояс: { $zone }.
start-in = Через { $length }
start-question-expired = Этому вопросу больше суток, и бот уже не хранит введённое. Введите всё заново.
start-opened = Запись открыта: { $link }.
start-form-title = Когда начало?
start-form-time = Начало
start-form-hint = Например: 20:00, в пятницу в 20:00, 15.01 19:30 или через 2 часа.
button-start-retype = Ввести время заново
button-start-time-of-day = Время суток
button-start-zone = Ввести город

## Words in a typed start

typed-time-today = сегодня
typed-time-tonight = сегодня вечером
typed-time-tomorrow = завтра
typed-time-overmorrow = послезавтра
typed-time-yesterday = вчера
typed-time-this = этот, эту, это, ближайший, ближайшую, ближайшее
typed-time-next = следующий, следующую, следующее
typed-time-next-week = следующей неделе
typed-time-at = в, во, к, на
typed-time-hour = часов, часа, час, ч
typed-time-minute = мин, минут
typed-time-morning = утра, утром
typed-time-afternoon = дня, днём
typed-time-evening = вечера, вечером
typed-time-night = ночи, ночью
typed-time-noon = полдень
typed-time-midnight = полночь
typed-time-fractions = пол -30
typed-time-the = число
typed-time-nth = го, е, числа
typed-time-fillers = г, года, по, времени
