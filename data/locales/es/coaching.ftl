ask-hint = ¿Pedir una pista en **{ $game }**? Esta partida quedará fuera de las clasificaciones.
button-hint-now = Sí, pedir pista
chart-distance = Acciones para completar
chart-distance-seat = { $player }: { $first } al empezar, { $best } en su mejor momento, { $last } al final.
no-hints-when-rated = No hay pistas en las partidas puntuables. Para usarlas, juega contra la CPU o en solitario.
no-hints-in-draft = Las pistas empiezan cuando termina el draft.
no-review = Solo las partidas terminadas con rival tienen análisis.
no-hints-in-tournaments = En un torneo no hay pistas. Tras la partida tienes el análisis.

## Chromeld's coach

command-chromeld-hint = Recibe una carta que jugar y el motivo, en una partida no puntuable
button-see-in-replay = Verla en el repaso
chart-chance = Tu probabilidad de ganar, por jugada
advice-point = Jugada { $number }: { $chance } %
advice-naming = { $card }, eligiendo { $color }
advice-swapping = { $card }, cambiando con { $player }

## Hints

advice-hint = 💡 **{ $move }**.
advice-hint-over = 💡 **{ $move }**, en vez de { $other }.
advice-hint-clear = Cerca del { $chance } % de ganar, frente al { $other } %.
advice-hint-close = Muy igualado: cerca del { $chance } % de ganar, y la otra jugada es casi igual de buena.
advice-hint-rough = Es solo una estimación rápida.

## Reviews

advice-heading = **Tu análisis**
advice-summary = Jugada { $number }: { $played } ({ $other } %). Mejor: **{ $better }** ({ $chance } %).
advice-no-mistake = **Ningún error claro:** ninguna otra jugada era claramente mejor que la tuya.
advice-no-choice = **Ningún error claro:** nunca tuviste más de una jugada.
advice-the-cards = Muchas veces es solo mala suerte con las cartas.
advice-measure = Las probabilidades son estimadas: usan solo lo que podías saber entonces y suponen que todos juegan con sensatez.
advice-review-rough = Una estimación rápida: las probabilidades pueden variar 15 puntos y solo se ven los errores grandes.
advice-played = Jugada { $number }: { $move }, con un { $chance } % de ganar.
advice-better = Mejor: **{ $move }**, con un { $chance } %.

## Reasons: each follows the move that it speaks for

reason-only-move = Es tu única jugada.
reason-last-card = Es tu última carta y gana en el acto.
reason-run = Así juegas toda tu mano antes de que le toque a tu rival.
reason-attacks =
    { $count ->
        [one] Ataca a { $player }, que solo tiene { $count } carta.
       *[other] Ataca a { $player }, que solo tiene { $count } cartas.
    }
reason-holds-up =
    { $count ->
        [one] Le quita el turno a { $player }, que solo tiene { $count } carta.
       *[other] Le quita el turno a { $player }, que solo tiene { $count } cartas.
    }
reason-penalty =
    { $count ->
        [one] Dirige un castigo de { $count } carta contra { $player }.
       *[other] Dirige un castigo de { $count } cartas contra { $player }.
    }
reason-skips = Le cuesta un turno a { $player }.
reason-saves = Conservas tu { $card } para más tarde.
reason-goes-again = Vuelves a jugar enseguida, y tu { $card } encaja.
reason-lacks-color = Lo jugado hasta ahora muestra que { $player } no tiene cartas de color { $color }.
reason-short-of-color = Lo jugado hasta ahora muestra que el color { $color } falta en al menos { $count } de las { $other } cartas de { $player }.
reason-blocks = { $player } aún tiene el { $card } que fue tuyo, y aquí no encaja.
reason-more-colors =
    { $count ->
        [one] Te quedas con { $count } color en vez de { $other }.
       *[other] Te quedas con { $count } colores en vez de { $other }.
    }
reason-own-color =
    { $count ->
        [one] Deja el color en { $color }, del que aún tienes { $count } carta.
       *[other] Deja el color en { $color }, del que aún tienes { $count } cartas.
    }
reason-keeps-a-bridge = Conservas tu { $card } y su pareja en { $color }: una forma de cambiar de color más tarde.
reason-lone-card = Te libras de tu única carta de color { $color } mientras encaja.
reason-harder-to-follow = Es más difícil de seguir: de las cartas que no ves, encajarían { $count } en vez de { $other }.
reason-draws-to-attack =
    { $count ->
        [one] Al robar puede salir algo que frene a { $player }, que solo tiene { $count } carta.
       *[other] Al robar puede salir algo que frene a { $player }, que solo tiene { $count } cartas.
    }
reason-sheds-a-card = Te libras de una carta ya.
reason-passes-stack =
    { $count ->
        [one] Pasas el castigo y, por ahora, te ahorras { $count } carta.
       *[other] Pasas el castigo y, por ahora, te ahorras { $count } cartas.
    }
reason-smaller-hand =
    { $count ->
        [one] Te quedas con { $count } carta en vez de { $other }.
       *[other] Te quedas con { $count } cartas en vez de { $other }.
    }
reason-trades-down =
    { $count ->
        [one] Tu mano baja de { $other } a { $count } carta.
       *[other] Tu mano baja de { $other } a { $count } cartas.
    }
reason-saves-swap = Conservas tu mano, y tu { $card } para un momento mejor.
reason-takes-back = Recuperas tu { $card } de la mano de { $player }.
reason-no-simple-rule = Ninguna regla sencilla lo explica: sale de sopesar las cartas que no ves.

## The published strategy tips

tip-wild-draw-4 = Consejo: guarda el Comodín +4 para cuando alguien esté a punto de ganar o el color te perjudique.
tip-attack = Consejo: vigila las manos y ataca a quien solo tenga dos o tres cartas.
tip-colors = Consejo: conserva varios colores en la mano.
tip-skips = Consejo: usa Saltos y Giros para mantener el color que te conviene.
tip-naming = Consejo: no elijas siempre el color del que más tienes.

## The coach

button-hint = Pista
button-hint-action = Ver la siguiente acción
hint-distance =
    { $count ->
        [one] Sin intercambios, estás a **{ $count } acción** de completar tu tablero.
       *[other] Sin intercambios, estás a **{ $count } acciones** de completar tu tablero.
    }
hint-best-found =
    { $count ->
        [one] Mejor solución encontrada: **{ $count } acción**.
       *[other] Mejor solución encontrada: **{ $count } acciones**. Puede haber una más corta.
    }
hint-action = Siguiente: **{ $action }**.
hint-no-finish = No se encontró cómo completar tu tablero sin intercambios.
review-even = No se encontró ningún error claro en esta partida.
no-coach = Este juego no tiene pistas ni análisis.
review-players-only = Solo quienes jugaron esta partida pueden analizarla, cada cual desde su asiento.
review-too-short = Esta partida fue demasiado corta para analizarla: apenas hubo nada que decidir.
review-too-long = Esta partida es demasiado larga para analizarla. Jugadas: { $moves }; el límite es { $most }.
review-by-clock = { $move } (jugada automática al agotarse el tiempo)
button-review-overview = Resumen
button-review-finding = Decisión { $number } de { $count }

## ChromaWerks: hints in a duel, and its review

hint-their-distance = El rival está a { $count }.
hint-can-win = **Puedes ganar con una sola acción.**
hint-threat = ⚠️ **Amenaza:** tu rival puede ganar en su próximo turno ({ $action }).
hint-threat-swap = ⚠️ **Amenaza:** tu rival puede ganar intercambiando su carta { $theirs } por tu carta { $mine }.
hint-last-action = Esta es la última acción de la partida. Después gana quien tenga más bloques completos.
hint-stops-threat = Detiene la amenaza.
hint-race-after = Después tu tablero queda a { $mine } y el rival a { $theirs }, sin intercambios.
hint-nothing-helps = Ninguna acción evita la derrota, salvo que tu rival falle.
hint-draws = Logra el empate, y ninguna acción gana.
review-heading = **Análisis**
review-measure = Las cifras indican, tras cada acción, cuántas acciones le faltaban a cada tablero para completarse sin intercambios. Menos es mejor. No son una probabilidad de ganar: un intercambio puede cambiar ambas.
review-after-draft = El análisis empieza donde termina el draft.
review-more-findings = Más decisiones en las páginas siguientes: { $count }.
review-played = Acción { $number }, { $player }: { $played }.
review-missed-win = Dejó escapar una victoria en una acción contra { $player }.
review-lost-at-once = Eso dio la partida a { $player } en el acto.
review-allowed-win = Después, { $player } podía ganar en una acción.
review-trapped = { $player } respondió con una amenaza que ninguna acción podía detener.
review-weaker = Otra acción habría ganado más terreno en la carrera con { $player }.
review-find-win = **¿Encuentras la victoria?**
review-find-safe = **¿Encuentras una acción segura?**
review-find-stronger = **¿Encuentras una acción más fuerte?**
review-try-right = ✅ **Encontraste una:** { $action }.
review-try-no-win = ❌ { $action }: eso no gana.
review-try-loses = ❌ { $action }: eso deja ganar al rival.
review-try-other = { $action }: hay una acción más fuerte.
review-punishment = La respuesta ganadora: { $action }.
review-better = Mejor: **{ $action }**.
review-race = Acciones para completar después: { $race }
menu-review-try = Tu intento: elige una carta
button-review-answer = Ver la solución
button-review-other-card = Otra carta
button-review-position = Volver a la posición
picture-played = Jugada
picture-better = Mejor
picture-to-go = a { $count }
review-trap = La respuesta que tendió la trampa: { $action }.
review-best-reply = La respuesta más fuerte: { $action }.
picture-right-try = Tu acierto
picture-wrong-try = Tu intento
picture-reply = La respuesta

## ChromaWerks: when the action limit decides

prompt-limit-near = ⏳ Últimos turnos: en el límite deciden los bloques ({ $blocks }).
hint-limit-near = ⏳ Últimos turnos: en el límite deciden los bloques (tú { $mine }, rival { $theirs }).
hint-threat-blocks = ⚠️ **Amenaza:** tu rival puede ganar por bloques con la última acción.
hint-can-win-by-blocks = **Puedes ganar por bloques con esta última acción.**
hint-blocks-after = Bloques completos después: { $mine } tuyos, { $theirs } del rival.
review-decided-by-blocks = El límite de acciones terminó la partida, así que decidieron los bloques completos: { $blocks }.
review-measure-blocks = Las cifras indican los bloques completos de cada tablero tras cada acción. Más es mejor.
review-missed-win-blocks = Eso dejó escapar, en la última acción, una victoria por bloques contra { $player }.
review-lost-at-once-blocks = Eso dejó a { $player } con más bloques al llegar al límite.
review-allowed-win-blocks = Después, { $player } podía ganar por bloques con la última acción.
review-trapped-blocks = Tras la respuesta de { $player }, ninguna acción evitaba perder por bloques.
review-weaker-blocks = Con el límite cerca, otra acción habría mejorado la cuenta de bloques frente a { $player }.
review-blocks = Bloques completos después: { $blocks }
chart-blocks = Bloques completos
picture-blocks-count = Bloques: { $count }
