## tournaments: game nights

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

## help: game nights

topic-nights = Noches de juego
help-nights =
    ### Noches de juego
    Dale a `/tournament new` un inicio como `viernes 20:00` y elige `repeat`. Cada inscripción se abre sola, a la misma hora local todo el año. La mensual mantiene la fecha, o usa el último día de un mes corto.
    - Toca **Gestionar** y **Noche de juego** para saltar una, cambiar la frecuencia o terminarla. Entre noches, usa `/tournament show`.
    - Los ajustes editados pasan a las siguientes noches. Una hora nueva vale para una, salvo que toques **Mover todas las noches**.
    - Tras tres noches vacías descansa, hasta que quien organiza toque **Reactivar**.
