## Messages that call a player to a table

nudge = { $mention }, é a sua vez em { $game }. O tempo acaba { $time }.
reminder = É a sua vez em { $game }, em { $link }. O tempo acaba { $time }.
missed-turn = Você perdeu uma vez em { $game }, em { $link }, então ela foi jogada por você.
warning-first = ⚠️ Uma vez perdida. Na terceira seguida, você desiste da partida.
warning-last = ⚠️ Duas vezes perdidas. Se perder esta também, você desiste da partida.
lobby-filled = { $mention }, sua sala de { $game } está cheia e pronta para começar.
button-accept = Aceitar
button-decline = Recusar
button-show-table = Ver mesa
button-show-lobby = Ver sala
button-go-to-table = Ir para a mesa
