## A series, and the score of rematches

option-chromeld-new-best_of = Juega una serie de como máximo este número de partidas.
option-chromawerks-new-best_of = { option-chromeld-new-best_of }
lobby-best-of = Al mejor de { $games }
score-of-series = Partida { $game }, al mejor de { $games }: { $score }
score-of-rematches = Marcador, partida { $game }: { $score }
series-goes-on = La siguiente partida empieza en unos segundos.
series-press-to-go-on = Pulsa **Siguiente partida** para seguir.
series-won = 🏆 **¡{ $player } gana la serie!**
series-drawn = **La serie termina en empate** entre { $players }.
series-stopped = La serie se detiene aquí, sin decidirse.
series-stops-after = Ya no sigue: { $players }. Esta es la última partida de la serie.
button-next-game = Siguiente partida
button-leave-series = Dejar la serie
series-players-only = Solo pueden hacerlo quienes juegan esta serie.
series-went-on = La siguiente partida ya empezó. Abandónala y luego pulsa Dejar la serie.
series-over = Esta serie ya terminó.
series-bad-length = `best_of` debe ir de 1 a { $most }.
result-only-in-series = No hubo ninguna jugada de { $players }, así que esta victoria solo cuenta en la serie.
result-only-in-tournament = No hubo ninguna jugada de { $players }, así que esta victoria solo cuenta en el torneo.
