## /tournament

command-tournament = Турниры, которые идут сами
command-tournament-new = Открыть запись на турнир
option-tournament-new-game = Игра
option-tournament-new-format = Как подбираются соперники
option-tournament-new-rounds = Число туров швейцарки; по умолчанию — по числу участников
option-tournament-new-minutes = Длительность арены или предел одного тура
option-tournament-new-starts_in = Начать автоматически через, например, 15м, 1ч30 или 2д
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
tournament-choice-knockout = На вылет: дальше идут только победители
tournament-needs-permission = Для турнира нужно право «Управлять событиями» или «Управлять сервером», если в `/settings` это не разрешено всем.
tournament-unreadable-start = «{ $typed }» — не промежуток времени. Укажите в `starts_in`, сколько осталось до начала, например `15м`, `1ч30` или `2 дня`.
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
tournament-awaits-start = Чтобы играть, нажмите **Участвовать**. Организатор нажимает **Начать**, иначе турнир отменится { $time }.
tournament-round = Тур { $number } из { $rounds }
tournament-round-ends = { $round } закончится не позже чем { $time }.
tournament-arena-ends = Арена закончится { $time }.
tournament-field = Участников: { $count }
tournament-rated-among-people = Рейтинг — за столами без компьютера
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
tournament-you-paused = Вы на паузе: новых партий не будет, пока не вернётесь. Очки сохраняются.
tournament-you-withdrawn = Вы снялись, новых партий не будет. Результаты сохраняются.
tournament-you-no-show = Время вышло до вашего первого хода, поэтому вас сняли с турнира.
tournament-you-removed = Организатор исключил вас из турнира.
tournament-game-goes-on = Текущая партия продолжается: доиграйте её или сдайтесь.
tournament-withdraw-confirm = **Сняться с турнира на вылет?** Вернуться будет нельзя.
tournament-resigning = Вы остаётесь в турнире, но без очков за эту партию.
tournament-ending-a-table = Турнир переиграет этот стол. Чтобы присудить его, нажмите там **Управление**.
tournament-resigning-knockout = Тогда вы выбываете из турнира.
no-hints-in-tournaments = В турнире подсказок нет. После партии доступен разбор.

## The organiser’s tools

menu-tournament-computer = Добавить компьютер
menu-tournament-table = Присудить или переиграть стол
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
tournament-table-confirm = **{ $table }: присудить или переиграть?** В обоих случаях партия закроется без рейтинга.
tournament-awarded = Победа за столом: { $player }.
tournament-replayed = Стол переигрывается.
tournament-remove-confirm = **Исключить участника { $player }?** Текущая партия будет проиграна, вернуться будет нельзя.
tournament-removed = { $player } больше не в турнире.
tournament-cancel-confirm = **Отменить «{ $name }»?** Столы закроются без рейтинга, призёров не будет.

## /settings, /stats and /help

settings-anyone-organises = Турниры создают все
stats-honours = **Турниры** · Титулы: { $titles } · Призовые места: { $podiums }
topic-tournaments = Турниры
help-tournaments =
    ### Турниры
    `/tournament new` открывает запись. Нажмите **Участвовать**; организатор нажимает **Начать** или задаёт `starts_in`. Затем вас зовут за каждый ваш стол, а **Моя партия** ведёт к нему.
    - **Швейцарка:** в каждом туре встречаются игроки с похожим счётом. Войти можно, пока не сыграна половина туров. При равенстве решают очки соперников, затем победы.
    - **Арена:** свободные игроки сразу получают партию, пока не выйдет время. После двух побед подряд победы идут вдвойне. Входите, делайте паузу и возвращайтесь когда угодно.
    - **На вылет:** победитель стола идёт дальше. Ничья в дуэли переигрывается один раз; затем проходит тот, кто выше посеян.

    Победа даёт столько очков, сколько мест за столом, ничья — 1, свободный тур — 2. Когда время тура выходит, побеждает тот, кто впереди. Если время выйдет без единого вашего хода, вас снимут с турнира. Для пьедестала нужна победа за столом или, кроме игры на вылет, очко за столом.
    В разделе **Управление** организатор добавляет компьютеры, исключает участников, присуждает или переигрывает стол и отменяет турнир. `/tournament show` показывает таблицу, в том числе прошедших турниров.
    -# Нужно право «Управлять событиями» или «Управлять сервером», если в `/settings` это не разрешено всем.
