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
advice-hint-rough = Una estimación rápida, solo con reglas generales.

## Reviews

advice-heading = **Tu análisis**
advice-summary = Jugada { $number }: { $played } ({ $other } %). Mejor: **{ $better }** ({ $chance } %).
advice-no-mistake = **Ningún error claro:** ninguna otra jugada era claramente mejor que la tuya.
advice-no-choice = **Ningún error claro:** nunca tuviste más de una jugada.
advice-the-cards = Casi todas las derrotas se deben a las cartas.
advice-measure = Las probabilidades de ganar se estiman con lo que podías saber entonces, si todos siguen jugando como una CPU sensata.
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
