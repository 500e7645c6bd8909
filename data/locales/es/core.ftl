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

too-fast = ¡Más despacio! El límite es de { $limit } pulsaciones por segundo. Espera un momento.
still-working = ¡Un momento! El bot sigue con lo último que pediste.
restarting = El bot se está reiniciando. Tus partidas están a salvo: vuelve a intentarlo en un momento.
store-unavailable = La base de datos no responde, así que eso no se guardó. Tu partida está a salvo: vuelve a intentarlo en un momento.
discord-failed = Discord tuvo un fallo. Si hiciste una jugada, está guardada: mira `/table` o `/hand`.
unexpected-error = Lo sentimos, algo falló de nuestro lado. Tu partida está a salvo: mira `/table` o `/hand`.

## Forms

button-open-form = Abrir el formulario
form-was-slow = Perdona, el formulario tardó demasiado en abrirse. Toca para intentarlo de nuevo.
