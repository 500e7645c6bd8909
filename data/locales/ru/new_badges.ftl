## rankings: badges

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

## rankings: news on a result

feat-badge = { $player } получает значок: **{ $badge }**
feat-place = { $player } выходит на **{ $place }-е место** в таблице.
feat-streak = { $player } · побед подряд: **{ $wins }**
feat-rated-streak = { $player } · рейтинговых побед подряд: **{ $wins }**
feat-rivals = Личный счёт: { $player } **{ $wins }:{ $losses }** { $other }

## rankings: the profile card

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

## help: badges

topic-badges = Значки и ваш профиль
help-badges =
    ### Значки и ваш профиль
    - Значков двенадцать: за игру с людьми, с компьютером и в одиночку. Откройте `/stats` и нажмите **Значки**, чтобы узнать, за что даётся каждый и сколько осталось.
    - Победа засчитывается, если партия доиграна до конца: без сдачи, подсказок, отмены ходов и замен. Большие столы и дуэли короче 10 действий не в счёт.
    - Прошлые партии тоже считаются, а аннулированная забирает свой значок. Рейтинговые победы считаются на своём сервере. Остальные значки с вами везде.
    - В итоге партии есть главная новость: значок, подъём в первой десятке, серия побед или личный счёт двух соперников.
    - Кнопка **Поделиться** в `/stats` публикует ваш профиль карточкой.
    - Если скрыть себя из таблиц в `/preferences`, другие не увидят новостей о вас.
