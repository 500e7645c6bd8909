## tournaments: the organiser's forms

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
tournament-news-moved = Время изменилось. Начало: { $time }.
tournament-news-moved-untimed = Время начала отменено. Турнир запустит организатор.
tournament-too-late-to-edit = Пока форма была открыта, турнир продвинулся, и одну из этих настроек сейчас не изменить. Правила закрепляются на старте, а время, темп и длительность можно менять в перерыве.
tournament-nothing-to-set = Пока турнир идёт, других настроек нет.
tournament-needs-time = Здесь нужно время, например `20:00` или `45m`.
tournament-not-a-number = «{ $typed }» — не целое число. Для туров и минут нужны только цифры.
tournament-rounds-now = С этими игроками и уже сыгранными турами их может быть от { $fewest } до { $most }.
tournament-rules-clash = «{ $one }» и «{ $other }» несовместимы. Выберите что-то одно.

## tournaments: the break between rounds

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
tournament-news-round-soon = Следующий тур начнётся { $time }. Приготовьтесь!
tournament-not-in-break = Этот перерыв уже закончился.
tournament-bad-break = Перерывы бывают только в швейцарке и на выбывание, не дольше { $days } дней.

## tournaments: readmitting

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

## tournaments: correcting a result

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
