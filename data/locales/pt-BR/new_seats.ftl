## tables: stand-ins

seat-handed-over = Você passou seu lugar para a CPU e não vê mais as cartas dela.
button-hand-over = Passar o lugar
button-hand-over-now = Sim, passar
ask-hand-over = Passar seu lugar em { $game } para a CPU? Os outros continuam, e você fica sem vitória nem derrota.
ask-hand-over-series = A série terminará depois desta partida.
hand-over-done = A CPU está no seu lugar. Para voltar, toque em **Pedir lugar** na mesa: { $link }
hand-over-last = Você é a última pessoa nesta mesa, então ninguém está esperando. Volte mais tarde ou desista.
stand-ins-casual-only = Nesta partida os lugares não mudam de dono. Isso só vale em partidas casuais com cartas na mão, fora de torneios.
button-take-over = Substituir { $player }
ask-which-seat = Assuma agora as cartas de uma CPU, sem vitória nem derrota para você, ou espere a próxima partida.
take-over-seen-a-hand = Você já viu uma mão nesta partida, então não pode ocupar outro lugar. Pode jogar a próxima.
take-over-seat-taken = Esse lugar não é mais de uma CPU. Toque em **Pedir lugar** para ver o que está livre.
take-over-in-series = Uma série mantém seus jogadores até o fim. Você pode jogar a partida depois dela.
take-over-closed = Nesta partida não dá mais para assumir lugares. Você pode jogar a próxima.
seat-taken-over = { $player } assumiu o lugar da CPU.
seat-left-to-computer = A CPU assumiu o lugar de { $player }.
ask-leave-stand-in = Desistir de { $game }? Você assumiu este lugar, então não conta como derrota.
result-stand-in = { $player }: este lugar mudou de dono, então não dá vitória nem derrota.
history-stand-in = Substituição: não conta
review-before-you = { $move } (jogada antes de você assumir o lugar)

## tables: a seat in the next game

button-take-a-seat = Pedir lugar
button-next-seat = Jogar a próxima
button-withdraw-request = Deixa pra lá
button-let-in = Deixar entrar
button-let-in-now = Sim, deixar entrar
seat-in-line = Você é o número { $number } da fila. Quando alguém tocar em **Revanche**, você receberá um convite.
seat-in-line-full = Você é o número { $number } da fila. A mesa está cheia: o convite virá quando alguém recusar uma revanche.
seat-after-series = Antes eles terminam a série.
seat-line = Na fila para a próxima partida: { $players }
seat-line-full = A fila desta mesa está cheia (máximo de { $limit }). Abra sua própria mesa com `/menu`.
seat-asked = { $player } está jogando só contra a CPU, então recebeu seu pedido. Se aceitar, você verá na mesa.
seat-asks-to-join = 👋 **{ $player }** quer entrar.
ask-let-in-now = Deixar **{ $player }** substituir uma CPU nesta partida? Depois outros também poderão entrar.
ask-let-in-next = Convidar **{ $player }** para sua revanche? Se a mesa estiver cheia, uma CPU cede o lugar.
seat-let-in = Pronto. Bom jogo!
seat-turned-away = A partida continua só sua. Essa pessoa não pode pedir de novo enquanto ela durar.
seat-guest-unable = Essa pessoa não pode sentar aqui agora. Continue jogando!
seat-request-gone = Esse pedido de lugar não está mais pendente.
seat-request-withdrawn = Você não está mais esperando um lugar aqui.
seat-already-yours = Você já tem um lugar aqui. Este botão é para quem assiste.
seat-given-up = Você saiu desta partida, então não pode ocupar outro lugar nela. A revanche vai incluir você.
seat-unavailable = Esta mesa não tem lugar para você. Abra a sua com `/menu`.
seat-in-tournament = O torneio decide quem senta aqui. `/tournament show` mostra se você ainda pode entrar.

## tables: a draw by agreement

button-offer-draw = Propor empate
button-accept-draw = Aceitar empate
button-accept-abort = Aceitar e cancelar
draw-offered = 🤝 **{ $player }** propõe um empate.
draw-offered-early = 🤝 **{ $player }** propõe um empate. Antes da jogada { $count }, ele cancela a partida.
draw-declined = { $player } recusou o empate.
result-draw-agreed = 🤝 **Empate de comum acordo.**
result-draw-aborted = **Cancelada de comum acordo.** Não conta para ninguém: o empate só vale após a jogada { $count } de ambos.
history-ends-by-agreement = Os jogadores encerraram esta partida de comum acordo. O registro guarda só as jogadas e para ali.
draw-too-early = Em torneios e séries, você pode propor empate depois que os dois fizerem a jogada { $count }.
draw-already-offered = Você já propôs um empate. Faça uma jogada e poderá propor de novo.
draw-own-offer = Sua proposta de empate está de pé. Quem responde é seu adversário.
draw-no-offer = Não há proposta de empate agora. Você pode fazer uma.
draw-now-counts = Houve outra jogada, e agora o empate contaria. Toque em **Aceitar empate** se ainda quiser.
draw-not-here = Só dá para combinar empate em um duelo entre duas pessoas.

## tables: undo

button-take-back = Desfazer
button-take-back-now = Sim, desfazer
ask-take-back = Desfazer sua última ação em **{ $game }**? Esta partida ficará fora dos rankings.
ask-take-back-daily = Desfazer sua última ação em **{ $game }**? Esta tentativa ficará fora do ranking e não contará para sua sequência.
result-undone = Uma ação foi desfeita, então esta partida fica fora dos rankings.
undo-not-here = Nesta partida não dá para desfazer. Isso vale no modo solo e em duelos contra a CPU, fora de torneios.
undo-nothing = Você ainda não tem nenhuma ação para desfazer.
undo-card-shown = Essa jogada mostrou uma carta oculta, então não pode ser desfeita.
undo-stale = A partida mudou desde que esse botão apareceu, então nada foi desfeito. Use o **Desfazer** mais recente.

## help: seats, draws and undo

topic-seats = Substitutos, empates e Desfazer
help-seats =
    ### Substitutos, empates e Desfazer
    - **Passar o lugar** entrega sua mão à CPU em uma partida casual de Chromeld. Quem chega depois toca em **Pedir lugar** para substituir uma CPU. Nenhum dos dois ganha nem perde, e quem viu uma mão não ocupa outro lugar nessa partida.
    - **Pedir lugar** também põe você na fila da próxima partida, fora de torneios. A revanche convida você para um lugar livre ou o de uma CPU. Em mesa cheia, você entra se alguém recusar. Quem joga só contra a CPU é consultado antes.
    - **Propor empate** existe nos duelos de ChromaWerks entre pessoas. Ele conta depois de cinco jogadas de cada um. Antes disso cancela a partida, e torneios e séries não o permitem. Uma jogada do adversário recusa; depois de uma sua, você pode propor de novo.
    - **Desfazer** volta sua última ação no modo solo ou em ChromaWerks contra a CPU, junto com a resposta dela. Como uma dica, deixa o resultado fora dos rankings. As colocações do draft e as trocas com o monte ficam, pois mostraram uma carta oculta.
