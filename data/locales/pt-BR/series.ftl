## A series, and the score of rematches

option-chromeld-new-best_of = Jogue uma série com no máximo este número de partidas.
option-chromawerks-new-best_of = { option-chromeld-new-best_of }
lobby-best-of = Melhor de { $games }
score-of-series = Partida { $game }, melhor de { $games }: { $score }
score-of-rematches = Placar, partida { $game }: { $score }
series-goes-on = A próxima partida começa em alguns segundos.
series-press-to-go-on = Toque em **Próxima partida** para continuar.
series-won = 🏆 **{ $player } venceu a série!**
series-drawn = **A série termina empatada** entre { $players }.
series-stopped = A série para aqui, sem decisão.
series-stops-after = Com a saída de { $players }, esta é a última partida da série.
button-next-game = Próxima partida
button-leave-series = Sair da série
series-players-only = Só quem joga esta série pode fazer isso.
series-went-on = A próxima partida já começou. Desista dela e depois toque em Sair da série.
series-over = Esta série já acabou.
series-bad-length = `best_of` deve ser de 1 a { $most }.
result-only-in-series = Não houve jogada de { $players }, então esta vitória só conta na série.
result-only-in-tournament = Não houve jogada de { $players }, então esta vitória só conta no torneio.
