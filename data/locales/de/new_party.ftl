## chromeld: party tables

party-table = Partytisch (ungewertet)
option-chromeld-new-party = Ein Partytisch: bis zu acht Plätze, immer ungewertet

## chromeld: too many computers

party-needed = An einem normalen Tisch haben neben dir { $most } Computer Platz. Setze `party` auf True für bis zu acht Plätze.

## tables: party tables

party-switch = Party
party-lobby = 🎉 **Partytisch:** bis zu { $most } Plätze. Die Partie ist ungewertet, keine Wertung ändert sich.
party-question = 🙋 Auf einen Platz wartet: { $players }. { $host }, soll das ein Partytisch werden? Er hat bis zu { $most } Plätze, und die Partie ist dann ungewertet.
party-call = { $mention }, noch jemand möchte an deinen Tisch für **{ $game }**. Soll es ein Partytisch werden? Er hat bis zu { $most } Plätze, und die Partie ist dann ungewertet.
party-button-yes = Ja, Platz machen
party-button-no = Nein
party-seat-free = 🙋 { $players }: Jetzt ist ein Platz frei. Drücke **Mitspielen**.
party-kept-small = { $host } belässt es an diesem Tisch bei { $seats } Plätzen.
party-you-asked = Alle Plätze sind besetzt, daher wurde der Host gebeten, Platz zu machen. Bei einem Ja sitzt du am Tisch, und die Partie ist ungewertet. Die Lobby zeigt die Antwort, und **Verlassen** zieht deine Bitte zurück.
party-you-agreed = Das ist jetzt ein Partytisch. Starte, sobald alle da sind.
party-you-refused = Der Tisch bleibt, wie er ist, und du wirst nicht mehr gefragt. Mit **Party** kannst du es dir anders überlegen.
party-already-asked = Du hast schon um einen Platz gebeten. Die Lobby zeigt die Antwort des Hosts.
party-refused = Alle Plätze sind besetzt, und der Host möchte keine weiteren. Du kannst einen eigenen Tisch eröffnen.
party-nobody-waits = Niemand braucht mehr einen weiteren Platz, daher bleibt der Tisch, wie er ist.
party-too-many-seated = Ein normaler Tisch hat { $most } Plätze. Mach erst die übrigen frei.
result-party = Ein Partytisch ist ungewertet, daher ändert sich keine Wertung.

## help: party tables

topic-party = Partytische
help-party =
    ### Partytische
    Chromeld für bis zu acht, unsere Ergänzung zum veröffentlichten Spiel. Regeln und Karten bleiben gleich, Hausregeln und Computer funktionieren wie gewohnt. Ein Partytisch ist immer ungewertet.
    - Setze `party` bei `/chromeld new`, oder drücke als Host in der Lobby **Party**.
    - Die Lobby ist voll? Drücke trotzdem **Mitspielen**, dann wird der Host gebeten, Platz zu machen.
    - In Turnieren und bei `/play` sitzen höchstens vier am Tisch.

## chromeld: swapping hands at a party table

menu-swap-hands = Karten tauschen mit …
