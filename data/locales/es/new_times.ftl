## tournaments: questions about a start

start-which = «{ $typed }» se puede leer de varias formas. Toca el inicio que quieres.
start-which-hour = «{ $typed }» indica un día, pero no la hora. Toca una o escribe la tuya.
start-unreadable = El bot no entiende «{ $typed }» como inicio. Prueba con `20:00`, `viernes 20:00`, `15/1 19:30` o `en 2 horas`.
start-unknown-zone = La hora se entiende, pero «{ $typed }» no es una zona horaria conocida. Quítalo o prueba con una gran ciudad o `UTC+2`.
start-past = «{ $typed }» ya pasó. Elige un inicio en el futuro.
start-too-far = «{ $typed }» queda demasiado lejos. Elige un inicio en los próximos { $days } días.
start-no-such-time = La hora de «{ $typed }» no existe. El día va de 00:00 a 23:59.
start-no-such-day = La fecha de «{ $typed }» no existe en el calendario.
start-wrong-weekday = En «{ $typed }», la fecha cae en otro día de la semana.
start-skipped = «{ $typed }» no existe: esa noche se adelantan los relojes.
start-zone-needed = ¿En qué zona horaria está este servidor? Elígela abajo o escribe una ciudad.
start-zone-for-server = El bot solo lo pregunta una vez y la guarda como zona del servidor.
start-zone-moves-post = La publicación diaria del servidor también la seguirá.
start-zone-for-one = Solo vale para este torneo. Alguien con Gestionar servidor puede fijarla en `/settings`.
start-rest-kept = Todo lo demás que indicaste se conserva.
start-in-zone = Zona horaria: { $zone }.
start-in = En { $length }
start-question-expired = Esa pregunta tiene más de un día y el bot ya no guarda lo que indicaste. Vuelve a escribirlo.
start-opened = La inscripción está abierta en { $link }.
start-form-title = ¿Cuándo empieza?
start-form-time = Inicio
start-form-hint = Como 20:00, viernes 20:00, 15/1 19:30 o en 2 horas.
button-start-retype = Escribir otra hora
button-start-time-of-day = Una hora del día
button-start-zone = Escribir una ciudad

## tournaments: words in a typed start

typed-time-today = hoy
typed-time-tonight = esta noche
typed-time-tomorrow = mañana
typed-time-overmorrow = pasado mañana
typed-time-yesterday = ayer
typed-time-this = este, esta
typed-time-next = próximo, que viene
typed-time-next-week = próxima semana, semana que viene
typed-time-at = a las, a la, las, a
typed-time-hour = horas, hora, hs, hrs
typed-time-minute = min, minutos
typed-time-morning = la mañana, madrugada
typed-time-afternoon = tarde
typed-time-evening = noche
typed-time-night = trasnoche
typed-time-noon = mediodía
typed-time-midnight = medianoche
typed-time-fractions = y media 30, y cuarto 15, menos cuarto -15
typed-time-the = el, día
typed-time-nth = ro
typed-time-fillers = de, del, la, por, al, en, y
