### German (du): a model-made translation of en/pairing.ftl.

pairing-impossible-rounds = Bei dieser Teilnehmerzahl ({ $entrants }) sind 1 bis { $most } Runden möglich, nicht { $rounds }.

## A tournament's standings, bracket and podium

sheet-column-points = Punkte
sheet-column-tie-break = Feinwert
sheet-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
sheet-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
# The sum of the opponents' points.
sheet-tie-break = Feinwert { $count }
sheet-doubling = nächster Sieg zählt doppelt
# Paused, withdrawn or removed.
sheet-absent = spielt nicht mit
sheet-round = Runde { $number }
sheet-quarter-finals = Viertelfinale
sheet-semi-finals = Halbfinale
sheet-final = Finale
sheet-playing = läuft
sheet-replay = Wiederholung nach Remis
sheet-bye = { $player } hat ein Freilos
sheet-goes-on = { $player } kommt weiter vor { $others }
sheet-champion = { $player } gewinnt vor { $others }
sheet-champion-alone = { $player } gewinnt kampflos
sheet-nobody-goes-on = niemand kommt weiter
sheet-more = { $count } weitere
sheet-no-podium = Niemand hat gewonnen, das Podest bleibt leer.
