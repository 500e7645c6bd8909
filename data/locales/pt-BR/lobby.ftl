## The lobby

lobby-host = { $player } (organiza)
lobby-seat = { $player }
lobby-invited = { $player } (com convite)
lobby-free =
    { $count ->
        [0] Não há mais lugares. Toque em **Começar**.
        [one] Há { $count } lugar livre. Toque em **Entrar** para se sentar e depois em **Começar**.
       *[other] Há { $count } lugares livres. Toque em **Entrar** para se sentar e depois em **Começar**.
    }
lobby-rematch = **{ $player }** propõe uma revanche e espera por { $players }. Ela começa quando todo mundo tocar em **Entrar**.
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
lobby-once-accepted = A partida começa assim que o desafio for aceito.
lobby-declined = **A revanche foi recusada.** Agora esta é uma sala comum.
rematch-you-declined = Você recusou a revanche em { $link }.
not-invited = Essa proposta é para outra pessoa. Para se sentar também, toque em Entrar na sala.
channel-out-of-reach = O canal dessa partida, { $link }, não existe mais, ou está fechado para você ou para o bot. Abra uma nova mesa em outro.
channel-unchecked = O Discord não disse se você tem acesso a { $link }. Tente de novo ou use os botões de lá.
bot-lacks-there = Não dá para abrir uma mesa em { $link }. Faltam estas permissões ao bot: { $permissions }.
locked-there = O tópico { $link } está trancado, então não dá para abrir uma mesa lá. Abra uma nova em outro canal.
lobby-rated = Ranqueada
lobby-casual = Casual
lobby-now-rated = Esta sala virou ranqueada antes do seu toque. Para jogar assim, toque em Entrar nela.
lobby-unavailable = No momento não há lugar para você nesta sala. Você pode abrir a sua.
rematch-stays-casual = Esta revanche foi oferecida como casual. Para uma ranqueada, abra outra mesa.
challenge-unavailable = No momento não dá para desafiar essa pessoa aqui. Abra uma sala sem oponente.
challenge-own-block = Você bloqueou essa pessoa. Desbloqueie com /block.
barred-here = A moderação suspendeu você das partidas deste servidor até { $time }.
