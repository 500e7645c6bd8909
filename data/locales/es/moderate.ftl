## /moderate

moderate-moderators-only = Solo puede hacerlo quien modera todo el servidor. Hace falta Gestionar mensajes o Gestionar servidor por un rol; tenerlo en un solo canal no basta.
moderate-bot = Eso es un bot, y los bots no juegan aquí. Elige a una persona.
moderate-days = Una exclusión dura de 1 a { $most } días.
moderate-no-rating = Esa persona no tiene puntuación en este servidor.
moderate-no-results = Esa persona no tiene resultados que cuenten en este servidor.
moderate-already = Eso ya se hizo: mira /moderate log.
moderate-not-in-force = Eso ya no está en vigor aquí, así que no hay nada que deshacer.
moderate-which = ¿Qué resultado de { $mention } hay que anular?
moderate-none-on-page = Ningún resultado de esta página cuenta.
moderate-ask-void = **¿Anular este resultado?** { $game }. Para quienes jugaron, las clasificaciones quedarán como si nunca hubiera contado.
moderate-ask-reset = **¿Reiniciar las puntuaciones de { $mention } en este servidor?** Empezará de nuevo en todos los juegos. Sus victorias siguen en las clasificaciones mensuales: anúlalas u oculta a la persona.
moderate-ask-hide = **¿Ocultar a { $mention } de las clasificaciones de este servidor?** Podrá seguir jugando, y sus partidas contarán.
moderate-ask-bar = **¿Excluir a { $mention } de las partidas de este servidor hasta el { $time }?** Saldrá de sus salas. Una partida en curso sigue, salvo que uses /end.
moderate-ask-undo = **¿Deshacer esto?**
moderate-done = Hecho, y anotado en `/moderate log`.
moderate-unfinished = Quedó anotado, pero la base de datos falló antes de aplicarlo. El bot lo reintenta cada hora, y cuando abres `/moderate log`.
moderate-cancelled = No se cambió nada.
button-cancel-measure = Cancelar
button-void-now = Sí, anularlo
button-reset-now = Sí, reiniciarlas
button-hide-now = Sí, ocultar
button-bar-now = Sí, excluir
button-undo-now = Sí, deshacerlo

## The moderators' log

log-title = ### Registro de moderación
log-empty = El registro de moderación está vacío.
log-void = **Resultado anulado:** { $game }
log-reset = **Puntuaciones reiniciadas:** { $whom }
log-hide = **Fuera de las clasificaciones:** { $whom }
log-bar = **Exclusión:** { $whom }, hasta el { $time }
log-end = **Mesa cerrada:** { $game }
log-by = por { $moderator }, { $time }
log-undone = **deshecho** por { $moderator }, { $time }
log-pending = aún sin aplicar
menu-undo = Deshacer una medida
measure-void = Anulación
measure-reset = Reinicio
measure-hide = Ocultación
measure-bar = Exclusión

## /block

block-title = Bloqueos: { $count } de un máximo de { $limit }. Añade uno con `/block player`.
block-done = Has bloqueado a { $mention } en todos los servidores. No podrá unirse a una sala en la que estés, desafiarte ni ofrecerte revancha, y no se le avisa.
block-parted = Ya no compartes sala con esa persona: salió de las que organizas, y tú, de las demás.
block-lifted = Ya no bloqueas a { $mention }.
block-another-person = No puedes bloquearte ni bloquear a un bot. Elige a otra persona.
block-full = Llegaste al límite de { $limit } bloqueos. Quita uno antes: /block los muestra.
button-unblock = Desbloquear

## /end

end-none-of-yours = Aquí no hay ninguna mesa abierta que puedas cerrar. Usa /end en el canal de la mesa.

## Bars

moderate-replaces-bar = Sustituye a su exclusión actual, hasta el { $time }.
notice-barred = { $moderator }, de la moderación de **{ $server }**, te excluyó de sus partidas hasta el { $time }. Una partida en curso continúa, y puedes seguir jugando en otros sitios.
notice-unbarred = { $moderator }, de la moderación de **{ $server }**, levantó tu exclusión. Usa /play allí para buscar partida.
