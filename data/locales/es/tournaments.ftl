pairing-impossible-rounds = Con este número de participantes ({ $entrants }), las rondas deben ser de 1 a { $most }, no { $rounds }.
ask-leave-series = ¿Dejar la serie? Se detiene para todos, sin decidirse. Para quedarte, descarta este mensaje.
button-leave-series-now = Sí, dejarla
series-you-left = Has dejado la serie.
series-left = Ya no sigue: **{ $players }**. La serie se detiene aquí, sin decidirse.

## Opening a tournament

tournament-needs-server = Un torneo necesita un servidor que tenga el bot.
tournament-no-solitaire = Un torneo necesita un modo para dos o más personas, no un solitario.
tournament-name-too-long = Ese nombre es demasiado largo. El límite es de { $limit } caracteres.
tournament-rounds-swiss-only = Solo el suizo admite `rounds`. Una arena dura sus `minutes`, y una eliminatoria, hasta que queda una persona.
tournament-bad-rounds = `rounds` debe ir de 1 a { $most }.
tournament-bad-minutes = A este ritmo, `minutes` debe ir de 1 a { $most }.
tournament-bad-start = Elige un inicio en el futuro, dentro de { $days } días como máximo.
tournament-too-many-here = Este servidor llegó al límite de { $limit } torneos abiertos. Termina o cancela uno primero.

## Taking part

tournament-unknown = Ese torneo no existe aquí. `/tournament show` muestra los de este servidor.
tournament-over = Este torneo ya terminó.
tournament-already-started = Este torneo ya empezó.
tournament-not-started = Este torneo aún no empezó, así que no hay nada que pausar.
tournament-unavailable = Ahora no puedes unirte a este torneo.
tournament-already-in = Ya estás en este torneo.
tournament-not-in = No participas en este torneo.
tournament-no-return = Quien deja una eliminatoria no puede volver.
tournament-no-pause = En una eliminatoria no hay pausa. Solo puedes retirarte.
tournament-no-round-left = La última ronda ya ha empezado, así que no queda ninguna partida para ti.
tournament-swiss-closed = La inscripción está cerrada, porque ya se jugó la mitad de las rondas.
tournament-knockout-closed = La inscripción está cerrada: nadie puede unirse a una eliminatoria ya empezada.
tournament-full = Este torneo está lleno. El límite es de { $limit } participantes.

## Organising

tournament-organiser-only = Solo puede hacerlo quien organiza este torneo, o alguien con Gestionar eventos o Gestionar servidor.
tournament-own-game = Eso dejaría sin puntuar tu propia partida. Termínala o abandónala primero, o pídeselo a alguien con Gestionar eventos.
tournament-too-few = Faltan participantes: un torneo necesita al menos { $count }. Espera a más gente o añade CPU.
tournament-too-many-computers = Un torneo admite de 1 a { $limit } CPU en total.
tournament-no-such-entrant = Esa persona ya no está en este torneo.
tournament-table-over = Esa mesa ya no está en juego.
tournament-not-at-table = Solo puede ganar alguien que juegue en esa mesa.
tournament-replayed-enough = Esa mesa llegó al límite de { $limit } repeticiones. Deja que termine o elige quién gana.

## Why a tournament was called off

tournament-cancelled-organiser = La organización canceló este torneo.
tournament-cancelled-expired = Este torneo se canceló porque nadie lo empezó.
tournament-cancelled-too-few = Este torneo se canceló porque faltaban participantes a la hora de empezar.
tournament-cancelled-no-games = Este torneo termina sin ganador.
tournament-cancelled-channel-gone = Este torneo se canceló porque se eliminó su canal.
tournament-cancelled-bot-removed = Este torneo se canceló porque se quitó el bot del servidor.
tournament-cancelled-no-access = Este torneo se canceló porque el bot no pudo publicar sus mesas.
tournament-cancelled-damaged = Este torneo se canceló porque sus datos guardados están dañados.

## A tournament’s tables

status-held = Le toca a { $player }. El reloj empieza en un momento.
tournament-unrated-by-removal = La organización quitó a un jugador, así que esta partida no puntúa.
closed-round-over = ¡Se acabó el tiempo de la ronda! Los puntos del torneo son para quien iba delante. Ninguna puntuación cambia.
closed-awarded = La organización decidió quién gana esta partida. No puntúa.
closed-replayed = La organización mandó repetir esta partida. No puntúa.
closed-called-off = La partida terminó porque se canceló su torneo. No puntúa.
closed-not-shown = La partida terminó porque el bot no pudo publicarla. No puntúa.

## A tournament's standings, bracket and podium

sheet-column-points = Puntos
sheet-column-tie-break = Desempate
sheet-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
sheet-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
# The sum of the opponents' points.
sheet-tie-break = desempate { $count }
sheet-doubling = la próxima victoria vale doble
# Paused, withdrawn or removed.
sheet-absent = no juega
sheet-round = Ronda { $number }
sheet-quarter-finals = Cuartos
sheet-semi-finals = Semifinales
sheet-final = Final
sheet-playing = en juego
sheet-replay = se repite tras un empate
sheet-bye = { $player } pasa sin jugar
sheet-goes-on = { $player } avanza por delante de { $others }
sheet-champion = { $player } gana por delante de { $others }
sheet-champion-alone = { $player } gana sin rival
sheet-nobody-goes-on = nadie avanza
sheet-more = { $count } más
sheet-no-podium = Nadie ganó, así que el podio queda vacío.

## A series, and the score of rematches

lobby-best-of = Al mejor de { $games }
score-of-series = Partida { $game }, al mejor de { $games }: { $score }
score-of-rematches = Marcador, partida { $game }: { $score }
series-goes-on = La siguiente partida empieza en unos segundos.
series-press-to-go-on = Pulsa **Siguiente partida** para seguir.
series-won = 🏆 **¡{ $player } gana la serie!**
series-drawn = **La serie termina en empate** entre { $players }.
series-stopped = La serie se detiene aquí, sin decidirse.
series-stops-after = Ya no sigue: { $players }. Esta es la última partida de la serie.
button-next-game = Siguiente partida
button-leave-series = Dejar la serie
series-players-only = Solo pueden hacerlo quienes juegan esta serie.
series-went-on = La siguiente partida ya empezó. Abandónala y luego pulsa Dejar la serie.
series-over = Esta serie ya terminó.
series-bad-length = `best_of` debe ir de 1 a { $most }.
result-only-in-series = No hubo ninguna jugada de { $players }, así que esta victoria solo cuenta en la serie.
result-only-in-tournament = No hubo ninguna jugada de { $players }, así que esta victoria solo cuenta en el torneo.

## Who got a table

tournament-verdict-given = La victoria es para **{ $players }**.
tournament-verdict-level = Empate en cabeza, con 1 punto por persona: **{ $players }**.
tournament-verdict-higher-seed = Hay empate en cabeza, así que la victoria es para el mejor cabeza de serie, **{ $players }**.
tournament-verdict-second-draw = Es el segundo empate, así que la victoria es para el mejor cabeza de serie, **{ $players }**.
tournament-verdict-replay = La partida se repite y empieza la otra persona. Te avisaremos.
tournament-verdict-afresh = Esta mesa se reparte de nuevo. Te avisaremos.
tournament-verdict-nobody = Nadie gana esta partida.
tournament-verdict-no-show = Sin tiempo y sin ninguna jugada propia: { $players }.
tournament-verdict-out = Fuera del torneo: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = Esta vez quedas fuera del torneo. ¡Gracias por jugar!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Pulsa **Volver a jugar** para seguir.
tournament-news-come-back-there = Cuando se resuelva, puedes volver desde el mensaje del torneo.
tournament-news-podium = La moderación anuló o restauró una partida, y eso cambió tu puesto en el podio.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = Ya no estás en este torneo. La organización o la moderación pueden decirte por qué.
tournament-you-barred = La moderación te ha prohibido jugar en este servidor, así que se te ha retirado.
tournament-you-unable = Se te ha retirado porque habías dejado el servidor, tenías un aislamiento temporal o no veías el canal.

## After a void

tournament-unwon = 🏁 { $name } ha terminado, y nadie tiene el primer puesto.
tournament-voided = Partidas anuladas por la moderación, que aquí no cuentan: { $count }
sheet-voided = anulada

## /tournament

command-tournament = Torneos que funcionan solos
command-tournament-new = Abre las inscripciones de un torneo
option-tournament-new-game = El juego
option-tournament-new-format = Cómo se hacen los emparejamientos
option-tournament-new-rounds = Rondas de un suizo; por defecto, según los participantes
option-tournament-new-minutes = Lo que dura una arena o, como mucho, una ronda
option-tournament-new-starts_in = Cuándo empieza solo, como 20:00, viernes 20:00, 15/1 19:30 o 15m
option-tournament-new-pace = { option-chromeld-new-pace }
option-tournament-new-name = El nombre del torneo
option-tournament-new-computers = Cuántas CPU participan
option-tournament-new-level = { option-chromeld-new-level }
option-tournament-new-rated = Con False, sus partidas no cambian ninguna puntuación
option-tournament-new-stacking = { option-chromeld-new-stacking }
option-tournament-new-jump_in = { option-chromeld-new-jump_in }
option-tournament-new-draw_until_playable = { option-chromeld-new-draw_until_playable }
option-tournament-new-seven_zero = { option-chromeld-new-seven_zero }
option-tournament-new-free_draw = { option-chromeld-new-free_draw }
option-tournament-new-setup = ChromaWerks · { option-chromawerks-new-setup }
option-tournament-new-limit = ChromaWerks · { option-chromawerks-new-limit }
command-tournament-show = Muestra la clasificación de un torneo, también de uno pasado
option-tournament-show-event = Qué torneo; por defecto, el actual
tournament-choice-swiss = Suizo: todos juegan cada ronda
tournament-choice-arena = Arena: tantas partidas como dé tiempo
tournament-choice-knockout = Eliminatoria: quien pierde queda fuera
tournament-needs-permission = Abrir un torneo requiere el permiso Gestionar eventos o Gestionar servidor, salvo que `/settings` se lo permita a todos.
tournament-foreign-option = { $title } no tiene la opción `{ $option }`. Quítala.
tournament-none = Aún no hay ningún torneo aquí. `/tournament new` abre uno.
tournament-not-found = Aquí ningún torneo se llama «{ $typed }». Elige una de las sugerencias.
tournament-is-in = El torneo está en { $link }.
menu-tournament = Otro torneo
tournament-stage-sign-up = Inscripción
tournament-stage-running = En juego
tournament-stage-finished = Terminado
tournament-stage-cancelled = Cancelado

## The tournament’s message

tournament-format-swiss = Suizo
tournament-format-arena = Arena
tournament-format-knockout = Eliminatoria
tournament-title-swiss = Suizo de { $game }
tournament-title-arena = Arena de { $game }
tournament-title-knockout = Eliminatoria de { $game }
tournament-about-swiss = Todos juegan cada ronda, contra quienes llevan puntos parecidos.
tournament-about-arena = Una partida tras otra hasta que acabe el tiempo. Tras dos victorias seguidas, valen el doble.
tournament-about-knockout = Quien gana su mesa avanza, hasta que solo quede una persona.
tournament-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
tournament-round-cap = Como mucho { $length } por ronda
tournament-by = Organiza { $mention }
tournament-no-entrants = Aún no hay participantes.
tournament-entrants = **Participantes ({ $count }):** { $names }
tournament-starts = Pulsa **Unirse** para jugar. Empieza { $time }.
tournament-awaits-start = Pulsa **Unirse** para jugar. Si quien organiza no pulsa **Empezar**, se cancela { $time }.
tournament-round = Ronda { $number } de { $rounds }
tournament-round-ends = { $round }: acaba como tarde { $time }.
tournament-arena-ends = La arena acaba { $time }.
tournament-field = Participantes: { $count }
tournament-rated-among-people = Puntuable, salvo las partidas con CPU
tournament-past-the-arena = La arena ha terminado, así que esta partida no da puntos.
tournament-table = Mesa { $number }
tournament-more-tables = y { $count } más en Clasificación
tournament-no-tables = Ahora no se juega en ninguna mesa.
tournament-won = 🎉 { $name } ha terminado. Primer puesto: { $players }
tournament-call = ¡Empieza la partida, { $mentions }!
button-tournament-join = { button-join }
button-tournament-my-game = Mi partida
button-tournament-standings = Clasificación
button-tournament-tables = Mesas en juego
button-tournament-pause = Pausar
button-tournament-withdraw = Retirarse
button-tournament-withdraw-now = Sí, retirarme
button-tournament-return = Volver a jugar
button-tournament-manage = Gestionar

## What an entrant is told

tournament-joined = Estás dentro. Te llamaremos a tu mesa cuando empiece la siguiente ronda.
tournament-awaiting-opponent = Estás dentro. Te llamaremos a una mesa en cuanto haya rivales libres.
tournament-not-entered = No participas en este torneo.
tournament-table-coming = Tu mesa se está preparando. Te llamaremos.
tournament-bye = Te toca descansar: no juegas esta ronda y cuenta como ganada.
tournament-knocked-out = Has quedado fuera del torneo. Aún puedes mirar sus mesas.
tournament-awaiting-round = La siguiente ronda empieza cuando terminen todas las mesas. Te llamaremos.
tournament-awaiting-end = No te quedan partidas. El podio llega cuando terminen todas las mesas.
tournament-your-place = El torneo ha terminado. Tu puesto: { $place } de { $count }.
tournament-you-paused = Estás en pausa y conservas tus puntos. Pulsa **Volver a jugar** para seguir.
tournament-you-withdrawn = Te has retirado y no tendrás otra partida. Conservas tus resultados.
tournament-you-no-show = Se te acabó el tiempo sin haber jugado, así que se te ha retirado.
tournament-you-removed = Quien organiza te ha quitado de este torneo.
tournament-game-goes-on = Tu partida actual sigue: termínala o abandónala.
tournament-withdraw-confirm = **¿Retirarte de esta eliminatoria?** No podrás volver.
tournament-resigning = Sigues en el torneo, sin puntos por esta partida.
tournament-ending-a-table = Su torneo la repartirá de nuevo. Para decidirla, pulsa allí **Gestionar**.
tournament-resigning-knockout = Con ello quedas fuera del torneo.

## The organiser’s tools

menu-tournament-computer = Añadir una CPU
menu-tournament-table = Decidir o repetir una partida
menu-tournament-remove = Quitar a un participante
button-tournament-cancel = Cancelar torneo
button-tournament-cancel-now = Sí, cancelarlo
button-tournament-remove-now = Sí, quitar
button-tournament-award = Victoria para { $player }
button-tournament-replay = Repetir partida
button-tournament-start-shorter =
    { $count ->
        [one] Sí, jugar { $count } ronda
       *[other] Sí, jugar { $count } rondas
    }
tournament-started = El torneo ha empezado.
tournament-added = { $player } ya participa.
tournament-table-confirm = **{ $table }: ¿elegir quién gana o repetirla?** En ambos casos, la partida se cierra sin puntuar.
tournament-awarded = La victoria es para { $player }.
tournament-replayed = La partida empieza de nuevo.
tournament-remove-confirm = **¿Quitar a { $player }?** Pierde la partida en curso y solo podrá volver si lo permites.
tournament-removed = { $player } queda fuera del torneo.
tournament-repair-untold = Cada jugador recibe como máximo { $limit } avisos de expulsiones, readmisiones y correcciones, y alguien ya los ha recibido todos. Díselo tú.
tournament-cancel-confirm = **¿Cancelar { $name }?** Sus mesas se cierran sin puntuar y no habrá podio.

## /settings, /stats and /help

stats-honours = **Torneos** · Títulos: { $titles } · Podios: { $podiums }

## Teams

form-teams = Equipos
form-teams-hint = Elige de dos a cuatro roles para jugar por equipos, o ninguno.
form-teams-deleted = Se borraron los roles de los equipos. Elige otros, o ninguno para jugar sin equipos.
tournament-team-count = Para jugar por equipos hacen falta de { $fewest } a { $most } roles. Elige otro más, o ninguno para jugar sin equipos.
tournament-team-everyone = Todo el mundo tiene ese rol aquí, así que no puede ser un equipo. Elige otros roles.
tournament-team-unknown-role = Uno de esos roles se ha eliminado. Vuelve a elegir los equipos.
tournament-no-team-role = Se juega por equipos y no tienes ninguno de sus roles: { $typed }. Consigue uno en este servidor y vuelve a tocar **{ button-tournament-join }**.
tournament-team-deleted = Se juega por equipos y no tienes ninguno de sus roles. Estos se han eliminado y ya no admiten a nadie: { $typed }. Pide otro equipo a quien organiza.
tournament-which-team = ¿Con qué equipo juegas? Toca uno para unirte. Tras el inicio ya no podrás cambiar.
tournament-your-team = Juegas con { $team }.
tournament-teams = Equipos: { $teams }
tournament-teams-score = Para unirte necesitas el rol de un equipo. Cada equipo suma los puntos de sus { $count } mejores.
tournament-teamless = Sin equipo: { $count }. Si es tu caso, vuelve a tocar **{ button-tournament-join }** para jugar con el tuyo.
sheet-teams = Equipos
sheet-players = Jugadores
sheet-team = Equipo { $name }
sheet-teams-best = Equipos: los puntos de sus { $count } mejores
sheet-team-wins = 🏆 Equipo ganador: { $teams }
sheet-teams-level = 🏆 Estos equipos comparten la victoria: { $teams }

## The call and the check-in

button-tournament-here = Estoy aquí
call-heading = ¡Llamada a los jugadores de { $name }!
call-to-play = Inicio: { $time }. ¿Aún no te has apuntado? Pulsa **Estoy aquí** para jugar.
call-to-check-in = Inicio: { $time }. Pulsa **Estoy aquí** para jugar desde la primera ronda.
call-to-check-in-knockout = Inicio: { $time }. Pulsa **Estoy aquí** antes: en una eliminatoria no se puede entrar tarde.
call-here-count = Presentes: { $count } de { $all }
call-comes = { $minutes } min antes de empezar se pedirá confirmar la asistencia.
call-you-are-here = ¡Estás dentro! Empieza { $time } y recibirás un aviso con tu partida.
call-too-early = Tienes plaza, pero la hora ha cambiado. Vuelve a pulsar **Estoy aquí** { $time }.
tournament-you-late = No confirmaste tu asistencia, así que el torneo empezó sin ti.
tournament-too-few-here = Poca gente ha pulsado **Estoy aquí**: un torneo necesita al menos { $count }. Espera a más gente o añade CPU.
tournament-cancelled-too-few-here = Este torneo se canceló porque poca gente confirmó su asistencia.

## The role that is called

call-role-label = Rol al que avisar
call-role-hint = Recibe un aviso 15 minutos antes de empezar
call-role-everyone = El bot nunca avisa a todo el servidor. Elige un rol para quienes quieran jugar.
call-role-gone = Ese rol se ha eliminado. Elige otro.
call-role-in-thread = En un hilo no se puede avisar a un rol, porque añadiría a todos sus miembros. Abre el torneo en un canal.
call-role-not-yours = No puedes mencionar ese rol en el canal del torneo, así que el bot tampoco lo hará por ti. Elige un rol que cualquiera pueda mencionar.
call-role-locked = El bot no puede mencionar ese rol. En los ajustes del rol, permite que cualquiera lo mencione.
call-role-missed = No se avisó al rol, pero el torneo sigue adelante. Puedes cambiarlo en **Gestionar**.
call-role-not-organisers = Quien organiza este torneo no puede mencionar ese rol, así que el bot no lo avisará. Elige un rol que cualquiera pueda mencionar.

## Reminders of every game night

button-night-remind = Recuérdamelo
button-night-stop-reminders = Dejar de recordar
night-reminders-on = Recibirás un MD 15 minutos antes de cada una de estas noches de juego, salvo que se te avise en el canal. Permite los MD de este servidor.
night-reminders-off = Ya no recibirás recordatorios de esta noche de juego.
night-reminder = { $name } · Inicio: { $time }. Para jugar, pulsa **Unirse** en { $link }.
night-reminders-over = Este torneo ya no se repite, así que no hay nada que recordar.
night-reminders-full = Esta noche de juego ha llegado al límite de { $limit } recordatorios. Apúntate para recibir el aviso o pide un rol a quien organiza.

## The organiser's forms

button-tournament-edit = Editar
button-tournament-more = Más ajustes
edit-title-main = Editar el torneo
edit-title-more = { button-tournament-more }
edit-name = Nombre
edit-start = Hora de inicio
edit-round = Inicio de la próxima ronda
edit-time-hint = Por ejemplo 20:00, viernes 19:30 o 45m.
edit-time-hint-optional = { edit-time-hint } Déjalo vacío para empezarlo tú.
edit-rounds = Rondas
edit-rounds-hint = Déjalo vacío para ajustarlo al número de jugadores.
edit-pace = Ritmo
edit-arena-minutes = Duración, en minutos
edit-round-minutes = Límite de una ronda, en minutos
edit-minutes-hint = Déjalo vacío para ajustarlo al ritmo.
edit-rules = Reglas
edit-rules-casual = Amistosa: no cambia la puntuación
tournament-settings-tip = Aún puedes cambiar sus ajustes, aquí o en **{ button-tournament-manage }**. Nadie tendrá que volver a unirse.
tournament-saved = Tus cambios están guardados.
tournament-unchanged = No has cambiado nada, así que todo sigue igual.
tournament-moved-told = Los jugadores reciben un aviso con la nueva hora.
tournament-moved-untold = La hora ha cambiado más de { $limit } veces, así que ya no hay avisos. Díselo tú a los jugadores.
tournament-moved-rushed = Queda muy poco tiempo para confirmar la asistencia, así que juegan todos los apuntados.
tournament-news-moved = La hora ha cambiado. Nuevo inicio: { $time }.
tournament-news-moved-untimed = Ya no hay hora de inicio. Empezará cuando lo diga quien organiza.
tournament-too-late-to-edit = El torneo ha avanzado desde que abriste el formulario y uno de esos ajustes ya no se puede cambiar. Las reglas se fijan al empezar; la hora, el ritmo y la duración se pueden cambiar en un descanso.
tournament-nothing-to-set = No hay nada más que ajustar mientras dure este torneo.
tournament-needs-time = Hace falta una hora, como `20:00` o `45m`.
tournament-not-a-number = «{ $typed }» no es un número entero. Escribe solo cifras para las rondas y los minutos.
tournament-rounds-now = Con estos jugadores y las rondas ya jugadas, puede tener de { $fewest } a { $most } rondas.
tournament-rules-clash = «{ $one }» y «{ $other }» no van juntos. Elige uno.

## The break between rounds

edit-break = Descanso entre rondas
edit-break-hint = Con días, cada ronda empieza a la misma hora que la anterior.
tournament-no-break = Sin descanso
tournament-break = Descanso: { $length }
tournament-round-every =
    { $count ->
        [one] Una ronda al día
        [7] Una ronda por semana
       *[other] Una ronda cada { $count } días
    }
tournament-round-begins = { $round }: empieza { $time }.
tournament-awaiting-break = La siguiente ronda empieza tras un descanso, cuando terminen todas las mesas. Te llamaremos.
tournament-break-ping = Te llamaremos.
button-tournament-next-round = Empezar ronda
tournament-round-starting = Empieza la próxima ronda.
tournament-round-called = Tras un descanso tan largo puede que los jugadores no estén, así que antes reciben un aviso. La ronda empieza { $time }.
tournament-news-round-soon = ¡A prepararse para la próxima ronda! Inicio: { $time }.
tournament-not-in-break = Ese descanso ya ha terminado.
tournament-bad-break = Solo un suizo o una eliminatoria tienen descansos, de hasta { $days } días.

## Readmitting

button-tournament-readmit = Readmitir
menu-tournament-readmit = Elige un jugador
tournament-readmit-about = **¿Quién debe volver?** Conserva los puntos que tenía.
tournament-readmitted = { $player } vuelve al torneo.
tournament-readmitted-beaten = { $player } vuelve a la clasificación, pero perdió la partida de esta ronda. Para que pase, corrige ese resultado.
tournament-readmitted-too-late = { $player } vuelve a la clasificación, pero no jugará más: la eliminatoria ya ha avanzado.
tournament-news-readmitted = Quien organiza ha anulado tu expulsión. ¡Qué bien tenerte de vuelta!
tournament-nobody-removed = No queda nadie a quien readmitir.
tournament-not-removed = Ese jugador ya no está entre los expulsados.
tournament-readmit-gone = Ese jugador ha dejado el servidor.
tournament-members-unknown = Discord no ha dicho quién está en el servidor. Inténtalo de nuevo en un momento.
tournament-readmitted-away = { $player } vuelve a la clasificación. Estaba en pausa o se había retirado, así que decidirá si sigue jugando.

## Correcting a result

button-tournament-correct = Corregir resultado
button-tournament-correct-now = Sí, corregirlo
menu-tournament-result = Elige un resultado
menu-tournament-winner = Elige quién gana
tournament-result-about = **¿Qué resultado está mal?** Puedes corregirlo hasta el próximo emparejamiento.
tournament-result-win = { $player } gana a { $others }
tournament-result-draw = Empate: { $players }
tournament-result-none = Sin ganador
tournament-winner-question = **¿Quién debía ganar?** Ahora dice: { $result }
tournament-winner-or-draw = Para un empate, elige a todos los empatados.
tournament-correct-confirm = **¿{ $result }?** Todos verán la corrección y sus jugadores recibirán un aviso. No cambia ninguna puntuación.
tournament-corrected = Corregido. { $result }
tournament-corrected-note = Corregido por quien organiza: { $result }
tournament-corrected-earlier = Correcciones anteriores: { $count }
tournament-news-corrected = Quien organiza ha corregido el resultado de tu partida. No cambia ninguna puntuación.
tournament-news-podium-corrected = Quien organiza ha corregido un resultado y eso ha cambiado tu puesto en el podio.
tournament-result-stands = Es tarde para corregirlo: un resultado queda firme con el siguiente emparejamiento, o un día después de acabar el torneo.
tournament-same-result = Ese ya es el resultado.
tournament-needs-a-winner = En una eliminatoria no hay empates. Elige quién pasa.
tournament-readmit-first = Ese jugador fue expulsado. Toca antes **{ button-tournament-readmit }**.
tournament-own-result = No puedes corregir tu propia partida a tu favor. Pídeselo a alguien con Gestionar eventos.
tournament-result-break-tip = La siguiente ronda se empareja en cuanto termina la última mesa. Para tener más tiempo, pon un descanso en **{ button-tournament-more }**.

## Game nights

option-tournament-new-repeat = Repetirlo como noche de juego, a la hora de starts_in
night-every-never = No se repite
night-every-daily = Cada día
night-every-weekly = Cada semana
night-every-monthly = Cada mes, en la misma fecha
night-field = Repetir
night-field-hint = Cada inscripción se abre sola. Hace falta una hora de inicio.
night-repeats-daily = 🔁 Se repite cada día
night-repeats-weekly = 🔁 Se repite cada semana
night-repeats-monthly = 🔁 Se repite cada mes
night-schedule-daily = 🔁 Cada día a las { $time } ({ $zone })
night-schedule-weekly = 🔁 Cada { $weekday } a las { $time } ({ $zone })
night-schedule-monthly = 🔁 El día { $day } de cada mes a las { $time } ({ $zone })
night-next = La próxima noche es el { $time }.
night-how-to-edit = Para cambiar el nombre, la hora o las reglas, toca **Gestionar** en el mensaje de una noche.
night-how-to-edit-resting = Para cambiar el nombre, la hora o las reglas, reactívala y toca **Gestionar** en la nueva inscripción.
night-which = Toca una noche de juego para gestionarla.
button-night-manage = Noche de juego
button-night-skip = Saltar una vez
button-night-skip-now = Sí, saltarla
button-night-stop = Dejar de repetir
button-night-stop-now = Sí, terminarla
button-night-wake = Reactivar
button-night-here = Traer aquí
button-night-zone = Usar { $zone }
night-skip-confirm = **¿Saltar la noche del { $time }?** Se avisará a quien se haya inscrito. Las siguientes no cambian.
night-stop-confirm = **¿Terminar { $name } para siempre?** Una noche ya abierta se jugará y será la última.
night-cancel-hint = Las siguientes noches siguen en pie. Puedes terminarlas en **Noche de juego**.
button-night-move = Mover todas las noches
night-only-this-one = Solo se ha movido esta noche. Las siguientes mantienen su hora.
night-skipped = Esa noche se salta.
night-is-stopped = Esta noche de juego ya no se repetirá.
night-changed = Guardado para todas las noches cuya inscripción aún no se ha abierto.
night-woken = ¡Vuelve la noche de juego!
night-moved-here = La noche de juego está ahora en este canal.
night-rests-empty = Esta noche de juego descansa tras demasiadas noches vacías seguidas ({ $count }). Toca **Reactivar** para abrir la próxima inscripción.
night-rests-channel-gone = Esta noche de juego descansa porque se eliminó su canal. Sus ajustes se conservan: usa `/tournament show` en otro canal y toca **Traer aquí**.
night-rests-no-access = Esta noche de juego descansa porque el bot no puede ver su canal o escribir en él. Seguirá en cuanto pueda. O usa `/tournament show` en otro canal y toca **Traer aquí**.
night-rests-wrong-channel = Esta noche de juego descansa porque `/settings` ya no permite partidas en su canal. Usa `/tournament show` en uno permitido y toca **Traer aquí**.
night-rests-barred = Esta noche de juego descansa mientras quien la organiza no pueda llevarla. Alguien con Gestionar eventos puede tocar **Reactivar** para hacerse cargo.
night-rests-busy = Esta noche de juego espera porque las anteriores siguen en juego. La próxima inscripción se abrirá cuando termine una.
night-rests-bot-removed = Esta noche de juego descansa porque quitaron el bot de su servidor. Cuando vuelva, toca **Reactivar**.
night-rests-damaged = Los ajustes guardados de esta noche de juego están dañados. Termínala y abre otra con `/tournament new`.
night-needs-time = Para repetirse, un torneo necesita una hora de inicio. Indica una, como `viernes 20:00`, en `starts_in` o en su formulario.
night-too-many-here = Este servidor ha llegado a su límite de noches de juego ({ $limit }), contando las que descansan. Termina una antes: `/tournament show` las encuentra.
night-stopped = Esta noche de juego ha terminado. Abre otra con `/tournament new`.
night-not-next = Esa ya no es la próxima noche, así que no se cambió nada. `/tournament show` muestra lo último.
tournament-cancelled-skipped = Quien organiza se salta esta noche. ¡Nos vemos en la próxima!
tournament-cancelled-missed = Lo sentimos, esta noche se salta porque el bot estaba desconectado a la hora de empezar.
tournament-cancelled-restored = Esta noche ya terminó. El bot se restauró desde una copia anterior, así que no tiene sus resultados.
tournament-news-team-gone = Se eliminó el rol de un equipo, así que las próximas noches irán sin ese equipo, o sin equipos si solo queda uno. Puedes elegirlos de nuevo en **{ button-tournament-more }**.

## Seasons

season-hidden-player = Perfil oculto
button-season = Temporada
season-name = Temporada { $number }
season-progress = noche { $nights } de { $length }
season-final = tabla final
season-nights =
    { $count ->
        [one] { $count } noche
       *[other] { $count } noches
    }
column-nights = Noches
season-empty = Aún nadie tiene puntos esta temporada.
season-scoring = Cada noche da 10, 7, 5 y 3 puntos a los cuatro primeros, y 1 por jugar.
season-stopped = Esta noche de juegos ya no se repite, así que la temporada queda sin terminar.
season-over = 🎉 ¡La temporada { $number } ha terminado!
season-won =
    { $count ->
        [one] 🏆 { $players } gana la temporada con { $points }.
       *[other] 🏆 { $players } comparten el título con { $points }.
    }
season-unwon = Ya no cuenta ningún resultado, así que nadie gana esta temporada.
season-length-label = Noches por temporada
season-length-hint = Tras estas noches se corona a quien gane la temporada.
season-length-unreadable = Una temporada dura de 1 a { $limit } noches. Escribe un número entero.
season-length-passed = Esta temporada ya llegó a esa duración. Escribe { $least } para que acabe con la próxima noche, o más.

## Questions about a start

start-which = «{ $typed }» se puede leer de varias formas. Toca el inicio que quieres.
start-which-hour = «{ $typed }» indica un día, pero no la hora. Toca una o escribe la tuya.
start-unreadable = El bot no entiende «{ $typed }» como inicio. Prueba con `20:00`, `viernes 20:00`, `15/1 19:30` o `en 2 horas`.
start-unknown-zone = La hora se entiende, pero «{ $typed }» no es una zona horaria conocida. Quítalo o prueba con una gran ciudad o `UTC+2`.
start-past = «{ $typed }» ya pasó. Elige un inicio en el futuro.
start-too-far = «{ $typed }» queda demasiado lejos. Elige un inicio en los próximos { $days } días.
start-no-such-time = La hora de «{ $typed }» no existe. El día va de 00:00 a 23:59.
start-no-such-day = La fecha de «{ $typed }» no existe en el calendario.
start-wrong-weekday = En «{ $typed }», la fecha cae en otro día de la semana.
start-skipped = «{ $typed }» no existe: esa noche se adelantan los relojes.
start-zone-needed = ¿En qué zona horaria está este servidor? Elígela abajo o escribe una ciudad.
start-zone-for-server = El bot solo lo pregunta una vez y la guarda como zona del servidor.
start-zone-moves-post = La publicación diaria del servidor también la seguirá.
start-zone-for-one = Solo vale para este torneo. Alguien con Gestionar servidor puede fijarla en `/settings`.
start-rest-kept = Todo lo demás que indicaste se conserva.
start-in-zone = Zona horaria: { $zone }.
start-in = En { $length }
start-question-expired = Esa pregunta tiene más de un día y el bot ya no guarda lo que indicaste. Vuelve a escribirlo.
start-opened = La inscripción está abierta en { $link }.
start-form-title = ¿Cuándo empieza?
start-form-time = Inicio
start-form-hint = Como 20:00, viernes 20:00, 15/1 19:30 o en 2 horas.
button-start-retype = Escribir otra hora
button-start-time-of-day = Una hora del día
button-start-zone = Escribir una ciudad

## Words in a typed start

typed-time-today = hoy
typed-time-tonight = esta noche
typed-time-tomorrow = mañana
typed-time-overmorrow = pasado mañana
typed-time-yesterday = ayer
typed-time-this = este, esta
typed-time-next = próximo, que viene
typed-time-next-week = próxima semana, semana que viene
typed-time-at = a las, a la, las, a
typed-time-hour = horas, hora, hs, hrs
typed-time-minute = min, minutos
typed-time-morning = la mañana, madrugada
typed-time-afternoon = tarde
typed-time-evening = noche
typed-time-night = trasnoche
typed-time-noon = mediodía
typed-time-midnight = medianoche
typed-time-fractions = y media 30, y cuarto 15, menos cuarto -15
typed-time-the = el, día
typed-time-nth = ro
typed-time-fillers = de, del, la, por, al, en, y
