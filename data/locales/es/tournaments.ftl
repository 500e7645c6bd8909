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
tournament-cancel-confirm = **¿Cancelar { $name }?** Sus mesas se cierran sin puntuar y no habrá podio.

## /settings, /stats and /help

stats-honours = **Torneos** · Títulos: { $titles } · Podios: { $podiums }
