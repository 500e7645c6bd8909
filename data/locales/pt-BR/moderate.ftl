## /moderate

moderate-moderators-only = Só a moderação do servidor inteiro pode fazer isso. É preciso ter Gerenciar mensagens ou Gerenciar servidor por um cargo; ter em um só canal não basta.
moderate-bot = Isso é um bot, e bots não jogam aqui. Escolha uma pessoa.
moderate-days = Uma suspensão dura de 1 a { $most } dias.
moderate-no-rating = Essa pessoa não tem rating neste servidor.
moderate-no-results = Essa pessoa não tem resultado que conte neste servidor.
moderate-already = Isso já foi feito: veja /moderate log.
moderate-not-in-force = Isso não está mais em vigor aqui, então não há o que desfazer.
moderate-which = Qual resultado de { $mention } deve ser anulado?
moderate-none-on-page = Nenhum resultado desta página conta.
moderate-ask-void = **Anular este resultado?** { $game }. Para quem jogou, os rankings ficarão como se ele nunca tivesse contado.
moderate-ask-reset = **Redefinir os ratings de { $mention } neste servidor?** Eles recomeçam em todos os jogos. As vitórias continuam nos rankings mensais: anule-as ou oculte a pessoa.
moderate-ask-hide = **Ocultar { $mention } dos rankings deste servidor?** A pessoa ainda pode jogar, e as partidas contam.
moderate-ask-bar = **Suspender { $mention } das partidas deste servidor até { $time }?** A pessoa sai das salas. Uma partida em andamento continua, a menos que você use /end.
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

## /block

block-title = Bloqueios: { $count } de no máximo { $limit }. Adicione com `/block player`.
block-done = Você bloqueou { $mention } em todos os servidores. A pessoa não pode entrar em uma sala onde você está, desafiar você nem oferecer revanche, e não é avisada.
block-parted = Vocês não dividem mais nenhuma sala: a pessoa saiu das que você organiza, e você saiu das outras.
block-lifted = Você não bloqueia mais { $mention }.
block-another-person = Não dá para bloquear você nem um bot. Escolha outra pessoa.
block-full = Você chegou ao limite de { $limit } bloqueios. Tire um antes: /block mostra a lista.
button-unblock = Desbloquear

## /end

end-none-of-yours = Não há aqui nenhuma mesa aberta que você possa encerrar. Use /end no canal da mesa.

## Bars

moderate-replaces-bar = Isso substitui a suspensão atual, até { $time }.
notice-barred = { $moderator }, da moderação de **{ $server }**, suspendeu você das partidas de lá até { $time }. Uma partida em andamento continua, e você ainda pode jogar em outros lugares.
notice-unbarred = { $moderator }, da moderação de **{ $server }**, retirou sua suspensão. Use /play lá para achar uma partida.
