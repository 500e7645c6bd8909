## rankings: Boards and standings as CSV files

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

## tournaments: Seasons

button-season = Сезон
season-name = Сезон { $number }
season-progress = вечер { $nights } из { $length }
season-final = итоги
season-nights =
    { $count ->
        [one] { $count } вечер
        [few] { $count } вечера
       *[other] { $count } вечеров
    }
column-nights = Вечера
season-empty = В этом сезоне пока ни у кого нет очков.
season-scoring = За вечер первые четверо получают 10, 7, 5 и 3 очка, остальные игравшие — по 1.
season-stopped = Этот игровой вечер больше не повторяется, поэтому сезон остался незавершённым.
season-over = 🎉 Сезон { $number } завершён!
season-won =
    { $count ->
        [1] 🏆 Сезон выигрывает { $players } · { $points }
       *[several] 🏆 Титул делят { $players } · { $points }
    }
season-unwon = Ни один результат больше не засчитан, поэтому у сезона нет победителя.
season-length-label = Вечеров в сезоне
season-length-hint = После стольких вечеров объявляется победитель сезона.
season-length-unreadable = Число вечеров в сезоне — от 1 до { $limit }. Введите целое число.
season-length-passed = Столько вечеров в этом сезоне уже прошло. Введите { $least }, чтобы он закончился следующим вечером, или больше.

## people: Seasons

privacy-seasons = Ваше имя и очки в сезонах игрового вечера. После удаления очки остаются без имени.
