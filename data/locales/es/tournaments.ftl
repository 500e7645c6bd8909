## /tournament

command-tournament = Torneos que funcionan solos
command-tournament-new = Abre las inscripciones de un torneo
option-tournament-new-game = El juego
option-tournament-new-format = Cómo se hacen los emparejamientos
option-tournament-new-rounds = Rondas de un suizo; por defecto, según los participantes
option-tournament-new-minutes = Lo que dura una arena o, como mucho, una ronda
option-tournament-new-starts_in = Empieza solo tras este tiempo, como 15m, 1h30 o 2d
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
tournament-choice-knockout = Eliminatoria: solo avanza quien gana
tournament-needs-permission = Abrir un torneo requiere el permiso Gestionar eventos o Gestionar servidor, salvo que `/settings` se lo permita a todos.
tournament-unreadable-start = «{ $typed }» no es una duración. Indica en `starts_in` cuánto falta para empezar, como `15m`, `1h30` o `2 días`.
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
tournament-awaits-start = Pulsa **Unirse** para jugar. Quien organiza pulsa **Empezar**; si no, caduca { $time }.
tournament-round = Ronda { $number } de { $rounds }
tournament-round-ends = { $round }: acaba como tarde { $time }.
tournament-arena-ends = La arena acaba { $time }.
tournament-field = Participantes: { $count }
tournament-rated-among-people = Puntúa donde no juega una CPU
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
tournament-you-paused = Estás en pausa y no tendrás otra partida hasta que vuelvas. Conservas tus puntos.
tournament-you-withdrawn = Te has retirado y no tendrás otra partida. Conservas tus resultados.
tournament-you-no-show = Se te acabó el tiempo sin haber jugado, así que se te ha retirado.
tournament-you-removed = Quien organiza te ha quitado de este torneo.
tournament-game-goes-on = Tu partida actual sigue: termínala o abandónala.
tournament-withdraw-confirm = **¿Retirarte de esta eliminatoria?** No podrás volver.
tournament-resigning = Sigues en el torneo, sin puntos por esta partida.
tournament-ending-a-table = Su torneo la repartirá de nuevo. Para decidirla, pulsa allí **Gestionar**.
tournament-resigning-knockout = Con ello quedas fuera del torneo.
no-hints-in-tournaments = En un torneo no hay pistas. Tras la partida tienes el análisis.

## The organiser’s tools

menu-tournament-computer = Añadir una CPU
menu-tournament-table = Adjudicar o repetir una mesa
menu-tournament-remove = Quitar a un participante
button-tournament-cancel = Cancelar torneo
button-tournament-cancel-now = Sí, cancelarlo
button-tournament-remove-now = Sí, quitar
button-tournament-award = Adjudicar a { $player }
button-tournament-replay = Repartir de nuevo
button-tournament-start-shorter =
    { $count ->
        [one] Sí, jugar { $count } ronda
       *[other] Sí, jugar { $count } rondas
    }
tournament-started = El torneo ha empezado.
tournament-added = { $player } ya participa.
tournament-table-confirm = **{ $table }: ¿adjudicarla o repetirla?** En ambos casos, la partida se cierra sin puntuar.
tournament-awarded = La mesa es para { $player }.
tournament-replayed = La mesa se reparte de nuevo.
tournament-remove-confirm = **¿Quitar a { $player }?** Pierde la partida en curso y no podrá volver.
tournament-removed = { $player } queda fuera del torneo.
tournament-cancel-confirm = **¿Cancelar { $name }?** Sus mesas se cierran sin puntuar y no habrá podio.

## /settings, /stats and /help

settings-anyone-organises = Todos organizan torneos
stats-honours = **Torneos** · Títulos: { $titles } · Podios: { $podiums }
topic-tournaments = Torneos
help-tournaments =
    ### Torneos
    `/tournament new` abre la inscripción. Pulsa **Unirse**; quien organiza pulsa **Empezar** o fija `starts_in`. Después te llamamos a cada una de tus mesas, y **Mi partida** te lleva allí.
    - **Suizo:** en cada ronda se enfrentan puntuaciones parecidas. Puedes unirte hasta que pase la mitad de las rondas. Desempatan los puntos de tus rivales y luego las victorias.
    - **Arena:** quien está libre se empareja al momento, hasta que acaba el tiempo. Tras dos victorias seguidas, valen el doble. Únete, pausa y vuelve cuando quieras.
    - **Eliminatoria:** avanza quien gana su mesa. Un duelo empatado se repite una vez; después avanza el mejor cabeza de serie.

    Una victoria da tantos puntos como asientos tiene la mesa; un empate, 1; un descanso, 2. Si se acaba el tiempo de la ronda, gana quien va delante. Si agotas tu tiempo sin haber jugado, se te retira. Para subir al podio hay que ganar una mesa o, salvo en eliminatoria, puntuar en ella. Un descanso no basta.
    Con **Gestionar**, quien organiza añade CPU, quita participantes, adjudica o repite una mesa y cancela. `/tournament show` muestra la clasificación, también de torneos pasados.
    -# Organizar requiere Gestionar eventos o Gestionar servidor, salvo que `/settings` se lo permita a todos.
