## tournaments: questions about a start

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

## tournaments: words in a typed start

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
