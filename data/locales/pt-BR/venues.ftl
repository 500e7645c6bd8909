## Mesas fora dos canais de um servidor: em DMs, pelo app de um usuário ou privadas

live-until = Fim das atualizações: { $time }. Qualquer botão as renova.
status-unseen = É a vez de **{ $player }**. O relógio espera um toque; sem ele, esta mesa fecha { $time }.
closed-unseen = Esta mesa fechou sem valer rating, porque ninguém voltou a ela em uma semana.
table-follows = Sua mesa vem logo abaixo.
lobby-alone = Toque em **Começar** para jogar contra o computador.
lobby-hands-here = **Minha mão** mostra suas cartas só para você.
answers-are-hidden = Neste servidor só você vê as respostas do app, então ninguém poderia entrar. Peça à moderação a permissão Usar apps externos, jogue contra o computador ou jogue em uma DM ou grupo.
no-guests-in-own-dm = Ninguém mais pode entrar na DM do bot. Omita o adversário para jogar contra o computador ou use um canal em comum.
reminder-private = É a sua vez em { $game }. O tempo acaba { $time }.
missed-turn-private = Você perdeu uma vez em { $game }, então ela foi jogada por você.
share-is-hidden = Neste servidor só você vê as respostas do app. Copie a linha para compartilhar.
board-share-needs-bot = Um ranking só pode ser compartilhado em um servidor que adicionou o bot.
history-own-only = Fora dos servidores do bot, /history mostra só as suas partidas.
for-its-players = Só quem jogou pode abrir uma partida feita fora dos servidores do bot.

topic-venues = DMs e grupos
help-venues =
    ### DMs e grupos
    - Na DM do bot, `/chromeld new` e `/chromawerks new` jogam contra a CPU, em uma só mensagem. Os modos solo e o desafio diário também funcionam lá.
help-user-install =
    - [Adicione o app à sua conta](<{ $link }>) para jogar com amigos em qualquer DM, grupo ou servidor. Eles só precisam tocar em **Entrar**. Essas partidas são casuais.
    - Lá só você vê sua mão, e a mesa se atualiza por 14 minutos após um toque. Qualquer botão a renova.
    - Uma vez que não pôde ser mostrada nunca é perdida: o relógio dela começa no próximo toque. Após uma semana sem toques, a mesa fecha.
