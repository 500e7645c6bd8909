## core: forms

button-open-form = Formular öffnen
form-was-slow = Entschuldige, das Formular hat zu lange gebraucht. Tippe, um es noch einmal zu versuchen.

## help: the daily puzzle, and setting a server up

topic-daily = Tagesrätsel, Erinnerungen und Server einrichten
help-daily =
    ### Jeden Tag ein Rätsel
    - Alle bekommen dasselbe Raster und einen Versuch: `/chromawerks daily`. Es wechselt um Mitternacht UTC. Löse es täglich für eine Serie.
    - **Erinnere mich**, unter einem beendeten Rätsel oder in `/preferences`, schickt dir vier Stunden vor dem Ende deiner Serie eine DM, falls du noch nicht gespielt hast. Ein Tippen stellt das ab.
    - Der **Tagesbeitrag** eines Servers hat einen Knopf zum **Spielen** und nennt alle, die das Rätsel lösen. Er pingt niemanden. Nach drei Tagen ohne Spiel ruht er, bis wieder jemand spielt.
    ### Für die Moderation
    - **Einrichten**, in der Begrüßung oder in `/settings`, öffnet ein Formular: Spielkanal, Tagesbeitrag mit Uhrzeit, Zeitzone und Sprache.
    - Gib als Zeitzone eine Stadt oder ein Land ein, dort oder in `/settings time_zone`. Eine Stadt folgt der Sommerzeit, eine Angabe wie UTC+2 nicht.
