## Announcements

news-day = ### ⚙️ { $board } · { $date }
news-score =
    { $count ->
        [one] **{ $count } действие**: { $names }
        [few] **{ $count } действия**: { $names }
       *[other] **{ $count } действий**: { $names }
    }
news-more = … и ещё { $count }
news-streak =
    { $count ->
        [one] 🔥 Серия сервера: { $count } день
        [few] 🔥 Серия сервера: { $count } дня
       *[other] 🔥 Серия сервера: { $count } дней
    }
news-today = Сегодня уже решили:
news-month = ### 🏆 Победители месяца · { $month }
champion-reason = Победители месяца

## In /settings

button-no-announcements = Отключить объявления
button-no-champion-role = Отключить роль
news-no-chat = Бот не может писать в { $link }: там нет своего чата. Выберите канал или ветку.
news-bot-lacks = Бот пока не может писать в { $link }. Дайте ему там права **{ $permissions }** или выберите другой канал.
news-locked = Ветка { $link } заблокирована, и бот не может там писать. Разблокируйте её или выберите другую.
news-unseen = Бот не видит { $link }. Дайте ему право «Просматривать канал», а в приватной ветке упомяните { $mention }.
news-server-unknown = Сейчас боту не удаётся прочитать каналы и роли сервера. Попробуйте через минуту.
champion-everyone = Эта роль уже есть у всех. Создайте для чемпионов отдельную.
champion-managed = Ролью { $role } управляет Discord или приложение, и выдать её бот не может. Выберите другую.
champion-bot-lacks = Чтобы выдавать { $role }, боту нужно право **Управлять ролями**.
champion-above-bot = Бот может выдавать { $role }, только если его роль стоит выше. Поднимите его роль в списке ролей.
champion-you-lack = Вы сами не можете выдать { $role }: нужно право **Управлять ролями**.
champion-above-you = Вы сами не можете выдать { $role }: она не ниже вашей высшей роли.
champion-powers = { $role } не может быть наградой, у неё есть права модератора: **{ $powers }**.
champion-powers-there = { $role } не может быть наградой, у неё есть права модератора в { $link }: **{ $powers }**.

## Discord's names for moderating permissions

power-administrator = Администратор
power-manage_guild = Управлять сервером
power-manage_roles = Управлять ролями
power-manage_channels = Управлять каналами
power-manage_webhooks = Управлять вебхуками
power-manage_messages = Управлять сообщениями
power-manage_threads = Управлять ветками
power-manage_nicknames = Управлять никнеймами
power-manage_expressions = Управлять выражениями
power-manage_events = Управлять событиями
power-pin_messages = Закреплять сообщения
power-kick_members = Выгонять участников
power-ban_members = Банить участников
power-moderate_members = Отправлять в тайм-аут
power-mute_members = Отключать участникам микрофон
power-deafen_members = Отключать участникам звук
power-move_members = Перемещать участников
power-view_audit_log = Просматривать журнал аудита
power-mention_everyone = Упоминать всех
champion-two-factor = Этот сервер требует двухфакторную аутентификацию для модерации. Бот сможет выдать { $role }, только если **владелец бота** включил её в своей учётной записи Discord.

## The daily post

news-be-first = Новая задача уже ждёт. Нажмите **Играть** и решите её раньше всех!
news-yesterday = Вчера отличились:
news-next = Новая задача выходит каждый день в { $time }.
