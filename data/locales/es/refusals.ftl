# Spanish (neutral, tú): a model-made translation of en/refusals.ftl.

## Finding a table

no-table = No estás en ninguna mesa aquí. Pulsa Unirse en una sala, o abre una con /chromeld new o /chromawerks new.
no-games = No tienes partidas abiertas. Abre una con /chromeld new o /chromawerks new. /play busca rival.
tables-elsewhere = No estás en ninguna mesa de este canal. /games muestra dónde estás jugando.
which-table = Podría ser cualquiera de { $count } mesas. Usa los botones o el canal de la mesa: las verás en /games.
other-game-here = Tu partida aquí es de { $title }. Sus jugadas están en /{ $game }.
table-unknown = Esa mesa no existe aquí. /games muestra tus partidas abiertas.
button-unknown = Ese botón ya no funciona. Repite su comando para obtener uno nuevo.
command-outdated = Ese comando cambió. Espera un momento y vuelve a escribirlo.

## Opening and joining

wrong-channel = En este servidor solo se juega en estos canales: { $channels }
bot-lacks = No se puede abrir una mesa en este canal. Al bot le faltan estos permisos: { $permissions }.
bot-not-in-server = Este servidor tiene los comandos, pero no el bot, y las mesas lo necesitan. Alguien con Gestionar servidor puede añadirlo aquí: { $link }
bot-not-in-thread = El bot no está en el hilo privado { $thread }. Para añadirlo, menciona allí a { $mention } en un mensaje, o pídeselo a un moderador. Luego vuelve a intentarlo.
locked-thread = Este hilo está bloqueado, así que el bot no puede mantener una mesa al día aquí. Desbloquéalo o usa otro canal.
challenge-yourself = No puedes jugar contra ti. Prueba /chromawerks solo.
challenge-bot = Ese bot no juega. Para enfrentarte a la CPU, elige un nivel.
challenge-or-computer = Elige rival o un nivel de CPU, pero no las dos cosas.
seated-in-this-channel = Ya estás en una mesa de este canal. Tráela con /table, abandónala con /resign o usa otro canal.
too-many-tables = Llegaste al límite de { $limit } mesas abiertas. Termina o abandona una primero: las verás en /games.
too-many-tables-here = Este servidor llegó al límite de { $limit } mesas abiertas. Vuelve a intentarlo cuando termine alguna.
already-joined = Ya estás en esta sala. Pulsa Empezar cuando no falte nadie.
already-started = Esta partida ya empezó. Abre otra con /chromeld new o /chromawerks new, o abandónala con /resign.
table-full = Esta mesa está llena. Abre otra con /chromeld new o /chromawerks new.
not-in-lobby = No estás en esta sala. Pulsa Unirse primero.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Solo quien organiza esta sala puede hacer eso.
lobby-changed = La sala cambió justo antes de que pulsaras. Revísala de nuevo.
too-few-players = Este juego necesita { $count } jugadores. Espera a que alguien se una o pulsa Añadir CPU.
no-rematch = Esta mesa no tiene revancha. Abre una nueva.
rematch-players-only = La revancha es para quienes jugaron esta partida. Abre tu propia mesa con /{ $game } new.

## Playing

not-started = Esta partida aún no ha empezado. Pulsa Empezar en la sala.
no-seat = No participas en esta partida. Abre una mesa con /{ $game } new o pulsa Unirse en una sala.
stale-move = Otra jugada llegó antes, así que esa no se hizo. Ahora le toca a { $player }.
table-paused = Esta mesa está en pausa porque el bot no puede escribir en su canal. Pide al equipo de moderación que revise /settings allí.
chromeld-two-colors = Indicaste dos colores distintos. Elige solo uno.
chromeld-unknown-color = “{ $typed }” no es un color del juego. Elige rojo, verde, azul o amarillo.
chromeld-which-card = ¿Qué carta quieres jugar: { $choices }? Escríbela con su color.
chromeld-no-such-rank = No tienes ningún { $rank } de ningún color. Elige una carta de tu mano.
chromeld-unknown-player = “{ $typed }” no identifica a una sola persona de esta mesa. Elige a alguien de la lista.
no-hints-when-rated = No hay pistas en las partidas puntuables. Para usarlas, juega contra la CPU o en solitario.
no-hints-in-draft = Las pistas empiezan cuando termina el draft.
no-review = Solo las partidas terminadas con rival tienen análisis.
game-not-finished = Solo se pueden repasar o exportar las partidas terminadas.
daily-is-private = Ese reto sigue en juego, así que por ahora solo puede verlo quien lo jugó.
profile-private = Esa persona mantiene sus resultados en privado.

## Moderating

needs-manage-server = Los ajustes requieren el permiso Gestionar servidor.
moderators-only = Para cerrar una mesa hace falta el permiso Gestionar mensajes o Gestionar servidor. Para abandonar la tuya, usa /resign.
nothing-to-end = Este servidor no tiene mesas abiertas.

## Trouble

too-fast = Superaste el límite de { $limit } pulsaciones por segundo. Espera un momento.
still-working = Tu última solicitud sigue en curso. Espera primero la respuesta.
restarting = El bot se está reiniciando. Tus partidas están a salvo: vuelve a intentarlo en un momento.
store-unavailable = La base de datos no responde, así que eso no se guardó. Tu partida está a salvo: vuelve a intentarlo en un momento.
discord-failed = Discord no aceptó la respuesta. Si hiciste una jugada, está guardada: mira /table o /hand.
unexpected-error = Algo falló de nuestro lado y quedó registrado. Tu partida está a salvo: mira /table o /hand.
