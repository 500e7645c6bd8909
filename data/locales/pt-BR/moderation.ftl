command-moderate = Para a moderação: cuide do jogo limpo neste servidor
command-moderate-void = Anule um resultado recente de alguém
option-moderate-void-player = Alguém que jogou essa partida
command-moderate-reset = Redefina os ratings de alguém neste servidor
option-moderate-reset-player = De quem
command-moderate-hide = Oculte alguém dos rankings deste servidor
option-moderate-hide-player = Quem ocultar
command-moderate-bar = Suspenda alguém das partidas deste servidor por um tempo
option-moderate-bar-player = Quem suspender
option-moderate-bar-days = Por quantos dias; 7 se omitido
command-moderate-log = Veja o que a moderação fez aqui, e desfaça
command-end = Para a moderação: encerre uma mesa sem valer rating
end-which = Qual mesa você quer encerrar? Ela não valerá rating.
end-confirm = **Encerrar { $game } em { $link }?** Na mesa: { $players }. A partida não valerá rating e não poderá ser retomada.
end-done = A mesa em { $link } foi encerrada sem valer rating.
moderators-only = Só a moderação, com Gerenciar mensagens ou Gerenciar servidor, pode encerrar uma mesa. Para sair da sua, use `/resign`.
nothing-to-end = Este servidor não tem mesas abertas.
end-confirm-private = **Encerrar esta mesa privada de { $game }?** Na mesa: { $players }. A partida não valerá rating e não poderá ser retomada.
end-done-private = A mesa privada foi encerrada sem valer rating.

## /moderate

moderate-moderators-only = Só a moderação do servidor inteiro pode fazer isso. É preciso ter Gerenciar mensagens ou Gerenciar servidor por um cargo; ter em um só canal não basta.
moderate-bot = Isso é um bot, e bots não jogam aqui. Escolha uma pessoa.
moderate-days = Uma suspensão dura de 1 a { $most } dias.
moderate-no-rating = Essa pessoa não tem rating neste servidor.
moderate-no-results = Essa pessoa não tem resultado que conte neste servidor.
moderate-already = Isso já foi feito: veja `/moderate log`.
moderate-not-in-force = Isso não está mais em vigor aqui, então não há o que desfazer.
moderate-which = Qual resultado de { $mention } deve ser anulado?
moderate-none-on-page = Nenhum resultado desta página conta.
moderate-ask-void = **Anular este resultado?** { $game }. Para quem jogou, os rankings ficarão como se ele nunca tivesse contado.
moderate-ask-reset = **Redefinir os ratings de { $mention } neste servidor?** Eles recomeçam em todos os jogos. As vitórias continuam nos rankings mensais: anule-as ou oculte a pessoa.
moderate-ask-hide = **Ocultar { $mention } dos rankings deste servidor?** A pessoa ainda pode jogar, e as partidas contam.
moderate-ask-bar = **Suspender { $mention } das partidas deste servidor até { $time }?** A pessoa sai das salas. Uma partida em andamento continua, a menos que você use `/end`.
moderate-ask-undo = **Desfazer isto?**
moderate-done = Feito, e registrado em `/moderate log`.
moderate-unfinished = Foi registrado, mas o banco de dados falhou antes de aplicar. O bot tenta de novo a cada hora, e quando você abre `/moderate log`.
moderate-cancelled = Nada foi alterado.
button-cancel-measure = Cancelar
button-void-now = Sim, anular
button-reset-now = Sim, redefinir
button-hide-now = Sim, ocultar
button-bar-now = Sim, suspender
button-undo-now = Sim, desfazer

## The moderators' log

log-title = ### Registro da moderação
log-empty = O registro da moderação está vazio.
log-void = **Resultado anulado:** { $game }
log-reset = **Ratings redefinidos:** { $whom }
log-hide = **Fora dos rankings:** { $whom }
log-bar = **Suspensão:** { $whom }, até { $time }
log-end = **Mesa encerrada:** { $game }
log-by = por { $moderator }, { $time }
log-undone = **desfeito** por { $moderator }, { $time }
log-pending = ainda não aplicado
menu-undo = Desfazer uma medida
measure-void = Anulação
measure-reset = Redefinição
measure-hide = Ocultação
measure-bar = Suspensão

## /end

end-none-of-yours = Não há aqui nenhuma mesa aberta que você possa encerrar. Use `/end` no canal da mesa.

## Bars

moderate-replaces-bar = Isso substitui a suspensão atual, até { $time }.
notice-barred = { $moderator }, da moderação de **{ $server }**, suspendeu você das partidas de lá até { $time }. Uma partida em andamento continua, e você ainda pode jogar em outros lugares.
notice-unbarred = { $moderator }, da moderação de **{ $server }**, retirou sua suspensão. Use `/play` lá para achar uma partida.

## Reporting a stranger's name

button-report = Denunciar nome
report-done = Obrigado. O nome **{ $player }** vai para o dono do bot, que pode suspender essa pessoa do jogo entre servidores. Ela não fica sabendo quem denunciou.
report-already = Você já denunciou esse nome. Obrigado.
report-limit = Você chegou ao limite de denúncias em 24 horas: { $limit }. Ainda pode bloquear essa pessoa.
barred-across = Após uma denúncia do seu nome, o dono do bot suspendeu você do jogo entre servidores até { $time }. Você ainda pode jogar dentro de um servidor.
unbarred-across = O dono do bot retirou sua suspensão do jogo entre servidores. Use `/play` com `anywhere` para achar uma partida.

## The owner's list

notice-reports = Nomes vistos no jogo entre servidores foram denunciados. À sua espera, como dono do bot: { $count }. Toque abaixo para vê-los.
button-reports = Denúncias ({ $count })
reports-title = **Nomes denunciados: { $count }** · Suspensões do jogo entre servidores: { $barred }
menu-reports-bar = Suspender por um ano
menu-reports-dismiss = Descartar uma denúncia
menu-reports-lift = Retirar uma suspensão
reports-barred = **{ $player }** fica fora do jogo entre servidores por um ano. Você pode retirar isso abaixo.
reports-dismissed = A denúncia de **{ $player }** foi descartada.
reports-lifted = A suspensão foi retirada.
report-settled = Essa denúncia não está mais aberta.
reports-owner-only = Só o dono do bot pode ver e resolver denúncias.

## The note about a bar

notice-barred-tournaments = Isso também tira você dos torneios de lá.
