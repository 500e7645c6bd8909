pairing-impossible-rounds = Con este número de participantes ({ $entrants }), las rondas deben ser de 1 a { $most }, no { $rounds }.

## A tournament's standings, bracket and podium

sheet-column-points = Puntos
sheet-column-tie-break = Desempate
sheet-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
sheet-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
# The sum of the opponents' points.
sheet-tie-break = desempate { $count }
sheet-doubling = la próxima victoria vale doble
# Paused, withdrawn or removed.
sheet-absent = no juega
sheet-round = Ronda { $number }
sheet-quarter-finals = Cuartos
sheet-semi-finals = Semifinales
sheet-final = Final
sheet-playing = en juego
sheet-replay = se repite tras un empate
sheet-bye = { $player } pasa sin jugar
sheet-goes-on = { $player } avanza por delante de { $others }
sheet-champion = { $player } gana por delante de { $others }
sheet-champion-alone = { $player } gana sin rival
sheet-nobody-goes-on = nadie avanza
sheet-more = { $count } más
sheet-no-podium = Nadie ganó, así que el podio queda vacío.
