# Spanish (neutral, tú): a model-made translation of en/choices.ftl.
language-name = Español
switch-on = { $setting }: sí
switch-off = { $setting }: no
button-unknown = Ese botón ya no funciona. Repite su comando para obtener uno nuevo.
command-outdated = Ese comando cambió. Espera un momento y vuelve a escribirlo.
button-previous = Anterior
button-next = Siguiente
button-back = Volver

## Trouble

too-fast = Superaste el límite de { $limit } pulsaciones por segundo. Espera un momento.
still-working = Tu última solicitud sigue en curso. Espera primero la respuesta.
restarting = El bot se está reiniciando. Tus partidas están a salvo: vuelve a intentarlo en un momento.
store-unavailable = La base de datos no responde, así que eso no se guardó. Tu partida está a salvo: vuelve a intentarlo en un momento.
discord-failed = Discord no aceptó la respuesta. Si hiciste una jugada, está guardada: mira /table o /hand.
unexpected-error = Algo falló de nuestro lado y quedó registrado. Tu partida está a salvo: mira /table o /hand.
