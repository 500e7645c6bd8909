option-chromeld-new-opponent = La persona a la que desafías; se le guarda el asiento
option-chromeld-new-opponent_2 = Una segunda persona a la que desafiar
option-chromeld-new-opponent_3 = Una tercera persona a la que desafiar
# Spanish (neutral, tú): a model-made translation of en/commands.ftl.
command-chromeld = Chromeld: combina colores y quédate sin cartas
command-chromeld-new = Abre una sala de Chromeld para 2 a 4 jugadores
option-chromeld-new-computers = Cuántas CPU se sientan a la mesa
option-chromeld-new-level = El nivel de las CPU
option-chromeld-new-pace = Cuánto puede durar un turno
option-chromeld-new-stacking = Regla casera: responde a un +2 o a un Comodín +4 con otro
option-chromeld-new-jump_in = Regla casera: juega fuera de turno una carta de número idéntica
option-chromeld-new-draw_until_playable = Regla casera: roba hasta que salga una carta jugable
option-chromeld-new-seven_zero = Regla casera: el 7 intercambia manos y el 0 las hace rotar todas
option-chromeld-new-free_draw = Regla casera: roba aunque puedas jugar
option-chromeld-new-rated = Con False la partida es amistosa y no puntúa
command-chromeld-play = Juega una carta
option-chromeld-play-card = La carta, como 7 rojo, salto verde o +4
option-chromeld-play-color = El color que eliges con un comodín
option-chromeld-play-swap_with = Con Siete-cero: con quién intercambias tu mano al jugar un 7
command-chromeld-draw = Roba una carta, o todo el acumulado
command-chromeld-pass = Quédate con la carta que acabas de robar
chromeld-two-colors = Indicaste dos colores distintos. Elige solo uno.
chromeld-unknown-color = “{ $typed }” no es un color del juego. Elige rojo, verde, azul o amarillo.
chromeld-which-card = ¿Qué carta quieres jugar: { $choices }? Escríbela con su color.
chromeld-no-such-rank = No tienes ningún { $rank } de ningún color. Elige una carta de tu mano.
chromeld-unknown-player = “{ $typed }” no identifica a una sola persona de esta mesa. Elige a alguien de la lista.
option-chromeld-new-best_of = Juega una serie de como máximo este número de partidas.

## Chromeld

event-played = { $player } jugó un { $card }.
event-played-wild = { $player } jugó un { $card } y eligió { $color }.
event-jumped-in = { $player } interceptó con un { $card }.
event-drew =
    { $count ->
        [one] { $player } robó { $count } carta.
       *[other] { $player } robó { $count } cartas.
    }
event-took-penalty =
    { $count ->
        [0] { $player } perdió el turno.
        [one] { $player } robó { $count } carta y perdió el turno.
       *[other] { $player } robó { $count } cartas y perdió el turno.
    }
event-nothing-to-draw = No quedaban cartas para robar.
event-passed = { $player } se quedó con la carta y pasó.
event-skipped = { $player } perdió el turno.
event-reversed = El juego cambió de sentido.
event-owes =
    { $count ->
        [one] { $player } debe sumar al acumulado o robar { $count } carta.
       *[other] { $player } debe sumar al acumulado o robar { $count } cartas.
    }
event-reshuffled = Se barajaron los descartes para formar un mazo nuevo.
event-swapped-hands = { $player } intercambió su mano con { $target }.
event-passed-hands = Cada mano pasó a la siguiente persona.

## Chromeld in words

text-top-card = La carta superior es un { $card }.
text-top-card-named = La carta superior es un { $card } y el color es { $color }.
text-top-card-open = La carta superior es un { $card }, así que vale cualquier carta.
text-owes =
    { $count ->
        [one] Le toca a { $player }, que debe { $count } carta.
       *[other] Le toca a { $player }, que debe { $count } cartas.
    }
text-deciding = { $player } robó una carta y puede jugarla o pasar.
text-holds =
    { $count ->
        [one] { $player } tiene { $count } carta.
       *[other] { $player } tiene { $count } cartas.
    }
text-direction-down = El turno avanza hacia abajo en esta lista.
text-direction-up = El turno avanza hacia arriba en esta lista.
text-house-rules = Reglas caseras: { $rules }.
text-hand =
    { $count ->
        [one] Tienes { $count } carta: { $cards }.
       *[other] Tienes { $count } cartas: { $cards }.
    }
text-hand-empty = No tienes cartas.
text-twins = { $card } ×{ $count }
text-just-drawn = Acabas de robar un { $card }.
text-playable = Puedes jugar: { $cards }.
text-all-playable = Puedes jugar cualquiera.
text-none-playable = No tienes ninguna carta jugable.

## Chromeld's refusals

chromeld-unreadable-move = “{ $typed }” no es una jugada de Chromeld. Se escriben así: play R7, play W G, draw, pass o resign.
chromeld-unreadable-card = “{ $typed }” no es una carta. Prueba con R7, 7 rojo, salto verde, comodín o +4.
chromeld-not-in-hand = No tienes ningún { $card }. Elige una carta de tu mano.
chromeld-no-match = Un { $card } no va sobre un { $top }. Juega { $color }, el mismo número o símbolo, o un comodín.
chromeld-no-match-wild = Un { $card } no sirve: con el { $top } se eligió { $color }. Juega { $color } o un comodín.
chromeld-needs-color = El { $card } necesita un color: rojo, verde, azul o amarillo.
chromeld-no-color = Solo se elige color con un comodín. Juega el { $card } sin indicar ninguno.
chromeld-needs-target = El 7 intercambia manos. Indica con quién intercambias la tuya.
chromeld-bad-target = Intercambia con otra persona que siga en la partida.
chromeld-no-target = Esta carta no intercambia manos. Solo lo hace el 7, con la regla Siete-cero, y si no es tu última carta.
chromeld-play-drawn-or-pass = Acabas de robar un { $card }. Juega esa carta, o pasa para quedártela.
chromeld-answer-stack = Un { $card } no responde al acumulado de { $count }. Juega un +2 que coincida o un Comodín +4, o roba.
chromeld-must-play = Tienes una carta jugable, así que no puedes robar. Juega una carta.
chromeld-nothing-to-pass = Solo puedes pasar después de robar una carta jugable. Juega una carta, o roba si ninguna sirve.

## Chromeld's hand

button-hand = Mi mano
button-no-dms = Sin MD
button-draw = Robar
button-pass = Pasar
button-play = Jugar { $card }
button-jump-in = Interceptar: { $card }
button-take-stack =
    { $count ->
        [one] Robar { $count } carta
       *[other] Robar { $count } cartas
    }
button-swap-hands =
    { $count ->
        [one] { $player } ({ $count } carta)
       *[other] { $player } ({ $count } cartas)
    }
prompt-color = **{ $card }: ¿qué color eliges?**
prompt-swap-hands = **{ $card }: ¿con quién intercambias tu mano?**
prompt-jump-in = **¡Puedes interceptar!**

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = rojo, roja
typed-green = verde
typed-blue = azul
typed-yellow = amarillo, amarilla
typed-skip = salto, salta, saltar, bloqueo
typed-reverse = giro, reversa, reverso, sentido, invertir
typed-draw = roba, robar, toma, más, mas
typed-wild = comodín, comodin
typed-numbers = cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve

## Small words in typed times and dates. Every language's are accepted from every player.

typed-start-fillers = en, dentro de, y
typed-start-one = un, una
typed-date-fillers = de, del

## Party tables

party-table = Mesa de fiesta (amistosa)
option-chromeld-new-party = Una mesa de fiesta: hasta ocho asientos, siempre amistosa

## Too many computers

party-needed = En una mesa normal caben { $most } CPU además de ti. Pon `party` en True para tener hasta ocho asientos.

## Swapping hands at a party table

menu-swap-hands = Cambiar de mano con…
