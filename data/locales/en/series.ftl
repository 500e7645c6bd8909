## A series, and the score of rematches

option-chromeld-new-best_of = Play a series of at most this many games.
option-chromawerks-new-best_of = { option-chromeld-new-best_of }
lobby-best-of = Best of { $games }
score-of-series = Game { $game }, best of { $games }: { $score }
score-of-rematches = Score, game { $game }: { $score }
series-goes-on = The next game starts in a few seconds.
series-press-to-go-on = Press **Next game** to go on.
series-won = 🏆 **{ $player } wins the series!**
series-drawn = **The series ends level** between { $players }.
series-stopped = The series stops here, undecided.
series-stops-after = { $players } left the series, so this is its last game.
button-next-game = Next game
button-leave-series = Leave series
series-players-only = Only the players of this series can do that.
series-went-on = The next game has already begun. Resign it, and then press Leave series.
series-over = This series is over.
series-bad-length = `best_of` must be from 1 to { $most }.
result-only-in-series = No move came from { $players }, so this win counts only in the series.
result-only-in-tournament = No move came from { $players }, so this win counts only in the tournament.
