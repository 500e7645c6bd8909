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
