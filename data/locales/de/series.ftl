## A series, and the score of rematches

option-chromeld-new-best_of = Eine Serie aus höchstens so vielen Partien spielen.
option-chromawerks-new-best_of = { option-chromeld-new-best_of }
lobby-best-of = Best of { $games }
score-of-series = Partie { $game }, Best of { $games }: { $score }
score-of-rematches = Stand, Partie { $game }: { $score }
series-goes-on = Die nächste Partie beginnt in wenigen Sekunden.
series-press-to-go-on = Drück **Nächste Partie**, um weiterzuspielen.
series-won = 🏆 **{ $player } gewinnt die Serie!**
series-drawn = **Die Serie endet unentschieden** zwischen { $players }.
series-stopped = Die Serie endet hier, ohne Entscheidung.
series-stops-after = Nicht mehr dabei: { $players }. Daher ist dies die letzte Partie der Serie.
button-next-game = Nächste Partie
button-leave-series = Serie verlassen
series-players-only = Das können nur die, die diese Serie spielen.
series-went-on = Die nächste Partie läuft schon. Gib sie auf und drück dann „Serie verlassen“.
series-over = Diese Serie ist vorbei.
series-bad-length = `best_of` muss zwischen 1 und { $most } liegen.
result-only-in-series = Von { $players } kam kein Zug, daher zählt dieser Sieg nur in der Serie.
result-only-in-tournament = Von { $players } kam kein Zug, daher zählt dieser Sieg nur im Turnier.
