### Russian (вы): a model-made translation of en/pairing.ftl.

pairing-impossible-rounds = При таком числе участников ({ $entrants }) туров может быть от 1 до { $most }, а не { $rounds }.

## A tournament's standings, bracket and podium

sheet-column-points = Очки
sheet-column-tie-break = Коэфф.
sheet-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
sheet-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
# The sum of the opponents' points.
sheet-tie-break = коэфф. { $count }
sheet-doubling = следующая победа вдвойне
# Paused, withdrawn or removed.
sheet-absent = не играет
sheet-round = Тур { $number }
sheet-quarter-finals = Четвертьфинал
sheet-semi-finals = Полуфинал
sheet-final = Финал
sheet-playing = идёт игра
sheet-replay = переигровка после ничьей
sheet-bye = { $player } проходит без игры
sheet-goes-on = { $player } проходит дальше; вне игры: { $others }
sheet-champion = { $player } побеждает; в финале также: { $others }
sheet-champion-alone = { $player } побеждает без игры
sheet-nobody-goes-on = никто не проходит
sheet-more = ещё { $count }
sheet-no-podium = Победителя нет, пьедестал пуст.
