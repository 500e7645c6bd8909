### Russian (вы): a model-made translation of en/standings.ftl.

## /leaderboard

board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Соло 1
board-solo2 = ChromaWerks Соло 2
board-daily = Задача дня ChromaWerks
period-all = За всё время
period-month = За этот месяц
board-title = ### 🏆 { $board } · { $period }
board-empty = В этой таблице пока никого. Завершите партию без подсказок и займите первую строчку.
board-empty-rated = В этой таблице пока никого. Учитываются партии между людьми, а партии с компьютером — нет.
board-own = Ваше место: **{ $place }** из { $total } · { $standing }
board-own-absent = Вас пока нет в этой таблице.
board-own-hidden = Вы скрыли себя из таблиц лидеров; это можно изменить в /preferences.
board-provisional =
    { $count ->
        [one] Знаком ? отмечен предварительный рейтинг: меньше { $count } рейтинговой партии или меньше трёх разных соперников. Такие рейтинги стоят ниже подтверждённых.
        [few] Знаком ? отмечен предварительный рейтинг: меньше { $count } рейтинговых партий или меньше трёх разных соперников. Такие рейтинги стоят ниже подтверждённых.
       *[many] Знаком ? отмечен предварительный рейтинг: меньше { $count } рейтинговых партий или меньше трёх разных соперников. Такие рейтинги стоят ниже подтверждённых.
    }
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
standing-daily =
    { $actions ->
        [one] { $actions } действие · серия: { $streak }
        [few] { $actions } действия · серия: { $streak }
       *[many] { $actions } действий · серия: { $streak }
    }
menu-board = Другая таблица
page = Страница { $number } из { $pages }
button-previous = Назад
button-next = Далее

## /stats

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
stats-daily = **Задача дня** · дней подряд: { $now } (рекорд: { $best })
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
viewer-deal = Позиция после раздачи.
button-step-back = Ход назад
button-step-forward = Ход вперёд
button-step-first = В начало
button-step-last = В конец
button-step-leap-back = Назад на { $count }
button-step-leap = Вперёд на { $count }
button-export = Скачать запись
button-animate = Анимация
