## Reporting a stranger's name

button-report = Denunciar nombre
report-done = Gracias. El nombre **{ $player }** se envía al dueño del bot, que puede excluir a esa persona del juego entre servidores. No se le dice quién lo denunció.
report-already = Ya denunciaste ese nombre. Gracias.
report-limit = Llegaste al límite de denuncias en 24 horas: { $limit }. Aún puedes bloquear a esta persona.
barred-across = Tras una denuncia de tu nombre, el dueño del bot te excluyó del juego entre servidores hasta el { $time }. Puedes seguir jugando dentro de un servidor.
unbarred-across = El dueño del bot levantó tu exclusión del juego entre servidores. Usa /play con `anywhere` para buscar partida.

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
