## tables: stand-ins

seat-handed-over = Cediste tu asiento a la CPU, así que ya no puedes ver sus cartas.
button-hand-over = Ceder asiento
button-hand-over-now = Sí, ceder
ask-hand-over = ¿Ceder tu asiento en { $game } a la CPU? Los demás siguen jugando, y tú ni ganas ni pierdes.
ask-hand-over-series = La serie terminará tras esta partida.
hand-over-done = La CPU ocupa tu asiento. Para recuperarlo, pulsa **Pedir asiento** en la mesa: { $link }
hand-over-last = Eres la última persona en esta mesa, así que nadie te espera. Vuelve más tarde o abandona.
stand-ins-casual-only = En esta partida no se ceden asientos. Solo se puede en amistosas con cartas en mano, fuera de los torneos.
button-take-over = Sustituir a { $player }
ask-which-seat = Toma ahora las cartas de una CPU, sin victoria ni derrota para ti, o espera a la próxima partida.
take-over-seen-a-hand = Ya has visto una mano en esta partida, así que no puedes ocupar otro asiento. Puedes jugar la próxima.
take-over-seat-taken = Ese asiento ya no es de una CPU. Pulsa **Pedir asiento** para ver qué queda libre.
take-over-in-series = Una serie mantiene sus jugadores hasta el final. Puedes jugar la partida siguiente.
take-over-closed = En esta partida ya no se pueden ocupar más asientos. Puedes jugar la próxima.
seat-taken-over = { $player } sustituye a la CPU.
seat-left-to-computer = La CPU sustituye a { $player }.
ask-leave-stand-in = ¿Abandonar { $game }? Entraste como suplente, así que no cuenta como derrota.
result-stand-in = { $player }: este asiento cambió de manos, así que no da victoria ni derrota.
history-stand-in = Suplente: no cuenta
review-before-you = { $move } (jugada antes de que ocuparas el asiento)

## tables: a seat in the next game

button-take-a-seat = Pedir asiento
button-next-seat = Jugar la próxima
button-withdraw-request = Mejor no
button-let-in = Dejar entrar
button-let-in-now = Sí, que entre
seat-in-line = Eres el número { $number } de la cola. Cuando alguien pulse **Revancha**, recibirás una invitación.
seat-in-line-full = Eres el número { $number } de la cola. La mesa está llena: te invitaremos cuando alguien rechace una revancha.
seat-after-series = Antes terminarán su serie.
seat-line = En cola para la próxima partida: { $players }
seat-line-full = La cola de esta mesa está llena (máximo { $limit }). Abre tu propia mesa con `/menu`.
seat-asked = { $player } juega a solas contra la CPU, así que se le ha preguntado. Si acepta, lo verás en la mesa.
seat-asks-to-join = 👋 **{ $player }** quiere unirse.
ask-let-in-now = ¿Dejar que **{ $player }** sustituya a una CPU en esta partida? Después podrán unirse otros también.
ask-let-in-next = ¿Invitar a **{ $player }** a tu revancha? Si la mesa está llena, ocupará el asiento de una CPU.
seat-let-in = Hecho. ¡Que disfrutéis!
seat-turned-away = La partida sigue siendo tuya. Esa persona no podrá volver a pedirlo mientras dure.
seat-guest-unable = Esa persona no puede sentarse aquí ahora. ¡Sigue jugando!
seat-request-gone = Esa petición de asiento ya no está pendiente.
seat-request-withdrawn = Ya no esperas asiento aquí.
seat-already-yours = Ya tienes asiento aquí. Este botón es para quienes miran.
seat-given-up = Dejaste esta partida, así que no puedes ocupar otro asiento en ella. La revancha te incluirá.
seat-unavailable = En esta mesa no hay asiento para ti. Abre la tuya con `/menu`.
seat-in-tournament = El torneo decide quién se sienta aquí. `/tournament show` te dice si aún puedes unirte.

## tables: a draw by agreement

button-offer-draw = Ofrecer tablas
button-accept-draw = Aceptar tablas
button-accept-abort = Aceptar y cancelar
draw-offered = 🤝 **{ $player }** ofrece tablas.
draw-offered-early = 🤝 **{ $player }** ofrece tablas. Antes de la jugada { $count }, cancelan la partida.
draw-declined = { $player } rechazó las tablas.
result-draw-agreed = 🤝 **Tablas de mutuo acuerdo.**
result-draw-aborted = **Cancelada de mutuo acuerdo.** No cuenta para nadie: las tablas solo valen tras la jugada { $count } de ambos.
history-ends-by-agreement = Los jugadores terminaron esta partida de mutuo acuerdo. El registro solo guarda sus jugadas y acaba ahí.
draw-too-early = En un torneo o una serie, puedes ofrecer tablas cuando ambos hayáis hecho la jugada { $count }.
draw-already-offered = Ya ofreciste tablas. Haz una jugada y podrás volver a ofrecerlas.
draw-own-offer = Tu oferta de tablas sigue en pie. Le toca responder a tu rival.
draw-no-offer = Ahora no hay oferta de tablas. Puedes ofrecerlas tú.
draw-now-counts = Hubo otra jugada y ahora las tablas contarían. Pulsa **Aceptar tablas** si aún las quieres.
draw-not-here = Solo se pueden acordar tablas en un duelo entre dos personas.

## tables: undo

button-take-back = Deshacer
button-take-back-now = Sí, deshacer
ask-take-back = ¿Deshacer tu última acción en **{ $game }**? Esta partida quedará fuera de las clasificaciones.
ask-take-back-daily = ¿Deshacer tu última acción en **{ $game }**? Este intento quedará fuera de la clasificación y no contará para tu racha.
result-undone = Se deshizo una acción, así que esta partida queda fuera de las clasificaciones.
undo-not-here = En esta partida no se puede deshacer. Solo en solitarios y duelos contra la CPU, fuera de los torneos.
undo-nothing = Aún no tienes ninguna acción que deshacer.
undo-card-shown = Esa jugada mostró una carta oculta, así que no se puede deshacer.
undo-stale = La partida cambió desde que apareció ese botón, así que no se deshizo nada. Usa el **Deshacer** más reciente.

## help: seats, draws and undo

topic-seats = Suplentes, tablas y Deshacer
help-seats =
    ### Suplentes, tablas y Deshacer
    - **Ceder asiento** deja tu sitio a la CPU en una amistosa de Chromeld. Quien llega tarde pulsa **Pedir asiento** para sustituir a una CPU. Ninguno gana ni pierde, y quien ha visto una mano no ocupa otro asiento en esa partida.
    - **Pedir asiento** también te pone en cola para la próxima partida, fuera de los torneos. La revancha te invita a un asiento libre o al de una CPU. En una mesa llena, entras si alguien la rechaza. A quien juega a solas contra la CPU se le pregunta antes.
    - **Ofrecer tablas** está en los duelos de ChromaWerks entre personas. Cuentan cuando cada uno ha hecho cinco jugadas. Antes cancelan la partida, y un torneo o una serie no las permite. Una jugada del rival las rechaza; tras una tuya puedes volver a ofrecerlas.
    - **Deshacer** retira tu última acción en un solitario o en ChromaWerks contra la CPU, junto con su respuesta. Como una pista, deja el resultado fuera de las clasificaciones. Las colocaciones del draft y los intercambios con el mazo se quedan, porque mostraron una carta oculta.
