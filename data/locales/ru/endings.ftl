### Russian (вы): a model-made translation of en/endings.ftl.

## The end

result-winner = 🏆 **Побеждает { $player }!**
result-draw = **Ничья.**
result-provisional = Рейтинг со знаком ? пока предварительный.
result-unrated = Партии с компьютером не идут в рейтинг.
result-gave-up = **Партия закончена досрочно.**
result-solo1 =
    { $actions ->
        [one] 🏆 **Собрано за { $actions } действие.** Очки: { $score } — по числу карт в колоде.
        [few] 🏆 **Собрано за { $actions } действия.** Очки: { $score } — по числу карт в колоде.
       *[many] 🏆 **Собрано за { $actions } действий.** Очки: { $score } — по числу карт в колоде.
    }
result-solo2 =
    { $actions ->
        [one] **Результат: { $score } из 9 блоков** за { $actions } действие.
        [few] **Результат: { $score } из 9 блоков** за { $actions } действия.
       *[many] **Результат: { $score } из 9 блоков** за { $actions } действий.
    }
result-daily =
    { $actions ->
        [one] 🏆 **Решено за { $actions } действие.**
        [few] 🏆 **Решено за { $actions } действия.**
       *[many] 🏆 **Решено за { $actions } действий.**
    }
result-par-chromawerks = Эталон: { $count } — наименьшее число действий без обменов.
result-par-best-found = Эталон: { $count } (лучшее найденное решение).
result-hinted = Из-за подсказки эта партия не попадёт в таблицы лидеров.
daily-streak =
    { $count ->
        [one] Ваша серия: { $count } день.
        [few] Ваша серия: { $count } дня.
       *[many] Ваша серия: { $count } дней.
    }
daily-share-this = Поделитесь результатом, здесь нет спойлеров:
daily-share = Задача дня ChromaWerks { $date }: { $actions } при эталоне { $par } { $marks }
button-rematch = Реванш
button-review = Разбор
button-replay = Повтор
button-leaderboard = Лидеры
closed-empty = Все вышли, поэтому лобби закрыто.
closed-cancelled = Лобби закрыто организатором.
closed-expired = Лобби закрыто: никто не начал партию.
closed-abandoned = Все разошлись, поэтому стол закрыт без изменения рейтинга.
closed-moderator = Стол закрыт модератором без изменения рейтинга.
closed-no-access = Стол закрыт без изменения рейтинга: бот не мог писать в его канал.
closed-channel-gone = Стол закрыт без изменения рейтинга: его канал удалён.
closed-bot-removed = Стол закрыт без изменения рейтинга: бота удалили с сервера.
closed-too-long = Стол закрыт без изменения рейтинга: достигнут лимит ходов.
daily-next = Следующая задача: { $time }.
daily-next-is-out = Следующая задача уже вышла: `/chromawerks daily`.
