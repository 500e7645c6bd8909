command-leaderboard = Показать таблицы лидеров этого сервера
option-leaderboard-game = Какую таблицу показать
option-leaderboard-period = За всё время или за этот месяц
command-stats = Показать профиль игрока
option-stats-player = Чей профиль; по умолчанию ваш
option-stats-share = Показать всем в канале
command-history = Пересмотреть или скачать завершённые партии
option-history-player = Чьи партии; по умолчанию ваши
result-aborted = **Партия прервана.** Без единого хода: { $players }. Победителя нет.
result-left-out = { $player }: ни одного хода, в результат не входит.
result-no-show-loss = { $player }: не меньше трёх партий без единого хода за 24 часа. Засчитано поражение, но рейтинг остальных от этого не растёт.
result-forfeit-loss = { $player }: ранняя сдача. Между одними и теми же людьми только две такие партии за 24 часа что-то дают победителю.
result-casual = Это была товарищеская партия, рейтинг не меняется.
result-too-short = Лимит действий слишком мал для рейтинговой партии, поэтому рейтинг не меняется.
history-aborted = Прервана
history-left-out = Вне рейтинга: ни одного хода
history-unearned = Не засчитана: повторная ранняя сдача
history-voided = Аннулирована модератором
history-casual = товарищеская
stats-casual = Товарищеские: { $tally }
history-uncounted = Ещё в списке, но не засчитано: { $count }.
ask-leave-unmoved-casual = Сдаться в партии { $game }? Вы ещё не сделали ни одного хода, поэтому в вашей статистике не будет ни победы, ни поражения.
profile-private = Результаты этого игрока скрыты.
board-share-needs-bot = Поделиться таблицей можно только на сервере, куда добавлен бот.
history-own-only = Вне серверов бота `/history` показывает только ваши партии.
for-its-players = Партию, сыгранную вне серверов бота, могут открыть только её участники.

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
board-in-dm = Ваши собственные результаты. Чтобы узнать своё место среди других, вызовите `/leaderboard` на сервере.
board-where-dm = Личные сообщения
board-where-unknown = Другой сервер
board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Соло 1 (Колода)
board-solo2 = ChromaWerks Соло 2 (Большое)
period-all = За всё время
period-month = За этот месяц
board-title = ### 🏆 { $board } · { $period }
board-empty = В этой таблице пока никого. Завершите партию без подсказок и займите первую строчку.
board-empty-rated = В этой таблице пока никого. Сыграйте с кем-нибудь и займите первую строчку! Партии с компьютером не в счёт.
board-own = Ваше место: **{ $place }** из { $total } · { $standing }
board-own-absent = Вас пока нет в этой таблице.
board-own-hidden = Вы скрыли себя из таблиц лидеров; это можно изменить в `/preferences`.
board-provisional = Новички стоят в конце, пока не сыграют достаточно рейтинговых партий ({ $count }) хотя бы с тремя соперниками.
rating-new = { $rating } (новый)
standing-rated =
    { $won ->
        [one] { $rating } · { $won } победа из { $played }
        [few] { $rating } · { $won } победы из { $played }
       *[many] { $rating } · { $won } побед из { $played }
    }
standing-month =
    { $won ->
        [one] { $won } победа из { $played }
        [few] { $won } победы из { $played }
       *[many] { $won } побед из { $played }
    }
standing-solo1 =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[many] { $score } очков
    } за { $actions ->
        [one] { $actions } действие
        [few] { $actions } действия
       *[many] { $actions } действий
    }
standing-solo2 =
    { $actions ->
        [one] { $score } из 9 блоков за { $actions } действие
        [few] { $score } из 9 блоков за { $actions } действия
       *[many] { $score } из 9 блоков за { $actions } действий
    }
menu-board = Другая таблица
page = Страница { $number } из { $pages }

## A shared board

board-share-in-dm = Поделиться таблицей можно только на сервере. Вызовите `/leaderboard` там.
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

## /stats: the record against a computer level

stats-level = { $level }: { $tally }

## A month's points

standing-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    } · побеждено соперников: { $beaten } · побед: { $won }
column-points = Очки
column-beaten = Соперники
board-points = Победа даёт очко, но над одним соперником — только первые { $most } за месяц. При равенстве решает число побеждённых соперников, затем все победы.
result-scoreless = { $player }: без очка в таблице месяца. Очки дают только первые { $most } победы над одним соперником.

## After a void

news-month-corrected = ### 🏆 Победители месяца, исправление · { $month }
news-no-winner = Ни у кого нет засчитанной победы.
news-why-corrected = Модератор аннулировал или восстановил партию.
result-voided = **Аннулирована модератором.** Эта партия нигде не учитывается.

## The casual week after erasing

table-after-erasure = Партия товарищеская, рейтинг не меняется: кто-то из игроков удалил свои данные менее чем за неделю до неё.

## /stats

stats-sharing = Профиль публикуется в этом канале.
stats-title = ### { $player }
stats-none = Завершённых партий здесь пока нет.
stats-game =
    { $count ->
        [one] **{ $game }** · { $count } партия
        [few] **{ $game }** · { $count } партии
       *[many] **{ $game }** · { $count } партий
    }
stats-tally =
    { $won ->
        [one] { $won } победа
        [few] { $won } победы
       *[many] { $won } побед
    }, { $drawn ->
        [one] { $drawn } ничья
        [few] { $drawn } ничьи
       *[many] { $drawn } ничьих
    }, { $lost ->
        [one] { $lost } поражение
        [few] { $lost } поражения
       *[many] { $lost } поражений
    }
stats-both-lost = { $tally }; победил кто-то другой: { $count }
stats-rated = Рейтинг **{ $rating }** · { $tally }
stats-unrated = С компьютером: { $tally }
stats-streak = Серия побед: { $now } (рекорд: { $best })
stats-best = Рекорд: { $standing }
stats-against = **{ $game }**, { $player } (соперник — { $other }): { $tally }
stats-chart = Рейтинги: { $player }

## /history

history-title =
    { $count ->
        [one] { $mention }: здесь сыграна { $count } партия.
        [few] { $mention }: здесь сыграны { $count } партии.
       *[many] { $mention }: здесь сыграно { $count } партий.
    }
history-none = Завершённых партий здесь пока нет.
history-won = Победа
history-drawn = Ничья
history-lost = Поражение
history-gave-up = Закончено досрочно
history-solved =
    { $actions ->
        [one] Решено за { $actions } действие
        [few] Решено за { $actions } действия
       *[many] Решено за { $actions } действий
    }
history-against = против: { $players }
history-exported = Вот запись партии. Её читает `chromatable replay`.
history-animation = { $game }: от первого хода до последнего.
menu-history = Открыть партию
viewer-title = **{ $game }** · ход { $number } из { $last }
viewer-deal = Начало партии.
button-step-back = Ход назад
button-step-forward = Ход вперёд
button-step-first = В начало
button-step-last = В конец
button-step-leap-back = Назад на { $count }
button-step-leap = Вперёд на { $count }
button-export = Скачать запись
button-animate = Анимация

## Badges

button-badges = Значки
badges-count = Значки: { $earned } из { $all }
badges-left = Ещё не получены
badges-progress = { $done } из { $needed }
badges-rules = Победа засчитывается, если партия доиграна до конца без подсказок, отмены ходов и замен. Рейтинговые победы считаются на своём сервере.
badge-first-win = Первая победа
badge-first-win-for = Выиграйте рейтинговую партию.
badge-beat-normal = Умелец
badge-beat-normal-for = Обыграйте компьютер на уровне «{ $level }» или выше.
badge-full-table = Полный стол
badge-full-table-for = Выиграйте рейтинговую партию вчетвером.
badge-all-rounder = Универсал
badge-all-rounder-for = Одержите рейтинговую победу в каждой игре.
badge-daily-week = Неделя подряд
badge-daily-week-for = Решайте задачу дня 7 дней подряд.
badge-win-run = В ударе
badge-win-run-for = Выиграйте 5 рейтинговых партий подряд.
badge-beat-hard = Инженер
badge-beat-hard-for = Обыграйте компьютер на уровне «{ $level }» или выше в каждой игре.
badge-flawless = Безупречно
badge-flawless-for = Наберите максимум очков в каждой одиночной игре.
badge-champion = Чемпион
badge-champion-for = Выиграйте турнир, одержав в нём хотя бы 2 рейтинговые победы.
badge-many-wins = Полсотни побед
badge-many-wins-for = Выиграйте 50 рейтинговых партий.
badge-daily-month = Месяц подряд
badge-daily-month-for = Решайте задачу дня 30 дней подряд.
badge-beat-expert = Гроза машин
badge-beat-expert-for = Обыграйте компьютер на уровне «{ $level }» в каждой игре.

## News on a result

feat-badge = { $player } получает значок: **{ $badge }**
feat-place = { $player } выходит на **{ $place }-е место** в таблице.
feat-streak = { $player } · побед подряд: **{ $wins }**
feat-rated-streak = { $player } · рейтинговых побед подряд: **{ $wins }**
feat-rivals = Личный счёт: { $player } **{ $wins }:{ $losses }** { $other }

## The profile card

button-share-profile = Поделиться
profile-rating = Рейтинг { $game }
profile-wins = Победы { $game }
profile-games = Партий: { $count }
profile-level = Уровень { $game }
profile-level-detail = против компьютера
profile-level-line = Уровень против компьютера: **{ $level }**
profile-puzzles = Рейтинг в задачах
profile-solved = Решено: { $count }
profile-titles = Титулы в турнирах
profile-podiums = Призовые места: { $count }
profile-streak = Серия побед
profile-daily = Серия задач дня
profile-best = Рекорд: { $count }
profile-player = Игрок

## /stats

stats-in-servers = **У каждого сервера свои результаты.** Чтобы увидеть ваши, введите `/stats` здесь:
stats-server = **{ $server }** · партий: { $count }
button-past-games = Прошлые партии

## Boards and standings as CSV files

button-export-csv = Экспорт
export-ready = Вот файл, который откроется в электронной таблице.
export-cut-short = Все в один файл не помещаются, поэтому он заканчивается на строке { $count }.
export-apostrophe = Перед именем, похожим на число или формулу, стоит ', чтобы оно осталось текстом.
export-yes = да
column-place = Место
column-name = Имя
column-team = Команда
column-provisional = Предварительный
column-tried = Попыток
