## A series, and the score of rematches

option-chromeld-new-best_of = Сыграть серию не больше чем из стольких партий.
option-chromawerks-new-best_of = { option-chromeld-new-best_of }
lobby-best-of = Серия из { $games }
score-of-series = Партия { $game } из { $games }: { $score }
score-of-rematches = Счёт, партия { $game }: { $score }
series-goes-on = Следующая партия начнётся через несколько секунд.
series-press-to-go-on = Чтобы продолжить, нажмите **Следующая партия**.
series-won = 🏆 **В серии побеждает { $player }!**
series-drawn = **Серия закончилась вничью:** { $players }.
series-stopped = Серия прервана, победителя нет.
series-stops-after = Выход из серии: { $players }. Эта партия последняя.
button-next-game = Следующая партия
button-leave-series = Выйти из серии
series-players-only = Это могут сделать только участники серии.
series-went-on = Следующая партия уже началась. Сдайте её, а затем нажмите «Выйти из серии».
series-over = Эта серия окончена.
series-bad-length = Значение `best_of` должно быть от 1 до { $most }.
result-only-in-series = Не было ни одного хода ({ $players }), поэтому победа засчитана только в серии.
result-only-in-tournament = Не было ни одного хода ({ $players }), поэтому победа засчитана только в турнире.
