### Russian (вы): a model-made translation of en/choices.ftl.

# This language, in its own words.
language-name = Русский
switch-on = { $setting }: вкл.
switch-off = { $setting }: выкл.

## /preferences

prefer-title = ### Ваши настройки
prefer-hand_by_dm = Карты в ЛС
prefer-pictures = Картинки
prefer-high_contrast = Высокий контраст
prefer-notify = Уведомления о ходе
prefer-on_boards = Открытый профиль
prefer-hand_by_dm-summary = **Карты в ЛС:** если выключить, карты можно открыть только кнопкой «Мои карты» или командой /hand.
prefer-pictures-summary = **Картинки:** если выключить, карты и пульт приходят текстом — это удобно для экранного диктора.
prefer-high_contrast-summary = **Высокий контраст:** более яркие цвета и чёткие контуры на ваших картинках.
prefer-notify-summary = **Уведомления о ходе:** одно упоминание, когда за столом ждут вас.
prefer-on_boards-summary = **Открытый профиль:** если выключить, другие не увидят ни вас в таблицах лидеров, ни вашу статистику и историю.
prefer-language-auto = Язык: как в моём Discord
prefer-dms-ended = Карты больше не будут приходить в ЛС ни в одной партии. Нажмите **Мои карты** на столе в { $link } или введите там /hand. Вернуть ЛС можно в /preferences.
menu-order = Порядок карт в руке
order-color = Карты по цвету
order-number = Карты по числам
order-dealt = Карты в порядке получения

## /privacy

privacy-summary =
    ### Ваши данные
    Бот хранит ваш Discord ID, имя и язык, с которыми вы играли, ваши партии, рейтинги и настройки. Ваши сообщения он никогда не читает.
privacy-exported = Вот что бот хранит о вас. Карты из незавершённых партий сюда не входят.
privacy-confirm = **Удалить ваши данные на всех серверах?** Вы сдадитесь в текущих партиях, а ваши рейтинги, серии и настройки исчезнут навсегда. В прошлых партиях других игроков вместо вашего имени будет «Удалённый профиль».
privacy-erased = Ваши данные удалены.
button-export-data = Скачать данные
button-erase = Удалить данные…
button-erase-now = Да, удалить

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
permission-create_public_threads = Создавать публичные ветки
permission-send_messages_in_threads = Отправлять сообщения в ветках
end-which = Какой стол закрыть? Партия не повлияет на рейтинг.
end-done = Стол в { $link } закрыт без изменения рейтинга.
menu-end = Закрыть стол
