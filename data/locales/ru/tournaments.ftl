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
tournament-cancel-confirm = **Отменить «{ $name }»?** Столы закроются без рейтинга, призёров не будет.

## /settings, /stats and /help

stats-honours = **Турниры** · Титулы: { $titles } · Призовые места: { $podiums }
