command-moderate = Para moderación: cuida el juego limpio en este servidor
command-moderate-void = Anula un resultado reciente de alguien
option-moderate-void-player = Alguien que jugó esa partida
command-moderate-reset = Reinicia las puntuaciones de alguien en este servidor
option-moderate-reset-player = De quién
command-moderate-hide = Oculta a alguien de las clasificaciones de este servidor
option-moderate-hide-player = A quién ocultar
command-moderate-bar = Excluye a alguien de las partidas de este servidor por un tiempo
option-moderate-bar-player = A quién excluir
option-moderate-bar-days = Cuántos días; 7 si se omite
command-moderate-log = Mira qué hizo aquí la moderación, y deshazlo
command-end = Para moderación: cierra una mesa sin puntuar
end-which = ¿Qué mesa quieres cerrar? Se cerrará sin puntuar.
end-confirm = **¿Cerrar { $game } en { $link }?** En la mesa: { $players }. Se cerrará sin puntuar y no se podrá reanudar.
end-done = La mesa de { $link } se cerró sin puntuar.
moderators-only = Para cerrar una mesa hace falta el permiso Gestionar mensajes o Gestionar servidor. Para abandonar la tuya, usa `/resign`.
nothing-to-end = Este servidor no tiene mesas abiertas.
end-confirm-private = **¿Cerrar esta mesa privada de { $game }?** En la mesa: { $players }. Se cerrará sin puntuar y no se podrá reanudar.
end-done-private = La mesa privada se cerró sin puntuar.

## /moderate

moderate-moderators-only = Solo puede hacerlo quien modera todo el servidor. Hace falta Gestionar mensajes o Gestionar servidor por un rol; tenerlo en un solo canal no basta.
moderate-bot = Eso es un bot, y los bots no juegan aquí. Elige a una persona.
moderate-days = Una exclusión dura de 1 a { $most } días.
moderate-no-rating = Esa persona no tiene puntuación en este servidor.
moderate-no-results = Esa persona no tiene resultados que cuenten en este servidor.
moderate-already = Eso ya se hizo: mira `/moderate log`.
moderate-not-in-force = Eso ya no está en vigor aquí, así que no hay nada que deshacer.
moderate-which = ¿Qué resultado de { $mention } hay que anular?
moderate-none-on-page = Ningún resultado de esta página cuenta.
moderate-ask-void = **¿Anular este resultado?** { $game }. Para quienes jugaron, las clasificaciones quedarán como si nunca hubiera contado.
moderate-ask-reset = **¿Reiniciar las puntuaciones de { $mention } en este servidor?** Empezará de nuevo en todos los juegos. Sus victorias siguen en las clasificaciones mensuales: anúlalas u oculta a la persona.
moderate-ask-hide = **¿Ocultar a { $mention } de las clasificaciones de este servidor?** Podrá seguir jugando, y sus partidas contarán.
moderate-ask-bar = **¿Excluir a { $mention } de las partidas de este servidor hasta el { $time }?** Saldrá de sus salas. Una partida en curso sigue, salvo que uses `/end`.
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

## /end

end-none-of-yours = Aquí no hay ninguna mesa abierta que puedas cerrar. Usa `/end` en el canal de la mesa.

## Bars

moderate-replaces-bar = Sustituye a su exclusión actual, hasta el { $time }.
notice-barred = { $moderator }, de la moderación de **{ $server }**, te excluyó de sus partidas hasta el { $time }. Una partida en curso continúa, y puedes seguir jugando en otros sitios.
notice-unbarred = { $moderator }, de la moderación de **{ $server }**, levantó tu exclusión. Usa `/play` allí para buscar partida.

## Reporting a stranger's name

button-report = Denunciar nombre
report-done = Gracias. El nombre **{ $player }** se envía al dueño del bot, que puede excluir a esa persona del juego entre servidores. No se le dice quién lo denunció.
report-already = Ya denunciaste ese nombre. Gracias.
report-limit = Llegaste al límite de denuncias en 24 horas: { $limit }. Aún puedes bloquear a esta persona.
barred-across = Tras una denuncia de tu nombre, el dueño del bot te excluyó del juego entre servidores hasta el { $time }. Puedes seguir jugando dentro de un servidor.
unbarred-across = El dueño del bot levantó tu exclusión del juego entre servidores. Usa `/play` con `anywhere` para buscar partida.

## The owner's list

notice-reports = Se han denunciado nombres vistos en el juego entre servidores. Te esperan, como dueño del bot: { $count }. Toca abajo para verlos.
button-reports = Denuncias ({ $count })
reports-title = **Nombres denunciados: { $count }** · Exclusiones del juego entre servidores: { $barred }
menu-reports-bar = Excluir durante un año
menu-reports-dismiss = Descartar una denuncia
menu-reports-lift = Levantar una exclusión
reports-barred = **{ $player }** queda fuera del juego entre servidores durante un año. Puedes levantarlo abajo.
reports-dismissed = Se descartó la denuncia de **{ $player }**.
reports-lifted = Se levantó la exclusión.
report-settled = Esa denuncia ya no está abierta.
reports-owner-only = Solo el dueño del bot puede ver y resolver denuncias.

## The note about a bar

notice-barred-tournaments = Esto también te deja fuera de sus torneos.
