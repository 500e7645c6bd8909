## A series, and the score of rematches

option-chromeld-new-best_of = Jouer une série d’au plus ce nombre de parties.
option-chromawerks-new-best_of = { option-chromeld-new-best_of }
lobby-best-of = Au meilleur des { $games }
score-of-series = Partie { $game }, au meilleur des { $games } : { $score }
score-of-rematches = Score, partie { $game } : { $score }
series-goes-on = La partie suivante commence dans quelques secondes.
series-press-to-go-on = Appuie sur **Partie suivante** pour continuer.
series-won = 🏆 **{ $player } remporte la série !**
series-drawn = **La série se termine à égalité** entre { $players }.
series-stopped = La série s’arrête ici, sans vainqueur.
series-stops-after = Départ de { $players } : cette partie est la dernière de la série.
button-next-game = Partie suivante
button-leave-series = Quitter la série
series-players-only = Cette action est réservée aux personnes qui jouent cette série.
series-went-on = La partie suivante a déjà commencé. Abandonne-la, puis appuie sur Quitter la série.
series-over = Cette série est terminée.
series-bad-length = `best_of` doit aller de 1 à { $most }.
result-only-in-series = Aucun coup de { $players } : cette victoire ne compte que dans la série.
result-only-in-tournament = Aucun coup de { $players } : cette victoire ne compte que dans le tournoi.
