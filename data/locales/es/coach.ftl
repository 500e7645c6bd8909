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
review-title = **Análisis:** cuántas acciones le faltaban a cada tablero para completarse, tras cada acción.
review-turned = El momento clave fue la acción { $number }. { $player } eligió: { $played }. Mejor: **{ $better }**.
review-even = Ninguna acción decidió la partida por sí sola.
no-coach = Este juego no tiene pistas ni análisis.
review-players-only = Solo quienes jugaron esta partida pueden analizarla, cada cual desde su asiento.
review-too-short = Esta partida fue demasiado corta para analizarla: apenas hubo nada que decidir.
review-too-long = Esta partida es demasiado larga para analizarla. Jugadas: { $moves }; el límite es { $most }.
button-review-overview = Resumen
button-review-finding = Decisión { $number } de { $count }
