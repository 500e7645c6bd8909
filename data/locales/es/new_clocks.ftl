## tables: Pause

button-pause = Pausar
button-pause-agree = Sí, pausar
button-resume = Reanudar
status-intermission = ⏸️ **{ $player }** pausó la partida. Sigue { $time }, y le toca a { $mover }.
pause-asked = ⏸️ **{ $player }** pide una pausa de cinco minutos. Toca **Sí, pausar**, o sigue jugando para rechazarla.
pause-you-asked = ⏸️ Pediste una pausa. El reloj corre hasta que tu rival acepte.
pause-under-way = { $player } pausó la partida por cinco minutos como máximo. Podrás jugar cuando se reanude.
pause-used = Ya usaste tu pausa en esta partida. Hay una por persona.
pause-already-asked = Ya la pediste. La pausa empieza cuando tu rival acepte.
pause-not-asked = Ya nadie pide una pausa, así que sigue jugando.
pause-over = La partida no está en pausa, así que sigue jugando.
pause-not-yours = Solo { $player }, que pausó la partida, puede reanudarla antes.
pause-in-tournament = Las partidas de torneo no se pueden pausar, porque las otras mesas tendrían que esperar.
pause-alone = No hace falta: nadie te espera, así que tómate tu tiempo.
pause-slow-pace = La pausa es para los ritmos rápido y normal. Aquí cada turno dura una hora o más.
games-intermission = en pausa, sigue { $time }

## tables: a player who is away

button-im-back = Ya volví
status-turn-short = **{ $player }** no está, así que su turno se juega solo { $time }.
status-your-turn-short = **¡Te toca!** Toca **Ya volví**, o se jugará por ti { $time }.
missed-turn-here = { $mention }, se te pasó un turno en { $game }, así que se jugó por ti.
warning-away = ⚠️ Toca **Ya volví** para conservar tus turnos completos. Si no vuelves, abandonas, como pronto { $time }.
warning-back = ⚠️ ¡Hola de nuevo! Haz tu próxima jugada a tiempo para conservar tu asiento.

## tables: a game that waits for its one player

button-resume-waiting = Seguir esa partida
button-end-waiting = Abandonar esa partida
status-turn-untimed = Le toca a **{ $player }**, sin reloj.
status-your-turn-untimed = **¡Te toca!** No hay reloj: la partida te espera una semana.
games-untimed = **te espera**, se cierra { $time }
closed-left-waiting = Esta partida esperó una jugada durante una semana, así que se cerró sin victoria ni derrota.
closed-made-room = El servidor llegó a su límite de mesas abiertas, así que esta partida, la que más llevaba esperando, se cerró sin victoria ni derrota.
waiting-game-here = Tu partida de { $game } sigue esperando en este canal, y aquí solo tienes un asiento. Síguela, o abandónala y vuelve a intentarlo.
waiting-games-at-limit = Tienes { $limit } mesas abiertas, que es el límite. Una partida de { $game } es la que más lleva esperando: síguela, o abandónala y vuelve a intentarlo.

## help: pauses and missed turns

topic-breaks = Pausas y turnos perdidos
help-breaks =
    ### Pausas y turnos perdidos
    - **A solas no hay reloj.** Contra el bot o en un solitario, la partida espera una semana desde tu última jugada, y `/games` la recupera. El reto diario espera un día.
    - **Pausar** detiene cinco minutos una partida rápida o normal, una vez por persona. Quien pausó puede tocar **Reanudar** antes. En un duelo puntuado, tu rival debe aceptar. Las partidas de torneo no se pausan.
    - **Si se te pasa un turno,** se juega por ti, y tus turnos son cortos para que nadie espere. Toca **Ya volví**, o cualquier otra cosa de esa partida, para recuperar tu tiempo completo.
    - Conservas tu asiento al menos el tiempo de otros dos turnos completos. Después, no volver cuenta como abandono.
    - Si solo puedes robar, el bot roba por ti, salvo con la regla de robo libre. Desactívalo en `/preferences`.
    - En una arena, cada resultado tiene **Pausar**. Tócalo en 8 segundos para saltarte la siguiente partida.
