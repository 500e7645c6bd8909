## Opening a tournament

contest-needs-server = Un torneo necesita un servidor que tenga el bot.
contest-no-solitaire = Un torneo necesita un modo para dos o más personas, no un solitario.
contest-name-too-long = Ese nombre es demasiado largo. El límite es de { $limit } caracteres.
contest-rounds-swiss-only = Solo el suizo admite `rounds`. Una arena dura sus `minutes`, y una eliminatoria, hasta que queda una persona.
contest-bad-rounds = `rounds` debe ir de 1 a { $most }.
contest-bad-minutes = A este ritmo, `minutes` debe ir de 1 a { $most }.
contest-bad-start = El inicio debe estar en el futuro, y dentro de { $days } días como máximo.
contest-too-many-here = Este servidor llegó al límite de { $limit } torneos abiertos. Termina o cancela uno primero.

## Taking part

contest-unknown = Ese torneo no existe aquí. /tournament show muestra los de este servidor.
contest-over = Este torneo ya terminó.
contest-started = Este torneo ya empezó.
contest-not-started = Este torneo aún no empezó, así que no hay nada que pausar.
contest-unavailable = No hay sitio para ti en este torneo.
contest-already-in = Ya estás en este torneo.
contest-not-in = No participas en este torneo.
contest-no-return = Quien deja una eliminatoria no puede volver.
contest-no-pause = En una eliminatoria no hay pausa. Solo puedes retirarte.
contest-no-round-left = La última ronda ya ha empezado, así que no queda ninguna partida para ti.
contest-swiss-closed = La inscripción está cerrada, porque ya se jugó la mitad de las rondas.
contest-knockout-closed = La inscripción está cerrada: nadie puede unirse a una eliminatoria ya empezada.
contest-full = Este torneo está lleno. El límite es de { $limit } participantes.

## Organising

contest-organiser-only = Solo puede hacerlo quien organiza este torneo, o alguien con Gestionar eventos o Gestionar servidor.
contest-own-game = Eso dejaría sin puntuar tu propia partida. Termínala o abandónala primero, o pídeselo a alguien con Gestionar eventos.
contest-too-few = Faltan participantes: un torneo necesita al menos { $count }. Espera a más gente o añade CPU.
contest-too-many-computers = Un torneo admite de 1 a { $limit } CPU en total.
contest-no-such-entrant = Esa persona ya no está en este torneo.
contest-table-over = Esa mesa ya no está en juego.
contest-not-at-table = Una mesa solo puede adjudicarse a alguien que juegue en ella.
contest-replayed-enough = Esa mesa llegó al límite de { $limit } repeticiones. Deja que termine o adjudícala.

## Why a tournament was called off

contest-cancelled-organiser = La organización canceló este torneo.
contest-cancelled-expired = Este torneo se canceló porque nadie lo empezó.
contest-cancelled-too-few = Este torneo se canceló porque faltaban participantes a la hora de empezar.
contest-cancelled-no-games = Este torneo termina sin ganador.
contest-cancelled-channel-gone = Este torneo se canceló porque se eliminó su canal.
contest-cancelled-bot-removed = Este torneo se canceló porque se quitó el bot del servidor.
contest-cancelled-no-access = Este torneo se canceló porque el bot no pudo publicar sus mesas.
contest-cancelled-damaged = Este torneo se canceló porque sus datos guardados están dañados.

## A tournament’s tables

status-held = Le toca a { $player }. El reloj empieza en un momento.
contest-unrated-by-removal = La organización quitó a un jugador, así que esta partida no puntúa.
closed-round-over = Se acabó el tiempo de la ronda, y esta mesa se cerró sin puntuar en la clasificación del servidor. Sus puntos de torneo son para quien iba delante.
closed-awarded = La organización decidió esta mesa, así que se cerró sin puntuar.
closed-replayed = La organización mandó repetir esta partida, así que se cerró sin puntuar.
closed-called-off = Esta mesa se cerró sin puntuar porque se canceló su torneo.
closed-not-shown = Esta mesa se cerró sin puntuar porque el bot no pudo publicarla.

## /privacy

privacy-tournaments = Guarda los torneos que jugaste u organizaste. Al borrar tus datos te retiras, y tus puntos quedan allí sin nombre. También se borran los nombres que diste a torneos.
