## Where a server's AutoMod blocks the app's messages

automod-player = Jugador { $number }
automod-no-names = AutoMod bloqueó un nombre
automod-no-text = AutoMod bloqueó el texto de esta mesa. Los botones siguen funcionando, y `/hand` te muestra toda la partida.
automod-blocked = El AutoMod de este servidor bloqueó el mensaje de la app. Si estás en una partida, `/hand` te la muestra. También puedes jugar por MD o en un grupo.
