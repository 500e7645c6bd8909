## Mesas fora dos canais de um servidor: em DMs, pelo app de um usuário ou privadas

live-until = Fim das atualizações: { $time }. Qualquer botão as renova.
status-unseen = É a vez de **{ $player }**. O relógio espera um toque; sem ele, esta mesa fecha { $time }.
closed-unseen = Esta mesa fechou sem valer rating, porque ninguém voltou a ela em uma semana.
table-follows = Sua mesa vem logo abaixo.
lobby-alone = Toque em **Começar** para jogar contra o computador.
lobby-hands-here = Minha mão mostra suas cartas só para você.
answers-are-hidden = Neste servidor só você vê as respostas do app, então ninguém poderia entrar. Peça à moderação a permissão Usar apps externos, jogue contra o computador ou jogue em uma DM ou grupo.
no-guests-in-own-dm = Ninguém mais pode entrar na DM do bot. Omita o adversário para jogar contra o computador ou use um canal em comum.
reminder-private = É a sua vez em { $game }. O tempo acaba { $time }.
missed-turn-private = Você perdeu uma vez em { $game }, então ela foi jogada por você.
offer-by-dm-private = Você recebeu uma proposta de revanche em { $game }.
share-is-hidden = Neste servidor só você vê as respostas do app. Copie a linha para compartilhar.
