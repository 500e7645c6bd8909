challenge-unavailable = No momento não dá para desafiar essa pessoa aqui. Abra uma sala sem oponente.
challenge-own-block = Você bloqueou essa pessoa. Desbloqueie com `/block`.
challenge-yourself = Você não pode se desafiar. Experimente `/chromawerks solo`.
challenge-bot = Esse bot não joga. Para enfrentar a CPU, escolha um nível.
challenge-or-computer = Escolha uma pessoa ou um nível de CPU, não os dois.

## Challenges, second games and watching

menu-challenge = Desafiar
challenge-which = O que você quer jogar com **{ $player }**?
challenge-twice = Você indicou a mesma pessoa duas vezes. Indique cada oponente só uma vez.
challenge-too-many = Uma mesa tem { $limit } lugares, contando o seu. Escolha menos oponentes ou CPUs.
challenge-seats-kept = Há lugares reservados para os convidados. Só o anfitrião pode começar sem eles.
challenge-not-accepted = Todos os lugares estão ocupados ou reservados, então a partida só pode começar quando os convidados aceitarem.
no-thread-here = Você já está em uma mesa aqui, e não dá para abrir um tópico aqui para outra. Use outro canal ou saia da mesa com `/resign`.
no-thread-lacking = Você já está em uma mesa aqui. Outra abriria em um tópico, mas faltam estas permissões ao bot: { $permissions }. Use outro canal.
no-thread-came = Você já está em uma mesa aqui, e o Discord não abriu um tópico para outra. Tente de novo ou use outro canal.
lobby-moved = **{ $player }** entrou e já tem outra partida aqui, então esta mesa foi para { $link }.
watch-title = ### Mesas para assistir
watch-lobby = ainda não começou
watch-more = E mais { $count }.
button-watch = Ver mesa { $number }

## /play, its queue, and alerts

command-play = Encontre um oponente: entre em uma sala aberta ou espere na fila
option-play-game = O jogo
option-play-anywhere = Incluir pessoas de outros servidores, que só veem seu nome de exibição
option-play-pace = Quanto tempo um turno pode durar
search-waiting-here = Você entrou na fila deste servidor { $time }.
search-waiting-anywhere = Você entrou na fila de todos os servidores { $time }. A busca começa perto do seu rating e vai se ampliando.
search-others-here = Também esperam neste servidor:
search-nobody-here = Ninguém mais espera neste servidor.
search-others-anywhere = Outras pessoas à espera com este jogo e ritmo: { $number }
search-lobby-open = Há uma sala aberta para este jogo em { $link }.
search-computer-soon = Se ninguém vier, você poderá jogar contra a CPU { $time }.
search-name-only = Em outros servidores só veem seu nome, { $player }. Seus turnos chegam aqui e por DM, e você sempre os encontra em `/games`.
search-alerts-tip = Ative os alertas para receber uma DM quando alguém daqui procurar partida.
search-not-live = Você continua na fila, mas esta mensagem não é mais atualizada. Quando houver partida, você recebe uma DM, ou uma menção no servidor se as DMs estiverem fechadas. Deixe os **Avisos de turno** ativados em `/preferences`.
search-asked = **Você ainda está aí?** Sua busca está em pausa. Toque em **Sim, continuar**, ou ela termina { $time }.
search-call = { $mention }, você ainda está aí, procurando uma partida de { $game }?
search-found = { $mention }, achamos um oponente! Sua partida de { $game } começou.
search-joined = Você entrou em uma sala aberta em { $link }. Aperte **Começar** lá quando todos estiverem prontos.
search-ended-left = Você saiu da fila de { $game }.
search-ended-unanswered = Você não respondeu, então sua busca por { $game } terminou.
search-ended-stopped = Sua busca por { $game } terminou: você foi barrado, não pode mais jogar onde buscou ou atingiu o limite de mesas abertas.
search-ended-seated = Você se sentou em uma mesa, então sua busca por { $game } terminou.
search-reminders-need-dms = Esta mesa não tem canal, então só uma DM pode avisar da sua vez. **Com DMs fechadas, nada lembra você:** veja em `/games` antes que seu tempo acabe.
search-already = Você já está na fila do jogo acima. Para buscar ou aceitar outra partida, toque antes em **Sair da fila**.
search-just-matched = Você acabou de receber um oponente neste jogo. `/hand` mostra a partida.
search-in-lobby = Você já está em uma sala deste jogo, em { $link }. Comece a partida ou saia de lá com `/resign`.
search-over = Essa busca terminou. `/games` lista suas partidas, e `/play` começa outra busca.
search-not-yours = Essa busca é de outra pessoa. `/play` começa a sua.
search-gone = Essa partida não está mais disponível para você. `/play` procura outra.
search-needs-anywhere = Aqui não é um servidor com o bot, então `/play` busca em todos. Tente sem a opção `anywhere`.
anywhere-is-off = Este servidor desativou as partidas entre servidores. Use `/play` sem `anywhere`.
button-search-leave = Sair da fila
button-search-stay = Sim, continuar
button-search-show = Ver minha busca
button-search-again = Buscar de novo
button-search-computer = Jogar contra a CPU
button-search-lobby = Entrar na sala
button-search-with = Jogar
alerts-welcome = Alertas ativados! Você recebe uma DM quando alguém em **{ $server }** procurar partida, no máximo uma por hora.
alerts-search = **{ $player }** começou a procurar uma partida de { $game } { $time }.
alerts-lobby = **{ $player }** abriu uma sala de { $game } { $time } e procura jogadores.
alerts-stopped = Você não recebe mais alertas desse servidor. `/preferences` lá os traz de volta.
alerts-need-dms = Os alertas chegam por DM, e o bot não consegue enviar uma a você, então seguem desligados. Permita DMs deste servidor e tente de novo.
alerts-quarantined = Os alertas chegam por DM, e o Discord não está deixando o bot abrir DMs agora, então seguem desligados. Não é por causa das suas configurações. Tente mais tarde.
alerts-not-yours-to-stop = Essas menções vão para um cargo, e pará-las exige Gerenciar servidor. Para você, saia do cargo ou silencie as menções de cargo nas notificações deste servidor.
button-alerts-stop = Parar alertas
button-no-alert-role = Parar menções
alert-role-everyone = Isso mencionaria todo mundo. Escolha um cargo opcional.
alert-role-unmentionable = O bot não consegue mencionar { $role }. Nas configurações do cargo, permita que qualquer pessoa o mencione.
pool-board = Partidas entre servidores (`/play` com `anywhere`):
pool-board-own = **Nos seus servidores:**
button-block = Bloquear
button-block-player = Bloquear { $player }
button-block-now = Sim, bloquear
rematch-waiting = **{ $player }** quer revanche! Falta a resposta de { $players }.
rematch-needs-dms = O convite vai por DM. Quem estiver com as DMs fechadas aceita tocando em **Revanche** também.
closed-declined = A revanche foi recusada. `/play` encontra outro oponente.

## A search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** procura uma partida de **{ $game }**. Toque em **Entrar** para jogar.
search-other-paces = Ou jogue agora com alguém, em outro ritmo:
search-other-pace-lobby = 👥 Uma sala em { $link } · { $pace }
button-search-pace = Entrar · { $pace }
