## puzzles: choosing one

command-puzzle = Löse privat ein Rätsel, das zu deiner Wertung passt
option-puzzle-game = Nur Rätsel dieses Spiels
option-puzzle-kind = Nur Rätsel dieser Art
kind-finish = Raster vollenden
kind-win = Duell gewinnen
kind-defend = Sieg verhindern
kind-go-out = Hand ausspielen
button-menu-puzzles = Rätsel
button-puzzle-start = Rätsel lösen
button-puzzle-board = Rangliste
puzzle-home =
    ### Rätsel
    Sie beginnen leicht, folgen deiner Wertung und gehen nie aus. Nimm irgendeins oder wähl eine Art.
puzzle-own = Deine Rätselwertung: **{ $rating }** · { $won } von { $played } gelöst
puzzle-other-game = **{ $kind }** ist ein Rätsel aus { $title }. Nutze `/puzzle` mit diesem Spiel oder ohne Spiel.

## puzzles: solving one

puzzle-opponent = Gegner
picture-puzzle = Rätsel
puzzle-task-finish =
    { $count ->
        [one] **Vollende das Raster in { $count } Aktion.**
       *[other] **Vollende das Raster in { $count } Aktionen.**
    }
puzzle-task-win =
    { $count ->
        [1] **Gewinne mit einer Aktion.**
       *[2] **Erzwinge den Sieg in 2 Aktionen.**
    }
puzzle-task-defend = **Verhindere den Sieg des Gegners.**
puzzle-task-go-out = **Spiel alle Karten aus, bevor dein Gegner dran ist.** Nach Aussetzen, Retour, +2 und +4 bleibst du am Zug.
puzzle-first-try = Ein Wertungsversuch, ohne Tipp.
puzzle-rating = Rätselwertung: { $rating } ({ $change })
puzzle-solved = 🎉 **Im ersten Versuch gelöst!**
puzzle-solved-at-last = ✅ **Geschafft!**
puzzle-why-too-slow = Das war es nicht. Von hier aus brauchst du noch { $needs }, übrig: { $left }.
puzzle-why-no-win = Das gewinnt nicht, eine andere Aktion schon.
puzzle-why-escapes = Nach dieser Antwort gewinnt keine deiner Aktionen.
puzzle-why-loses = Mit dieser Antwort gewinnt dein Gegner.
puzzle-why-loses-at-once = Damit schenkst du deinem Gegner den Sieg.
puzzle-why-turn-passes = Damit endet dein Zug, und du hast noch: { $cards }.
puzzle-why-stranded = Du bleibst am Zug, doch selbst nach der längsten Folge bleibt übrig: { $cards }.
puzzle-hint-chromawerks = 💡 Sieh dir deine Karte { $card } an.
puzzle-hint-chromeld = 💡 Sieh dir diese Karte an: { $card }.
puzzle-step = Lösung, { $number } von { $last }: **{ $move }**
button-puzzle-again = Noch einmal
button-puzzle-solution = Lösung
button-puzzle-step = Nächsten Zug zeigen
puzzle-stale = Das Rätsel war schon weiter, daher hat dieses Tippen nichts geändert.
puzzle-gone = Dieses Rätsel ist nicht mehr offen. Tipp auf **Rätsel**, um weiterzumachen.

## puzzles: their board and help

board-puzzles = Rätsel
standing-puzzles = { $rating } · { $won } von { $played } gelöst
column-solved = Gelöst
board-empty-puzzles = Diese Rangliste ist noch leer. Versuch hier ein Rätsel und mach den Anfang!
board-provisional-puzzles = Neue stehen unten, bis sie { $count } Rätsel versucht haben.
board-when-puzzles = Die Rätsel-Rangliste hat keine Monate oder Tage. Ruf sie ohne `when` auf.
topic-puzzles = Rätsel und deine Rätselwertung
help-puzzles =
    ### Rätsel
    `/puzzle` gibt dir eins, das zu dir passt. Nur du siehst es, und es läuft keine Uhr.
    - **ChromaWerks:** Vollende ein Raster in einer festen Zahl von Aktionen, gewinne ein Duell in ein oder zwei, oder verhindere den Sieg deines Gegners.
    - **Chromeld:** Spiel deine ganze Hand am Stück aus. Die Reihenfolge zählt.
    - Jeder richtige Weg gilt. Nach einem falschen Zug siehst du, warum er scheitert, und kannst es noch einmal versuchen.
    - **Tipp** zeigt auf eine Karte. **Lösung** spielt die Züge Schritt für Schritt vor.
    - Nur dein erster Versuch ändert deine Wertung. Ein falscher Zug, ein Tipp oder die Lösung gilt als Fehlversuch. Ein unversuchtes Rätsel wartet auf dich.
    - Du hast überall dieselbe Wertung. `/leaderboard` zeigt sie auf jedem Server, auf dem du ein Rätsel versuchst.
