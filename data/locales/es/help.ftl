command-help = Aprende a jugar en un minuto
option-help-topic = El tema que quieres leer
topic-finding = Encontrar partida
help-finding =
    ### Encontrar partida
    - `/play` te sienta en una sala abierta, o en la cola hasta que llegue alguien. Tras un minuto ofrece la CPU.
    - Cualquiera en el canal puede tocar **Unirse** en tu búsqueda, y también te ofrece partidas a otros ritmos.
    - Con `anywhere`, juegas en una mesa privada con gente de cualquier servidor y de puntuación parecida. Solo ven tu nombre visible, y `/block` funciona allí. `/leaderboard` en un MD clasifica esas partidas.
    - Los **Avisos**, en `/preferences`, envían un MD cuando alguien de ese servidor busca partida.
    - Desafía a alguien con `opponent` o desde **Aplicaciones › Desafiar** en su menú. Se le guarda el asiento.
    - Tu segunda partida en un canal se abre en un hilo. `/table` muestra las mesas para mirar.
topic-tournaments = Torneos
help-tournaments =
    ### Torneos
    `/tournament new` abre la inscripción. Pulsa **Unirse**; quien organiza pulsa **Empezar** o fija `starts_in`, como `viernes 20:00` o `15m`. Después te llamamos a cada una de tus mesas, y **Mi partida** te lleva allí.
    - **Suizo:** en cada ronda juegas con gente de puntos parecidos. Puedes unirte hasta que pase la mitad de las rondas. Desempatan los puntos de tus rivales y luego las victorias. Ahí, un descanso cuenta como un rival con tus mismos puntos. Ningún duelo se repite.
    - **Arena:** juega una partida tras otra hasta que acaba el tiempo. Tras dos victorias seguidas, valen el doble. Únete, pausa y vuelve cuando quieras. Las partidas que siguen en curso al final no dan puntos, y desempatan las victorias. Una arena puede enfrentar de 2 a 4 roles. Cada equipo suma los puntos de sus cinco mejores.
    - **Eliminatoria:** avanza quien gana su mesa. Un duelo empatado se repite una vez; después avanza el mejor cabeza de serie. El orden va por puntuación, y los descansos son para los mejores.

    Una victoria da tantos puntos como asientos tiene la mesa; un empate, 1; un descanso, 2. Si se acaba el tiempo de la ronda, gana quien va delante. Si agotas tu tiempo sin haber jugado, se te retira. Para subir al podio hay que ganar una mesa o, salvo en eliminatoria, puntuar en ella. Un descanso no basta.
    En ChromaWerks hay dos por mesa, y en Chromeld suele haber tres o cuatro. Una mesa borrada o terminada por la moderación se repite. Las partidas puntúan como siempre.
    Con **Gestionar**, quien organiza cambia ajustes, pone descansos entre rondas, añade CPU, quita o readmite, decide o repite una mesa, corrige un resultado hasta el siguiente emparejamiento y cancela. `/tournament show` muestra la clasificación, también de torneos pasados.
    -# Organizar requiere Gestionar eventos o Gestionar servidor, salvo que `/settings` se lo permita a todos.
topic-venues = MD y chats de grupo
help-venues =
    ### MD y chats de grupo
    - En el MD del bot, `/chromeld new` y `/chromawerks new` te enfrentan a la CPU, en un solo mensaje. Los solitarios y el reto diario también funcionan allí.
help-user-install =
    - [Añade la app a tu cuenta](<{ $link }>) para jugar con amigos en cualquier MD, grupo o servidor. Les basta con pulsar **Unirse**. Son partidas amistosas.
    - Allí solo tú ves tu mano, y la mesa se actualiza durante 14 minutos tras cada pulsación. Cualquier botón la renueva.
    - Si deja de actualizarse, no pierdes el turno: el reloj espera a la siguiente pulsación. Tras una semana sin ninguna, la mesa se cierra.

## /help: each page has at most 2,000 characters.

# Spanish (neutral, tú): a model-made translation of en/help.ftl.
menu-help = Otro tema
topic-start = Primeros pasos
topic-chromeld = Cómo jugar a Chromeld
topic-house-rules = Reglas caseras de Chromeld
topic-chromawerks = Cómo jugar a ChromaWerks
topic-variants = Draft, solitarios y reto diario
topic-tables = Tiempos, puntuaciones y comandos
topic-fair-play = Juego limpio y clasificaciones
button-lesson = Partida guiada
help-start =
    ### Te damos la bienvenida a Chromatable
    - **Chromeld**, de BoardGame Battles: combina colores y quédate sin cartas. De 2 a 4 jugadores. `/chromeld new`
    - **ChromaWerks**, de GJJ Games: gira y desliza cartas hasta que tu máquina arranque. En duelo o en solitario. `/chromawerks new`

    Con `/menu` empiezas una partida en dos toques, contra la CPU o con amigos. Cualquier MD que envíes al bot también trae el menú. `/play` te busca rival.
help-chromeld =
    ### Chromeld
    Quédate sin cartas antes que nadie. Empiezas con siete.
    - En tu turno, juega una carta que coincida con el **color**, o con el **número o símbolo** de la carta superior.
    - El **Comodín** y el **Comodín +4** van sobre cualquier carta, y tú eliges el color.
    - ¿No puedes jugar? Pulsa **Robar** para llevarte una carta. Si sirve, juégala en el acto o pasa.
    - El **Salto** deja sin turno a quien sigue. El **Giro** cambia el sentido del juego; entre dos, vale como un Salto. Con el **+2** y el **Comodín +4**, quien sigue roba y pierde el turno.

    Tu mano te llega por MD o con **Mi mano**. Toca una carta para jugarla.
    {""}**Pista** sugiere una carta en una partida no puntuable. Al acabar, **Análisis** te muestra en privado dónde pudo ir mejor.
    -# Consejo: conserva varios colores y guarda un Comodín +4 para quien esté a punto de ganar.
    -# Chromeld es un juego de BoardGame Battles.
help-house-rules =
    ### Reglas caseras de Chromeld
    Elige las que quieras en la sala o en `/chromeld new`.
    - **Acumulación:** responde a un +2 o a un Comodín +4 con otro que coincida, y quien sigue deberá el total. Si lo prefieres, siempre puedes robar el acumulado.
    - **Intercepción:** si alguien juega una carta de número y tienes otra idéntica, juégala fuera de turno. El juego sigue a partir de ti.
    - **Robar hasta poder jugar:** robas hasta que una carta sirva; luego la juegas o te la quedas.
    - **Siete-cero:** con un 7 intercambias tu mano con quien elijas. Con un 0, cada mano pasa a la siguiente persona.
    - **Robo libre:** puedes robar aunque tengas jugada. Después solo podrás jugar la carta robada.
help-chromawerks =
    ### ChromaWerks
    Donde se tocan cuatro cartas, sus esquinas forman un **bloque**. Ganas si cada uno de los cuatro bloques de tu tablero es de un solo color. Las piezas rotas no completan nada.
    En tu turno, toca una carta y elige una acción:
    - **Voltear** la carta, en horizontal o en vertical.
    - **Girar** la carta 180°.
    - **Deslizar** la carta por su fila o columna; las cartas intermedias cierran el hueco.
    - **Intercambiar** la carta por una de tu rival. Las cartas de un bloque completo están **protegidas** contra intercambios, y un intercambio no se puede deshacer de inmediato.

    Si se agotan todas las acciones, gana quien tenga más bloques.
    -# ChromaWerks es un juego de GJJ Games. Nuestras cartas son distintas de las del juego impreso.
help-variants =
    ### Más formas de jugar a ChromaWerks
    - **Draft:** los dos tableros empiezan vacíos. Por turnos, se coloca la carta robada en cualquiera de ellos; después empieza el duelo. Elígelo en la sala.
    - **Solo 1 (Mazo):** completa un tablero de 3x3. Cada intercambio trae la carta del fondo del mazo. Ganas un punto por cada carta que quede en él. `/chromawerks solo`
    - **Solo 2 (Grande):** un tablero de 4x4 con nueve bloques y sin intercambios. Al parar, ganas un punto por bloque. En ambos solitarios, los empates los gana quien use menos acciones.
    - **Reto diario:** el mismo tablero para todo el mundo, sin intercambios; cambia a medianoche UTC. Cuenta tu primer intento. `/chromawerks daily`

    Con el menú **{ menu-preview }** ves una acción antes de hacerla. **Pista** funciona en solitario o contra la CPU, y deja el solitario fuera de las clasificaciones. En un duelo también avisa de las amenazas. Después, **Análisis** muestra dónde había una acción mejor y te deja buscarla primero.
help-tables =
    ### En la mesa
    - Un turno dura 30 segundos, 2 minutos, 1 hora o 24 horas, según el ritmo de la mesa. Si se te acaba el tiempo, el bot juega por ti; si no vuelves, pierdes tu asiento.
    - Las partidas entre personas son puntuables. Las partidas con CPU solo cuentan en `/stats`.
    - `/hand` muestra tu mano o tu panel, `/table` trae de vuelta la mesa, `/games` muestra tus partidas y con `/resign` abandonas una.
    - Una mano o un panel privado se actualiza durante 14 minutos desde tu último toque; después, su botón lo recupera. **Revancha** invita a los demás a jugar otra vez.
    - `best_of` en `new` crea una serie: cada partida sigue a la anterior, con el marcador a la vista.
    - `/leaderboard`, `/stats` y `/history` muestran cómo te va.
    - `/preferences` ajusta el modo de texto, el alto contraste, los MD, el robo automático y tu idioma. `/privacy` exporta o borra tus datos.
    - En modo de texto, el panel de ChromaWerks dice qué cambió y cómo va cada bloque. **Tablero completo** lee todas las cartas.
    - `/settings` requiere Gestionar servidor; `/end` y `/status`, ese permiso o Gestionar mensajes.
help-fair-play =
    ### Juego limpio y clasificaciones
    - Una partida entre personas es puntuable, salvo que su anfitrión la haga amistosa o el duelo tenga menos de 10 acciones por persona. Las partidas con una CPU, o con amigos fuera de los servidores del bot, son amistosas.
    - Quien se va antes de su primera jugada queda fuera de la puntuación. Desde la tercera vez en un día, le cuesta una derrota. Si quedan menos de dos personas, la partida no cuenta para nadie.
    - Entre las mismas personas, solo dos abandonos rápidos al día dan puntos a quien gana. Una partida que llega a su fin cuenta, salvo que todos dejaran pasar sus dos últimos turnos.
    - Tu puntuación figura como «nueva» hasta que juegues 10 partidas puntuables contra al menos tres personas. Cada servidor tiene sus puntuaciones, y las partidas entre servidores comparten otra.
    - En la clasificación del mes solo puntúan tus tres primeras victorias contra el mismo rival. Desempata el número de personas vencidas y luego el total de victorias. Quienes siguen igualados comparten puesto.
    - Si borras tus datos en la semana siguiente a una partida puntuable, o a irte de una sin jugar, juegas amistosas una semana. Borrarlos no da otro intento en el reto diario.
    - `/leaderboard` abre meses y días pasados con `when` y publica la clasificación con `share`. Un reto resuelto tiene un botón para compartirlo.
    - `/block` mantiene a alguien fuera de tus salas y desafíos, sin avisarle. Contra alguien de otro servidor, **Bloquear** también te deja denunciar su nombre al dueño del bot.
    - Con `/moderate`, la moderación anula un resultado, reinicia una puntuación y oculta o veta a alguien. Una partida anulada no cuenta para nada. `/settings` elige un canal de anuncios y un rol de campeón.

## The guided games

guided-learner = Aprendiz
guided-title = **Partida guiada** · paso { $number } de { $last }
guided-won = 🏆 **¡Ganaste!**
guided-other-move = Eso está permitido, pero en este paso hay una jugada mejor. Prueba la que está en negrita.
guided-chromeld-1 = La carta superior es roja, así que sirve cualquier carta roja. Juega tu **7 rojo**.
guided-chromeld-2 = No te quedan rojas, pero también vale el mismo número. Juega tu **4 verde** para cambiar el color.
guided-chromeld-3 = Juega tu **Salto verde**. Tu rival pierde el turno y te toca otra vez.
guided-chromeld-4 = Tu 5 azul no coincide ni en color ni en símbolo. Pulsa **Robar**.
guided-chromeld-5 = ¡Un Comodín! Si la carta robada sirve, puedes jugarla en el acto. Elige **Azul**, el color de tu última carta.
guided-chromeld-6 = Juega tu **5 azul** para ganar.
guided-chromeld-done = Ya sabes jugar. Abre una mesa de verdad con `/chromeld new`.
guided-chromawerks-1 = Mira las esquinas donde se tocan las cartas 1, 2, 4 y 5: tres coinciden. La cuarta está en la otra cara de la carta 1. **Voltea la carta 1 en horizontal.**
guided-chromawerks-2 = ¡Un bloque! Sus cartas quedan protegidas contra intercambios. La carta 7 tiene el color correcto, pero en otra esquina. **Gira la carta 7.**
guided-chromawerks-3 = La carta 9 completaría el bloque de arriba a la derecha. **Desliza la carta 9 a la casilla 3**, y las cartas de encima bajarán.
guided-chromawerks-4 = Falta un bloque, y tu rival tiene la carta que necesitas. **Intercambia tu carta 9 por su carta 5.**
guided-chromawerks-done = Cuatro bloques: tu máquina arranca. En una mesa de verdad, toca una carta y luego su acción. Prueba `/chromawerks new` o `/chromawerks daily`.

## Chromeld's lesson

lesson-match = Iguala la carta superior y vacía tu mano.
lesson-top-card = Carta superior
lesson-same-color = Mismo color
lesson-same-number = Mismo número
lesson-wild = Siempre sirve
lesson-no-match = No sirve
lesson-skip = Quien sigue pierde el turno.
lesson-reverse = Cambia el sentido. Entre dos, es un Salto.
lesson-draw-2 = Quien sigue roba 2 y pierde el turno.
lesson-name = Tú eliges el color.
lesson-draw-4 = Eliges color; quien sigue roba 4 y pierde el turno.
lesson-chromeld-alt = Sobre un 7 rojo puedes jugar un 2 rojo (mismo color), un 7 azul (mismo número) o un Comodín, pero no un 4 verde. Salto: quien sigue pierde el turno. Giro: el juego cambia de sentido; entre dos, vale como un Salto. +2: quien sigue roba dos cartas y pierde el turno. Comodín: tú eliges el color. Comodín +4: tú eliges el color, y quien sigue roba cuatro cartas y pierde el turno. Las cartas rojas llevan un triángulo; las verdes, un cuadrado; las azules, un círculo; y las amarillas, una estrella.

## ChromaWerks' lesson

lesson-goal = Completa cuatro bloques para ganar.
lesson-block = Donde se tocan cuatro cartas, cuatro esquinas de un color forman un bloque.
lesson-lock = Sus cartas quedan protegidas: nadie puede intercambiarlas.
lesson-other-side = La miniatura muestra la otra cara de la carta.
lesson-gears = Engranajes
lesson-belts = Correas
lesson-pipes = Tubos
lesson-broken = Piezas rotas
lesson-flip = Voltear
lesson-flip-does = Voltea una carta en horizontal o en vertical.
lesson-rotate = Girar
lesson-rotate-does = Gira una carta 180°.
lesson-slide = Deslizar
lesson-slide-does = Mueve una carta por su fila o columna.
lesson-swap = Intercambiar
lesson-swap-does = Cambia una carta no protegida por una de tu rival.
lesson-chromawerks-alt = Cuatro cartas se tocan y sus cuatro esquinas interiores son engranajes rojos: eso es un bloque completo. Con cuatro bloques ganas. Las cartas de un bloque están protegidas, así que nadie puede intercambiarlas. Las esquinas muestran engranajes rojos, correas amarillas, tubos azules o piezas rotas, que no completan nada. Una miniatura en cada carta muestra su otra cara. En tu turno, haz una acción. Voltear: voltea una carta en horizontal o en vertical. Girar: gírala 180 grados. Deslizar: muévela por su fila o columna. Intercambiar: cambia una carta no protegida por una de tu rival.

## Badges

topic-badges = Insignias y tu perfil
help-badges =
    ### Insignias y tu perfil
    - Hay doce insignias: contra personas, contra la CPU y en solitario. Abre `/stats` y toca **Insignias** para ver qué pide cada una y cuánto te falta.
    - Una victoria cuenta si la partida se jugó hasta el final, sin abandonos, pistas, deshacer ni cambios de asiento. No cuentan las mesas de fiesta ni los duelos de menos de 10 acciones.
    - Las partidas pasadas también cuentan, y una anulada se lleva su insignia. Las victorias puntuables cuentan en su servidor. Las demás insignias te siguen a todas partes.
    - El resultado de una partida da la mejor noticia: una insignia, un ascenso entre los diez primeros, una racha o el historial entre dos rivales.
    - **Compartir** en `/stats` publica tu perfil como tarjeta.
    - Si sales de las clasificaciones en `/preferences`, nadie más ve noticias sobre ti.

## Pauses and missed turns

topic-breaks = Pausas y turnos perdidos
help-breaks =
    ### Pausas y turnos perdidos
    - **A solas no hay reloj.** Contra el bot o en un solitario, la partida espera una semana desde tu última jugada, y `/games` la recupera. El reto diario espera un día.
    - **Pausar** detiene cinco minutos una partida rápida o normal, una vez por persona. Quien pausó puede tocar **Reanudar** antes. En un duelo puntuado, tu rival debe aceptar. Las partidas de torneo no se pausan.
    - **Si se te pasa un turno,** se juega por ti, y tus turnos son cortos para que nadie espere. Toca **Ya volví**, o cualquier otra cosa de esa partida, para recuperar tu tiempo completo.
    - Conservas tu asiento al menos el tiempo de otros dos turnos completos. Después, no volver cuenta como abandono.
    - Si solo puedes robar, el bot roba por ti, salvo con la regla de robo libre. Desactívalo en `/preferences`.
    - En una arena, cada resultado tiene **Pausar**. Tócalo en 8 segundos para saltarte la siguiente partida.

## Practice

topic-practice = Cursos y práctica
help-practice =
    ### Cursos y práctica
    Nada de esto cambia tu puntuación, la clasificación ni tu racha.
    - Los **Cursos** enseñan las ideas clave de cada juego, con uno o dos problemas por idea.
    - **Mis errores** crea problemas con las ocasiones que perdiste en tus últimas partidas. Si vuelves a fallar uno, regresa una hora después, hasta que lo resuelvas sin ayuda.
    - Tras tu intento del reto diario, toca **Ver solución** o **Reintentar**. En **Días anteriores** están los demás.

## Party tables

topic-party = Mesas de fiesta
help-party =
    ### Mesas de fiesta
    Chromeld para hasta ocho, un añadido nuestro al juego publicado. Las reglas y la baraja son las mismas, y las reglas de la casa y las CPU funcionan como siempre. Una mesa de fiesta siempre es amistosa.
    - Activa `party` en `/chromeld new` o, si organizas, pulsa **Fiesta** en la sala.
    - ¿La sala está llena? Pulsa **Unirse** igualmente y se pedirá a quien organiza que haga sitio.
    - En los torneos y en `/play` juegan cuatro como máximo.

## The daily puzzle, and setting a server up

topic-daily = Reto diario, recordatorios y configurar el servidor
help-daily =
    ### Un reto cada día
    - Todo el mundo tiene la misma cuadrícula y un intento: `/chromawerks daily`. Cambia a medianoche UTC. Resuélvelo cada día para hacer racha.
    - **Recuérdamelo**, bajo un reto terminado o en `/preferences`, te envía un MD cuatro horas antes de que acabe tu racha, si aún no has jugado. Se quita con un toque.
    - La **publicación diaria** de un servidor tiene un botón **Jugar** y va añadiendo a quienes lo resuelven. No avisa a nadie. Tras tres días sin jugadores descansa, hasta que alguien vuelve a jugar.
    ### Para la moderación
    - **Configurar**, en la bienvenida o en `/settings`, abre un formulario: canal de juego, publicación diaria y su hora, zona horaria e idioma.
    - Como zona horaria, escribe una ciudad o un país, allí o en `/settings time_zone`. Una ciudad sigue el horario de verano; algo como UTC+2, no.

## The computer's levels

topic-levels = Los niveles de la CPU
help-levels =
    ### Los niveles de la CPU
    La CPU juega en **Auto** cuando juegas a solas y no eliges nivel. Busca una partida igualada.
    - Tu nivel va de 0 a 100 en cada juego: Principiante es 0, Fácil 25, Normal 50, Difícil 75 y Experto 100.
    - Empieza en 0, sube cuando ganas y baja cuando pierdes, rápido al principio. Lo ves en la mesa y en el resultado.
    - Solo cambia entre partidas. La CPU nunca ve tus cartas ni se deja ganar.
    - No cuentan las victorias ni los empates con pista o jugadas deshechas, ni las partidas con otras personas, las inacabadas, las anuladas o las que abandonas antes de tu quinta jugada.
    - Para un nivel fijo, añade `level` a `/chromeld new` o `/chromawerks new`, o elígelo en la sala. Con varias personas, la CPU juega en Normal si no se elige otro.

## Seats, draws and undo

topic-seats = Suplentes, tablas y Deshacer
help-seats =
    ### Suplentes, tablas y Deshacer
    - **Ceder asiento** deja tu sitio a la CPU en una amistosa de Chromeld. Quien llega tarde pulsa **Pedir asiento** para sustituir a una CPU. Ninguno gana ni pierde, y quien ha visto una mano no ocupa otro asiento en esa partida.
    - **Pedir asiento** también te pone en cola para la próxima partida, fuera de los torneos. La revancha te invita a un asiento libre o al de una CPU. En una mesa llena, entras si alguien la rechaza. A quien juega a solas contra la CPU se le pregunta antes.
    - **Ofrecer tablas** está en los duelos de ChromaWerks entre personas. Cuentan cuando cada uno ha hecho cinco jugadas. Antes cancelan la partida, y un torneo o una serie no las permite. Una jugada del rival las rechaza; tras una tuya puedes volver a ofrecerlas.
    - **Deshacer** retira tu última acción en un solitario o en ChromaWerks contra la CPU, junto con su respuesta. Como una pista, deja el resultado fuera de las clasificaciones. Las colocaciones del draft y los intercambios con el mazo se quedan, porque mostraron una carta oculta.

## The call and the check-in

topic-calls = Asistencia y recordatorios
help-calls =
    ### Asistencia y recordatorios
    Si un torneo tiene hora fija, sus participantes reciben un aviso 15 minutos antes.
    - A ritmo rápido o normal, pulsa **Estoy aquí** para jugar desde la primera ronda. Unirse en esos 15 minutos también cuenta.
    - ¿Llegas tarde? Púlsalo igualmente y jugarás desde la siguiente ronda o partida. Solo en una eliminatoria no se puede entrar tarde.
    - En la inscripción de una noche de juego, **Recuérdamelo** te envía un MD antes de cada noche. Puedes dejarlo desde cualquier recordatorio.
    -# Quien organiza puede avisar también a un rol, en **Gestionar**. Si el bot puede crear eventos, el torneo aparece además en los eventos del servidor.

## Game nights

topic-nights = Noches de juego
help-nights =
    ### Noches de juego
    Dale a `/tournament new` un inicio como `viernes 20:00` y elige `repeat`. Cada inscripción se abre sola, a la misma hora local todo el año. La mensual mantiene la fecha, o usa el último día de un mes corto.
    - Toca **Gestionar** y **Noche de juego** para saltar una, cambiar la frecuencia o terminarla. Entre noches, usa `/tournament show`.
    - Los ajustes editados pasan a las siguientes noches. Una hora nueva vale para una, salvo que toques **Mover todas las noches**.
    - Tras tres noches vacías descansa, hasta que quien organiza toque **Reactivar**.

## Seasons

topic-seasons = Temporadas y exportación
help-seasons =
    ### Temporadas
    Un torneo que se repite lleva una tabla de temporada. Toca **Temporada** para verla, y también las anteriores.
    - Cada noche da 10, 7, 5 y 3 puntos a los cuatro primeros puestos, y 1 a quien más haya terminado una partida. Las CPU conservan su puesto, pero no suman puntos.
    - Tras doce noches se corona a quien va en cabeza y empieza otra temporada. Los empatados comparten puesto. Quien organiza puede cambiar la duración en **Más ajustes**.
    - Una noche saltada o vacía no cuenta. Si la noche de juegos se detiene, su temporada queda sin terminar.
    ### Exportar
    Toca **Exportar** bajo una clasificación, una temporada o `/leaderboard` para recibir un CSV que se abre en una hoja de cálculo.
