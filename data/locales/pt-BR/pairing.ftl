pairing-impossible-rounds = Com este número de participantes ({ $entrants }), as rodadas devem ser de 1 a { $most }, não { $rounds }.

## A tournament's standings, bracket and podium

sheet-column-points = Pontos
sheet-column-tie-break = Desempate
sheet-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
sheet-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
# The sum of the opponents' points.
sheet-tie-break = desempate { $count }
sheet-doubling = a próxima vitória vale o dobro
# Paused, withdrawn or removed.
sheet-absent = não está jogando
sheet-round = Rodada { $number }
sheet-quarter-finals = Quartas
sheet-semi-finals = Semifinais
sheet-final = Final
sheet-playing = em jogo
sheet-replay = repetição após empate
sheet-bye = { $player } avança sem jogar
sheet-goes-on = { $player } avança à frente de { $others }
sheet-champion = { $player } vence à frente de { $others }
sheet-champion-alone = { $player } vence sem adversário
sheet-nobody-goes-on = ninguém avança
sheet-more = mais { $count }
sheet-no-podium = Ninguém venceu, então o pódio fica vazio.
