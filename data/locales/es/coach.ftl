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
