pairing-impossible-rounds = Avec ce nombre de participants ({ $entrants }), il faut de 1 à { $most } rondes, pas { $rounds }.

## A tournament's standings, bracket and podium

sheet-column-points = Points
sheet-column-tie-break = Départage
sheet-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
sheet-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
# The sum of the opponents' points.
sheet-tie-break = départage { $count }
sheet-doubling = prochaine victoire doublée
# Paused, withdrawn or removed.
sheet-absent = ne joue pas
sheet-round = Tour { $number }
sheet-quarter-finals = Quarts
sheet-semi-finals = Demi-finales
sheet-final = Finale
sheet-playing = en cours
sheet-replay = rejouée après une nulle
sheet-bye = { $player } passe sans jouer
sheet-goes-on = { $player } se qualifie devant { $others }
sheet-champion = { $player } l’emporte devant { $others }
sheet-champion-alone = { $player } l’emporte sans adversaire
sheet-nobody-goes-on = personne ne se qualifie
sheet-more = { $count } autres
sheet-no-podium = Personne n’a gagné : le podium reste vide.
