## Which game is meant, who can play, and answers to invitations

which-game = **De qual partida você está falando?** Isso serve para mais de uma, então nada aconteceu ainda. Toque na certa.
absentees-unseated = **{ $typed }**: não é mais possível jogar neste canal, então o lugar ficou livre. Veja a sala de novo antes de continuar.
absentees-not-invited = **{ $typed }**: não é possível jogar nesse canal agora, então ninguém foi convidado. /play procura outro adversário.
closed-challenge-declined = **{ $player }** recusou o desafio, então esta sala foi fechada. /play procura outro adversário.
closed-challenge-ignored = Não houve resposta de **{ $players }**, então este desafio foi encerrado. /play procura outro adversário.
closed-rematch-ignored = Não houve resposta de **{ $players }**, então não haverá revanche. /play procura outro adversário.
declined-closed = { $mention }, **{ $player }** recusou seu desafio.
declined-others-asked = { $mention }, **{ $player }** recusou. A partida começa quando os outros aceitarem.
declined-lobby-open = { $mention }, **{ $player }** recusou. Agora qualquer pessoa pode entrar. Toque em **Começar** quando quiser, ou feche a sala.
offer-from = { $mention }, **{ $player }** propõe uma revanche em { $game }.
offer-from-by-dm = **{ $player }** propõe uma revanche em { $game }, em { $link }.
offer-from-private = **{ $player }** propõe uma revanche em { $game }.
rematch-offered = Você propôs uma revanche em { $link }. Ela está esperando resposta.
rematch-already-in = Você já está nesta revanche. Ela está esperando a resposta dos outros.
ask-leave-series = Sair da série? Ela para para todos, sem decisão. Para ficar, é só ignorar esta mensagem.
button-leave-series-now = Sim, sair
series-you-left = Você saiu da série.
series-left = Com a saída de **{ $players }**, a série para aqui, sem decisão.
block-unnamed = Quem tem este número acima
