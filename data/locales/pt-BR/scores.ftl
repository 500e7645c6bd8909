## A month's points

standing-points =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    } · adversários vencidos: { $beaten } · vitórias: { $won }
column-points = Pontos
column-beaten = Vencidos
board-points = Cada vitória vale um ponto, mas só as { $most } primeiras do mês contra o mesmo adversário. O desempate é por adversários vencidos e depois por todas as vitórias.
result-scoreless = { $player } não ganha ponto no ranking do mês: só as { $most } primeiras vitórias contra o mesmo adversário pontuam.

## After a void

news-month-corrected = ### 🏆 Vencedores do mês, corrigidos · { $month }
news-no-winner = Ninguém tem uma vitória que conte.
news-why-corrected = A moderação anulou ou restaurou uma partida.
result-voided = **Anulada pela moderação.** Esta partida não conta para nada.
share-voided = A moderação anulou esse resultado, então não há o que compartilhar.

## The casual week after erasing

table-after-erasure = Esta partida é casual e nenhum rating muda: alguém da mesa tinha apagado seus dados menos de uma semana antes.
privacy-casual-week = Se você apagar seus dados até uma semana após uma partida com rating, ou após sair de uma sem jogar, suas partidas ficam casuais por sete dias. Um hash com chave do seu ID fica por esse tempo, só para isso.
privacy-casual-warning = **Suas partidas serão casuais pelos próximos sete dias,** porque na última semana você esteve em uma partida com rating ou saiu de uma sem jogar. Um hash com chave do seu ID fica por esse tempo, só para isso.
privacy-casual-until = Suas partidas são casuais até { $time }. Depois, o hash com chave do seu ID guardado para isso é apagado.

## /stats

stats-sharing = Publicando o perfil neste canal.
