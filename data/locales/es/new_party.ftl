## chromeld: party tables

party-table = Mesa de fiesta (amistosa)
option-chromeld-new-party = Una mesa de fiesta: hasta ocho asientos, siempre amistosa

## chromeld: too many computers

party-needed = En una mesa normal caben { $most } CPU además de ti. Pon `party` en True para tener hasta ocho asientos.

## tables: party tables

party-switch = Fiesta
party-lobby = 🎉 **Mesa de fiesta:** hasta { $most } asientos. Es una partida amistosa, así que ninguna puntuación cambia.
party-question = 🙋 A la espera de asiento: { $players }. { $host }, ¿la conviertes en mesa de fiesta? Tiene hasta { $most } asientos y la partida pasa a ser amistosa.
party-call = { $mention }, alguien más quiere sentarse a tu mesa de **{ $game }**. ¿La conviertes en mesa de fiesta? Tiene hasta { $most } asientos y la partida pasa a ser amistosa.
party-button-yes = Sí, hacer sitio
party-button-no = No
party-seat-free = 🙋 { $players }: ya hay un asiento libre. Pulsa **Unirse**.
party-kept-small = { $host } deja esta mesa en { $seats } asientos.
party-you-asked = No quedan asientos, así que se ha pedido a quien organiza que haga sitio. Si acepta, tendrás asiento y la partida será amistosa. La sala mostrará su respuesta, y **Salir** retira tu petición.
party-you-agreed = Ahora es una mesa de fiesta. Pulsa **Empezar** cuando no falte nadie.
party-you-refused = La mesa se queda como está y no se te volverá a preguntar. Si cambias de idea, pulsa **Fiesta**.
party-already-asked = Ya has pedido asiento. La sala mostrará la respuesta de quien organiza.
party-refused = No quedan asientos y quien organiza prefiere no añadir más. Puedes abrir tu propia mesa.
party-nobody-waits = Ya nadie necesita otro asiento, así que la mesa se queda como está.
party-too-many-seated = Una mesa normal tiene { $most } asientos. Libera primero los demás.
result-party = Una mesa de fiesta es amistosa, así que ninguna puntuación cambia.

## help: party tables

topic-party = Mesas de fiesta
help-party =
    ### Mesas de fiesta
    Chromeld para hasta ocho, un añadido nuestro al juego publicado. Las reglas y la baraja son las mismas, y las reglas de la casa y las CPU funcionan como siempre. Una mesa de fiesta siempre es amistosa.
    - Activa `party` en `/chromeld new` o, si organizas, pulsa **Fiesta** en la sala.
    - ¿La sala está llena? Pulsa **Unirse** igualmente y se pedirá a quien organiza que haga sitio.
    - En los torneos y en `/play` juegan cuatro como máximo.

## chromeld: swapping hands at a party table

menu-swap-hands = Cambiar de mano con…
