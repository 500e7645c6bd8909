## tournaments: the call and the check-in

button-tournament-here = Estoy aquí
call-heading = ¡{ $name } está a punto de empezar!
call-to-play = Empieza { $time }. ¿Aún no te has apuntado? Pulsa **Estoy aquí** para jugar.
call-to-check-in = Empieza { $time }. Pulsa **Estoy aquí** para jugar desde la primera ronda.
call-to-check-in-knockout = Empieza { $time }. Pulsa **Estoy aquí** antes: en una eliminatoria no se puede entrar tarde.
call-here-count = Presentes: { $count } de { $all }
call-comes = { $minutes } min antes de empezar se pedirá confirmar la asistencia.
call-you-are-here = ¡Estás dentro! Empieza { $time } y recibirás un aviso con tu partida.
call-too-early = Tienes plaza, pero la hora ha cambiado. Vuelve a pulsar **Estoy aquí** { $time }.
tournament-you-late = No confirmaste tu asistencia, así que el torneo empezó sin ti.
tournament-too-few-here = Poca gente ha pulsado **Estoy aquí**: un torneo necesita al menos { $count }. Espera a más gente o añade CPU.
tournament-cancelled-too-few-here = Este torneo se canceló porque poca gente confirmó su asistencia.

## tournaments: the role that is called

call-role-label = Rol al que avisar
call-role-hint = Recibe un aviso 15 minutos antes de empezar
call-role-everyone = El bot nunca avisa a todo el servidor. Elige un rol para quienes quieran jugar.
call-role-gone = Ese rol se ha eliminado. Elige otro.
call-role-in-thread = En un hilo no se puede avisar a un rol, porque añadiría a todos sus miembros. Abre el torneo en un canal.
call-role-not-yours = No puedes mencionar ese rol en el canal del torneo, así que el bot tampoco lo hará por ti. Elige un rol que cualquiera pueda mencionar.
call-role-locked = El bot no puede mencionar ese rol. En los ajustes del rol, permite que cualquiera lo mencione.
call-role-missed = No se avisó al rol, pero el torneo sigue adelante. Puedes cambiarlo en **Gestionar**.

## tournaments: reminders of every game night

button-night-remind = Recuérdamelo
button-night-stop-reminders = Dejar de recordar
night-reminders-on = Recibirás un MD 15 minutos antes de cada una de estas noches de juego, salvo que se te avise en el canal. Permite los MD de este servidor.
night-reminders-off = Ya no recibirás recordatorios de esta noche de juego.
night-reminder = { $name } empieza { $time }. Para jugar, pulsa **Unirse** en { $link }.
night-reminders-over = Este torneo ya no se repite, así que no hay nada que recordar.
night-reminders-full = Esta noche de juego ha llegado al límite de { $limit } recordatorios. Apúntate para recibir el aviso o pide un rol a quien organiza.

## moderation: the note about a bar

notice-barred-tournaments = Esto también te deja fuera de sus torneos.

## people: /privacy

privacy-night-reminders = Las noches de juego que pediste que se te recordaran.

## help: the call and the check-in

topic-calls = Asistencia y recordatorios
help-calls =
    ### Asistencia y recordatorios
    Si un torneo tiene hora fija, sus participantes reciben un aviso 15 minutos antes.
    - A ritmo rápido o normal, pulsa **Estoy aquí** para jugar desde la primera ronda. Unirse en esos 15 minutos también cuenta.
    - ¿Llegas tarde? Púlsalo igualmente y jugarás desde la siguiente ronda o partida. Solo en una eliminatoria no se puede entrar tarde.
    - En la inscripción de una noche de juego, **Recuérdamelo** te envía un MD antes de cada noche. Puedes dejarlo desde cualquier recordatorio.
    -# Quien organiza puede avisar también a un rol, en **Gestionar**. Si el bot puede crear eventos, el torneo aparece además en los eventos del servidor.
