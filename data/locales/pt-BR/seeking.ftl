## Messages that call a player to a table

## /play, its queue, and alerts

command-play = Encontre um oponente: entre em uma sala aberta ou espere na fila
option-play-game = O jogo
option-play-anywhere = Incluir pessoas de outros servidores, que só veem seu nome de exibição
option-play-pace = Quanto tempo um turno pode durar
seek-waiting-here = Você entrou na fila deste servidor { $time }.
seek-waiting-anywhere = Você entrou na fila de todos os servidores { $time }. A busca começa perto do seu rating e vai se ampliando.
seek-others-here = Também esperam neste servidor:
seek-nobody-here = Ninguém mais espera neste servidor.
seek-others-anywhere = Outras pessoas à espera com este jogo e ritmo: { $number }
seek-lobby-open = Há uma sala aberta para este jogo em { $link }.
seek-computer-soon = Se ninguém vier, a CPU será oferecida { $time }.
seek-name-only = Quem é de fora só vê seu nome, { $player }. Seus turnos chegam aqui e por DM; com DMs fechadas, estão em /games.
seek-alerts-tip = Os alertas enviam uma DM quando alguém daqui procura partida.
seek-not-live = Esta mensagem não é mais atualizada. Quando houver partida, você recebe uma DM ou, com DMs fechadas, uma menção no servidor onde buscou. Para isso, os **Avisos de turno** precisam estar ativados, em /preferences.
seek-asked = **Você ainda está aí?** Até responder, ninguém é pareado com você. Sem resposta, sua busca termina { $time }.
seek-call = { $mention }, você ainda está aí, procurando uma partida de { $game }?
seek-found = { $mention }, achamos um oponente, e sua partida de { $game } começou.
seek-joined = Você entrou em uma sala aberta em { $link }. Aperte **Começar** lá quando todos estiverem prontos.
seek-ended-left = Você saiu da fila de { $game }.
seek-ended-unanswered = Você não respondeu, então sua busca por { $game } terminou.
seek-ended-stopped = Sua busca por { $game } terminou: você foi barrado, não pode mais jogar onde buscou ou atingiu o limite de mesas abertas.
seek-ended-seated = Você se sentou em uma mesa, então sua busca por { $game } terminou.
seek-reminders-need-dms = Esta mesa não tem canal, então só uma DM pode avisar da sua vez. **Com DMs fechadas, nada lembra você:** veja em /games antes que seu tempo acabe.
seek-already = Você já está na fila, para o jogo acima. Só é possível uma busca por vez: saia desta para buscar ou aceitar outra partida.
seek-just-matched = Você acabou de receber um oponente neste jogo. /hand mostra a partida.
seek-in-lobby = Você já está em uma sala deste jogo, em { $link }. Comece a partida ou saia de lá com /resign.
seek-over = Essa busca terminou. /games lista suas partidas, e /play começa outra busca.
seek-not-yours = Essa busca é de outra pessoa. /play começa a sua.
seek-gone = Essa partida não está mais disponível para você. /play procura outra.
seek-needs-anywhere = Fora dos servidores do bot, /play só pode buscar em todo lugar. Omita a opção anywhere.
anywhere-is-off = Este servidor desativou as partidas entre servidores. Use /play sem `anywhere`.
button-seek-leave = Sair da fila
button-seek-stay = Sim, continuar
button-seek-show = Ver minha busca
button-seek-again = Buscar de novo
button-seek-computer = Jogar contra a CPU
button-seek-lobby = Entrar na sala
button-seek-with = Jogar
prefer-alerts = Alertas
prefer-alerts-summary = **Alertas:** uma DM quando alguém neste servidor procura partida, no máximo uma por hora.
alerts-welcome = Você pediu uma DM quando alguém em **{ $server }** procurar partida. Chega no máximo uma por hora.
alerts-search = **{ $player }** começou a procurar uma partida de { $game } { $time }.
alerts-lobby = **{ $player }** abriu uma sala de { $game } { $time } e procura jogadores.
alerts-stopped = Você não recebe mais alertas desse servidor. /preferences lá os traz de volta.
alerts-need-dms = Os alertas chegam por DM, e o bot não consegue enviar uma a você, então seguem desligados. Permita DMs deste servidor e tente de novo.
alerts-not-yours-to-stop = Essas menções vão para um cargo, e pará-las exige Gerenciar servidor. Para você, saia do cargo ou silencie as menções de cargo nas notificações deste servidor.
button-alerts-stop = Parar alertas
button-no-alert-role = Parar menções
option-settings-anywhere = Se /play pode parear pessoas daqui com as de outros servidores
option-settings-alert_role = Um cargo a mencionar, no máximo uma vez por hora, quando alguém procura partida
settings-across-on = `/play` pode buscar entre servidores (`/settings anywhere`)
settings-across-off = `/play` fica só neste servidor (`/settings anywhere`)
settings-alert-role = { $role } é mencionado quando alguém procura partida, no máximo uma vez por hora
settings-alert-role-off = Nenhum cargo é mencionado para jogar (`/settings alert_role`)
alert-role-everyone = Escolha um cargo que as pessoas peguem por opção, não todo mundo.
alert-role-unmentionable = O bot não consegue mencionar { $role }. Nas configurações do cargo, permita que qualquer pessoa o mencione.
privacy-seeking = Enquanto você está na fila, ele guarda sua busca e onde a fez, e também os servidores cujos alertas você pediu. Entre servidores, os outros só veem seu nome de exibição.
pool-board = Partidas entre servidores, com `/play anywhere`:
pool-board-own = **Nos seus servidores:**
button-block = Bloquear
button-block-player = Bloquear { $player }
button-block-now = Sim, bloquear
block-ask = Bloquear **{ $player }**? Vocês nunca mais serão pareados, e a pessoa não é avisada. Uma partida em andamento continua.
rematch-waiting = **{ $player }** propõe uma revanche e espera por { $players }. Ela começa quando todos aceitarem.
rematch-needs-dms = A oferta vai por DM. Com DMs fechadas, aceita-se apertando Revanche também.
block-nobody-there = Essa pessoa saiu de vez, então não há quem bloquear.
end-confirm-private = **Encerrar esta mesa privada de { $game }?** Na mesa: { $players }. A partida não valerá rating e não poderá ser retomada.
end-done-private = A mesa privada foi encerrada sem valer rating.
closed-declined = A revanche foi recusada. /play encontra outro oponente.
topic-finding = Encontrar uma partida
help-finding =
    ### Encontrar uma partida
    - `/play` coloca você em uma sala aberta, ou na fila até alguém chegar. Depois de um minuto, oferece a CPU.
    - Com `anywhere`, você joga em uma mesa privada com gente de qualquer servidor e de rating parecido. Só veem seu nome de exibição, e `/block` funciona lá. `/leaderboard` em uma DM classifica essas partidas.
    - Os **Alertas**, em `/preferences`, enviam uma DM quando alguém daquele servidor procura partida.
    - Desafie alguém com `opponent` ou por **Apps › Desafiar** no menu da pessoa. O lugar fica reservado.
    - Sua segunda partida em um canal abre em um tópico. `/table` lista as mesas para assistir.
