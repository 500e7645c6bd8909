## tournaments: the organiser's forms

button-tournament-edit = Editar
button-tournament-more = Mais ajustes
edit-title-main = Editar o torneio
edit-title-more = { button-tournament-more }
edit-name = Nome
edit-start = Horário de início
edit-round = Início da próxima rodada
edit-time-hint = Por exemplo 20:00, sexta 19:30 ou 45m.
edit-time-hint-optional = { edit-time-hint } Deixe vazio para você mesmo começar.
edit-rounds = Rodadas
edit-rounds-hint = Deixe vazio para ajustar ao número de jogadores.
edit-pace = Ritmo
edit-arena-minutes = Duração, em minutos
edit-round-minutes = Limite de uma rodada, em minutos
edit-minutes-hint = Deixe vazio para ajustar ao ritmo.
edit-rules = Regras
edit-rules-casual = Casual: nenhum rating muda
tournament-settings-tip = Você ainda pode mudar os ajustes, aqui ou em **{ button-tournament-manage }**. Ninguém precisa entrar de novo.
tournament-saved = Suas alterações foram salvas.
tournament-unchanged = Você não mudou nada, então tudo fica como está.
tournament-moved-told = Os jogadores recebem um aviso do novo horário.
tournament-moved-untold = O horário mudou mais de { $limit } vezes, então não há mais avisos. Avise você os jogadores.
tournament-news-moved = O horário mudou: começa { $time }.
tournament-news-moved-untimed = Não há mais horário de início. Começa quando a organização decidir.
tournament-too-late-to-edit = O torneio avançou desde que você abriu o formulário, e um desses ajustes não pode mudar agora. As regras são fixadas no início; horário, ritmo e duração podem mudar num intervalo.
tournament-nothing-to-set = Não há mais nada para ajustar durante este torneio.
tournament-needs-time = É preciso um horário, como `20:00` ou `45m`.
tournament-not-a-number = “{ $typed }” não é um número inteiro. Digite só algarismos para rodadas e minutos.
tournament-rounds-now = Com estes jogadores e as rodadas já jogadas, pode ter de { $fewest } a { $most } rodadas.
tournament-rules-clash = “{ $one }” e “{ $other }” não combinam. Escolha um deles.

## tournaments: the break between rounds

edit-break = Intervalo entre rodadas
edit-break-hint = Com dias, cada rodada começa no mesmo horário da anterior.
tournament-no-break = Sem intervalo
tournament-break = Intervalo: { $length }
tournament-round-every =
    { $count ->
        [one] Uma rodada por dia
        [7] Uma rodada por semana
       *[other] Uma rodada a cada { $count } dias
    }
tournament-round-begins = { $round }: começa { $time }.
tournament-awaiting-break = A próxima rodada começa após um intervalo, quando todas as mesas terminarem. Chamaremos você.
tournament-break-ping = Chamaremos você.
button-tournament-next-round = Começar rodada
tournament-round-starting = A próxima rodada está começando.
tournament-round-called = Depois de um intervalo longo os jogadores podem estar longe, então recebem um aviso antes. A rodada começa { $time }.
tournament-news-round-soon = A próxima rodada começa { $time }. Preparem-se!
tournament-not-in-break = Esse intervalo já acabou.
tournament-bad-break = Só um suíço ou um mata-mata têm intervalos, de até { $days } dias.

## tournaments: readmitting

button-tournament-readmit = Readmitir
menu-tournament-readmit = Escolha um jogador
tournament-readmit-about = **Quem deve voltar?** Os pontos que tinha continuam valendo.
tournament-readmitted = { $player } está de volta ao torneio.
tournament-readmitted-beaten = { $player } voltou à classificação, mas perdeu a partida desta rodada. Para que avance, corrija esse resultado.
tournament-readmitted-too-late = { $player } voltou à classificação, mas não joga mais: o mata-mata já avançou.
tournament-news-readmitted = A organização desfez a sua remoção. Que bom ter você de volta!
tournament-nobody-removed = Não há ninguém para readmitir.
tournament-not-removed = Esse jogador não está mais entre os removidos.
tournament-readmit-gone = Esse jogador saiu do servidor.
tournament-members-unknown = O Discord não informou quem está no servidor. Tente de novo em instantes.

## tournaments: correcting a result

button-tournament-correct = Corrigir resultado
button-tournament-correct-now = Sim, corrigir
menu-tournament-result = Escolha um resultado
menu-tournament-winner = Escolha quem vence
tournament-result-about = **Qual resultado está errado?** Você pode corrigi-lo até o próximo emparelhamento.
tournament-result-win = { $player } vence { $others }
tournament-result-draw = Empate: { $players }
tournament-result-none = Sem vencedor
tournament-winner-question = **Quem deveria ter vencido?** Agora consta: { $result }
tournament-winner-or-draw = Para um empate, escolha todos os empatados.
tournament-correct-confirm = **{ $result }?** Todos verão a correção, e os jogadores receberão um aviso. Nenhum rating muda.
tournament-corrected = Corrigido. { $result }
tournament-corrected-note = Corrigido pela organização: { $result }
tournament-corrected-earlier = Correções anteriores: { $count }
tournament-news-corrected = A organização corrigiu o resultado da sua partida. Nenhum rating muda.
tournament-news-podium-corrected = A organização corrigiu um resultado, e isso mudou o seu lugar no pódio.
tournament-result-stands = É tarde para corrigir: um resultado fica definitivo no emparelhamento seguinte, ou um dia após o fim do torneio.
tournament-same-result = Esse já é o resultado.
tournament-needs-a-winner = No mata-mata não há empate. Escolha quem avança.
tournament-readmit-first = Esse jogador foi removido. Toque antes em **{ button-tournament-readmit }**.
tournament-own-result = Você não pode corrigir a própria partida a seu favor. Peça a alguém com Gerenciar eventos.
