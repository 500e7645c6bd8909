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
prefer-auto_draw = Автодобор
prefer-hand_by_dm-summary = **Карты в ЛС:** если выключить, карты можно открыть только кнопкой «Мои карты» или командой /hand.
prefer-pictures-summary = **Картинки:** если выключить, карты и пульт приходят текстом — это удобно для экранного диктора.
prefer-high_contrast-summary = **Высокий контраст:** более яркие цвета и чёткие контуры на ваших картинках.
prefer-notify-summary = **Уведомления о ходе:** одно упоминание, когда за столом ждут вас.
prefer-on_boards-summary = **Открытый профиль:** если выключить, другие не увидят ни вас в таблицах лидеров, ни вашу статистику и историю.
prefer-auto_draw-summary = **Автодобор:** если в Chromeld остаётся только взять карту, бот берёт её за вас, до трёх раз подряд.
prefer-language-auto = Язык: как в моём Discord
prefer-dms-ended = Карты больше не будут приходить в ЛС ни в одной партии. Нажмите **Мои карты** на столе в { $link } или введите там /hand. Вернуть ЛС можно в /preferences.
menu-order = Порядок карт в руке
order-color = Карты по цвету
order-number = Карты по числам
order-dealt = Карты в порядке получения
