button-play-daily = Spielen
daily-tried-before-erasing = Deinen Versuch für heute hattest du schon, bevor du deine Daten gelöscht hast. Um Mitternacht UTC kommt das nächste Rätsel!
command-chromawerks-daily = Das Tagesrätsel spielen, nur für dich sichtbar
result-daily =
    { $actions ->
        [one] 🏆 **In { $actions } Aktion gelöst.**
       *[other] 🏆 **In { $actions } Aktionen gelöst.**
    }
daily-streak =
    { $count ->
        [one] Deine Serie: { $count } Tag.
       *[other] Deine Serie: { $count } Tage.
    }
daily-share-this = Zeig es den anderen, ganz ohne Spoiler:
daily-share = ChromaWerks-Tagesrätsel { $date }: { $actions } bei Par { $par } { $marks }
daily-next = Nächstes Rätsel: { $time }.
daily-next-is-out = Das nächste Rätsel ist schon da: `/chromawerks daily`.
ask-leave-daily = { $game } aufgeben? Du hast nur diesen einen Versuch, und deine Serie endet damit.
ask-hint-daily = Möchtest du einen Tipp in **{ $game }**? Dann zählt dieser Versuch weder für die Rangliste noch für deine Serie.
daily-terms = **Ein Versuch** · Par { $par } · kürzer ist besser
picture-daily = Tagesrätsel
daily-is-private = Keine Spoiler! Das Rätsel läuft noch, deshalb sieht diesen Versuch vorerst nur, wer ihn gespielt hat.
share-voided = Die Moderation hat dieses Ergebnis annulliert, es lässt sich nicht teilen. Jeden Tag gibt es ein neues Rätsel!
board-daily = ChromaWerks-Tagesrätsel
standing-daily =
    { $actions ->
        [one] { $actions } Aktion · Serie: { $streak }
       *[other] { $actions } Aktionen · Serie: { $streak }
    }
stats-daily = **Tagesrätsel** · Tage in Serie: { $now } (Rekord: { $best })
share-is-hidden = Auf diesem Server siehst nur du die Antworten des Bots. Kopiere die Zeile und füge sie im Chat ein.

## Sharing a solved puzzle

button-share-daily = Teilen
share-not-yours = Du kannst nur ein Rätsel teilen, das du selbst gelöst hast.
share-in-server = Hier sind nur wir zwei! Öffne `/chromawerks daily` im Kanal eines Servers und tippe dort auf **Teilen**.
share-too-old = Das ist schon etwas her. Du kannst das heutige oder das gestrige Rätsel teilen.
share-once = Du hast dieses oder ein späteres Rätsel auf diesem Server schon geteilt.
share-read-only = In diesem Kanal darfst du nicht schreiben. Nutze `/chromawerks daily` in einem anderen und teile es dort.

## Streak reminders

button-remind-me = Erinnere mich
button-reminders-stop = Nicht mehr erinnern
reminder-on = 🔔 Geht klar! Hast du eine Serie und das Tagesrätsel bis { $time } noch nicht gespielt, bekommst du eine DM. Lass deine DMs offen: Erreicht der Bot dich nicht, enden die Erinnerungen.
reminder-off = 🔕 Keine Erinnerungen mehr. Das Rätsel ist da, wann immer du Lust hast.
reminder-of-streak =
    { $count ->
        [one] 🔥 Du hast das gestrige Rätsel gelöst. Zwei in Folge? Das heutige endet { $time }.
       *[other] 🔥 Deine Serie hält seit **{ $count } Tagen**! Löse das heutige Rätsel, damit sie weitergeht. Es endet { $time }.
    }

## The daily puzzle, unranked

button-daily-solution = Lösung zeigen
button-past-days = Frühere Tage
daily-unranked = Tagesrätsel { $date } · ohne Wertung
daily-practice-task = **Vollende das Raster.** Par { $par } · Aktionen: { $made }
daily-practice-step = Lösung: **{ $move }**
daily-practice-long = Ein Übungsversuch hat höchstens { $limit } Aktionen. Tippe auf **Lösung**, um den Weg von hier zu sehen, oder auf **Noch einmal**.
past-days-page =
    ### Frühere Tage
    Tippe auf einen Tag, um sein Rätsel zu spielen. Das ist nur Übung: Bestenliste und Serie bleiben, wie sie sind.
daily-play-first = Keine Spoiler! Spiel erst deinen Versuch beim heutigen Rätsel. Danach kannst du die Lösung sehen und üben.
daily-finish-first = Dein Versuch bei diesem Rätsel läuft noch. Beende ihn erst, dann kannst du die Lösung sehen und üben.

## My mistakes

button-my-mistakes = Meine Fehler
mistakes-caption = Aus einer deiner Partien · ohne Wertung
mistakes-comes-back = Das kommt in einer Stunde wieder.
mistakes-none = Aus deinen letzten { $games } beendeten Partien gibt es keine Fehler zu üben. Spiel noch eine und komm wieder, oder versuch ein Rätsel.
mistakes-later = Das war’s fürs Erste! Ein verpasstes Rätsel kommt <t:{ $at }:R> wieder. Spiel bis dahin eine Partie oder ein Rätsel.

## Courses

button-courses = Kurse
button-course = { $game }-Kurs
button-course-try = Ausprobieren
menu-course-lessons = Lektion wählen
course-lesson-done = ✅ Geschafft
courses-page =
    ### Kurse
    Du kennst die Regeln? Jede Lektion zeigt dir eine Idee, mit ein oder zwei Rätseln zum Ausprobieren.
course-progress = **{ $game }** · Lektionen geschafft: { $done } von { $total }
course-caption = { $title } · { $number } von { $last }
course-finished =
    ### 🎓 Kurs geschafft!
    Probier die Ideen jetzt in einer Partie aus, oder übe mit weiteren Rätseln.
course-chromawerks-middle-card-title = Die mittlere Karte
course-chromawerks-middle-card = Karte 5 gehört zu allen vier Blöcken: Sie gibt ihre Farben vor und darf kein defektes Teil zeigen. Schau zuerst auf sie und bau den Rest darum herum.
course-chromawerks-slides-title = Schieben mit Plan
course-chromawerks-slides = Beim Schieben rückt jede Karte auf dem Weg mit, eine Aktion kann also drei Karten richtig legen. Überleg erst, wohin jede Karte gehört: Die Reihenfolge zählt.
course-chromawerks-locking-title = Karten sperren
course-chromawerks-locking = Die Karten eines fertigen Blocks sind gesperrt, dein Gegenüber kann sie nicht wegtauschen. Kurz vor dem Sieg baust du zuerst einen Block, der die wichtigen Karten sperrt.
course-chromawerks-swap-title = Wann tauschen?
course-chromawerks-swap = Tausche, wenn dein Gegenüber eine freie Karte hat, die genau so in dein Raster passt. Und fehlt ihm nur eine Aktion zum Sieg, nimm ihm eine Karte, die es braucht.
course-chromeld-hold-color-title = Halte deine Farbe
course-chromeld-hold-color = Zu zweit bist du nach Aussetzen oder Retour gleich wieder dran, also kann niemand die Farbe ändern. Spiel sie zuerst und die Zahl zuletzt.
course-chromeld-attack-title = Greif kleine Hände an
course-chromeld-attack = Achte darauf, wie viele Karten die anderen haben. Hat jemand nur noch zwei oder drei, lass ihn ziehen, bevor er wieder dran ist.
course-chromeld-save-wild-title = Spar den Joker +4 auf
course-chromeld-save-wild = Ein Joker +4 passt immer, also spiel andere Karten, solange es geht. Setz ihn ein, wenn dir die Farbe fehlt oder jemand gleich fertig ist.
course-chromeld-keep-colors-title = Behalte mehrere Farben
course-chromeld-keep-colors = Je mehr Farben du hast, desto seltener musst du ziehen. Dasselbe Symbol in zwei Farben ist eine Brücke: Heb sie auf, bis du wechseln musst.
course-chromeld-name-color-title = Wünsch eine andere Farbe
course-chromeld-name-color = Wünschst du immer deine häufigste Farbe, kennen bald alle deine Hand. Nimm manchmal eine andere, vor allem wenn dich eine Karte davon zu deiner besten zurückführt.

## Choosing one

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

## Solving one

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

## Their board and help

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
