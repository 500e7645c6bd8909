### Russian (вы): a model-made translation of en/lobby.ftl.

## The lobby

lobby-host = { $player } (организатор)
lobby-seat = { $player }
lobby-invited = { $player } (ждём ответа)
lobby-free =
    { $count ->
        [0] Все места заняты. Нажмите **Начать**, когда все сядут за стол.
        [one] Свободно { $count } место. Нажмите **Сесть за стол**, затем **Начать**.
        [few] Свободно { $count } места. Нажмите **Сесть за стол**, затем **Начать**.
       *[many] Свободно { $count } мест. Нажмите **Сесть за стол**, затем **Начать**.
    }
lobby-rematch = Реванш! Он начнётся, когда все нажмут **Сесть за стол**.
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
