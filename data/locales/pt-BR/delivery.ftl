## Where a server's AutoMod blocks the app's messages

automod-player = Jogador { $number }
automod-no-names = O AutoMod bloqueou um nome
automod-no-text = O AutoMod bloqueou o texto desta mesa. Os botões continuam funcionando, e `/hand` mostra a partida inteira para você.
automod-blocked = O AutoMod deste servidor bloqueou a mensagem do app. Se você está em uma partida, `/hand` a mostra para você. Também dá para jogar em uma DM ou grupo.
