## The lobby

lobby-host = { $player } (organiza)
lobby-seat = { $player }
lobby-invited = { $player } (com convite)
lobby-free =
    { $count ->
        [0] Não há mais lugares. Toque em **Começar** quando todo mundo tiver entrado.
        [one] Há { $count } lugar livre. Toque em **Entrar** para se sentar e depois em **Começar**.
       *[other] Há { $count } lugares livres. Toque em **Entrar** para se sentar e depois em **Começar**.
    }
lobby-rematch = Revanche! Ela começa quando todo mundo tocar em **Entrar**.
lobby-challenge = { $mention }, você recebeu um desafio! Aceite com **Entrar** ou recuse com **Sair**.
lobby-hands = Sua mão chega por DM, e aqui com Minha mão.
lobby-closes = Se a partida não começar, esta sala fecha { $time }.
button-join = Entrar
button-leave = Sair
button-add-computer = Adicionar CPU
button-start = Começar
button-close = Fechar sala
menu-house-rules = Regras da casa
menu-setup = Preparação
menu-level = Nível da CPU
menu-remove = Remover alguém
left-lobby = Você saiu da sala.
rematch-accepted = Você está na revanche, em { $link }.
table-is-at = Sua mesa está em { $link }.
