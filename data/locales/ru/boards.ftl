## /leaderboard

option-leaderboard-when = Прошедший месяц или дата задачи дня
option-leaderboard-share = Показать всем в канале
period-today = Сегодня
period-yesterday = Вчера
period-last-month = Прошлый месяц
board-when-unreadable = Не удалось понять «{ $typed }» как месяц или день. Выберите вариант из списка или введите, например, `{ $month }` или `{ $day }`.
board-when-future = «{ $typed }» ещё впереди, поэтому таблицы нет. Время считается по UTC, и сегодня там { $day }.
board-when-needs-day = У задачи дня своя таблица на каждый день, а не на месяц. Укажите день, например `{ $day }`.
board-empty-past = В этой таблице никого нет.
board-own-absent-past = Вас нет в этой таблице.
board-own-moderated = Модератор убрал вас из таблиц этого сервера.
board-in-dm = Ваши собственные результаты. Чтобы узнать своё место среди других, вызовите /leaderboard на сервере.
board-where-dm = Личные сообщения
board-where-unknown = Другой сервер

## A shared board

board-share-in-dm = Поделиться таблицей можно только на сервере. Вызовите /leaderboard там.
board-share-empty = В этой таблице никого нет, поэтому ничего не опубликовано.
board-sharing = Таблица публикуется в этом канале.
board-more = И ещё { $count }.
button-my-place = Моё место
column-rating = Рейтинг
column-won = Победы
column-played = Партии
column-score = Счёт
column-actions = Действия
column-streak = Серия

## After erasing, and in /privacy

daily-tried-before-erasing = Вы уже решали сегодняшнюю задачу до удаления своих данных, а попытка у всех одна. Следующая задача появится в полночь по UTC.
privacy-daily-try = На задачу дня даётся одна попытка. Если вы удалите данные после сегодняшней, хеш вашего ID с ключом хранится до полуночи по UTC, только чтобы отклонить вторую попытку.
privacy-membership = Для таблиц он также отмечает, остаётесь ли вы на сервере, где играли, и не скрыли ли вас его модераторы.
