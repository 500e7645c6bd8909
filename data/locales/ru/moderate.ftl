## /moderate

moderate-moderators-only = Это может только модератор сервера с правом «Управлять сообщениями» или «Управлять сервером».
moderate-bot = Это бот, а боты здесь не играют. Выберите человека.
moderate-days = Отстранение длится от 1 до { $most } дней.
moderate-no-rating = У этого игрока нет рейтинга на этом сервере.
moderate-no-results = У этого игрока нет зачтённых результатов на этом сервере.
moderate-already = Это уже сделано: см. /moderate log.
moderate-not-in-force = Эта мера здесь уже не действует, отменять нечего.
moderate-which = Какой из результатов { $mention } аннулировать?
moderate-none-on-page = На этой странице нет зачтённых результатов.
moderate-ask-void = **Аннулировать этот результат?** { $game }. Для всех участников таблицы лидеров станут такими, будто его не было.
moderate-ask-reset = **Сбросить рейтинги { $mention } на этом сервере?** Во всех играх они начнутся заново. Победы останутся в таблицах за месяц: аннулируйте их или скройте игрока.
moderate-ask-hide = **Скрыть { $mention } из таблиц лидеров сервера?** Играть будет можно, и партии будут засчитываться.
moderate-ask-bar = **Отстранить { $mention } от игр на сервере до { $time }?** Места в лобби освободятся. Начатая партия продолжится, если не закрыть её через /end.
moderate-ask-undo = **Отменить это?**
moderate-done = Готово, записано в `/moderate log`.
moderate-unfinished = Записано, но база данных дала сбой до выполнения. Бот повторяет попытку каждый час и при каждом `/moderate log`.
moderate-cancelled = Ничего не изменилось.
button-cancel-measure = Нет
button-void-now = Да, аннулировать
button-reset-now = Да, сбросить
button-hide-now = Да, скрыть
button-bar-now = Да, отстранить
button-undo-now = Да, отменить

## The moderators' log

log-title = ### Журнал модерации
log-empty = Журнал модерации пуст.
log-void = **Результат аннулирован:** { $game }
log-reset = **Сброс рейтингов:** { $whom }
log-hide = **Скрытие из таблиц:** { $whom }
log-bar = **Отстранение:** { $whom }, до { $time }
log-end = **Стол закрыт:** { $game }
log-by = модератор { $moderator }, { $time }
log-undone = **отменено**: { $moderator }, { $time }
log-pending = ещё не выполнено
menu-undo = Отменить меру
measure-void = Аннулирование
measure-reset = Сброс
measure-hide = Скрытие
measure-bar = Отстранение

## /block

block-title = Заблокировано: { $count } из { $limit } возможных. Добавить: `/block player`.
block-done = Вы заблокировали { $mention } на всех серверах. Этот игрок не сможет войти в лобби, где сидите вы, вызвать вас или предложить реванш. Уведомления не будет.
block-parted = Общих лобби у вас больше нет: из ваших вышел этот игрок, из остальных — вы.
block-lifted = Вы больше не блокируете { $mention }.
block-another-person = Нельзя заблокировать себя или бота. Выберите другого человека.
block-full = Достигнут предел блокировок: { $limit }. Сначала снимите одну: список есть в /block.
button-unblock = Разблокировать
