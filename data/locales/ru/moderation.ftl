### Russian (вы): a model-made translation of en/moderation.ftl.

## /settings and /end

settings-title = ### Настройки новых столов на этом сервере
settings-rules = Домашние правила Chromeld: { $rules }
settings-no-rules = Chromeld без домашних правил
settings-limit = ChromaWerks: { $limit } (изменить: `/settings limit`)
settings-channels = Играть можно только здесь: { $channels }
settings-channels-left = Удалённый канал убран из списка. Играть можно только здесь: { $channels }
settings-anywhere = Играть можно в любом канале
settings-last-deleted = ⚠️ Последний разрешённый канал удалён, поэтому теперь играть можно в **любом канале**. Чтобы вернуть ограничение, выберите каналы ниже.
settings-threads = Ветка для каждого стола
settings-language-auto = Язык столов: как на сервере
settings-language-host = Язык столов: как у того, кто открыл стол
settings-permitted = ✅ В этом канале у бота есть все нужные права.
settings-lacking = ⚠️ В этом канале боту не хватает прав: **{ $permissions }**.
menu-pace = Темп
menu-channels = Играть только в этих каналах
permission-view_channel = Просматривать канал
permission-connect = Подключаться
permission-send_messages = Отправлять сообщения
permission-attach_files = Прикреплять файлы
permission-read_message_history = Читать историю сообщений
permission-create_public_threads = Создавать публичные ветки
permission-send_messages_in_threads = Отправлять сообщения в ветках
end-which = Какой стол закрыть? Партия не повлияет на рейтинг.
end-confirm = **Закрыть { $game } в { $link }?** За столом: { $players }. Партия не повлияет на рейтинг, и продолжить её будет нельзя.
end-done = Стол в { $link } закрыт без изменения рейтинга.
menu-end = Закрыть стол
button-end-now = Да, закрыть
ended-by-moderator = Стол закрыт модератором без изменения рейтинга: { $moderator }.
