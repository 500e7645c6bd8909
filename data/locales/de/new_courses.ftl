## puzzles: the daily puzzle, unranked

button-daily-solution = Lösung zeigen
button-past-days = Frühere Tage
daily-unranked = Tagesrätsel { $date } · ohne Wertung
past-days-page =
    ### Frühere Tage
    Tippe auf einen Tag, um sein Rätsel zu spielen. Das ist nur Übung: Bestenliste und Serie bleiben, wie sie sind.
daily-play-first = Keine Spoiler! Spiel erst deinen Versuch beim heutigen Rätsel. Danach kannst du die Lösung sehen und üben.
daily-finish-first = Dein Versuch bei diesem Rätsel läuft noch. Beende ihn erst, dann kannst du die Lösung sehen und üben.

## puzzles: my mistakes

button-my-mistakes = Meine Fehler
mistakes-caption = Aus einer deiner Partien · ohne Wertung
mistakes-comes-back = Das kommt in einer Stunde wieder.
mistakes-none = Aus deinen letzten { $games } beendeten Partien gibt es keine Fehler zu üben. Spiel noch eine und komm wieder, oder versuch ein Rätsel.
mistakes-later = Das war’s fürs Erste! Ein verpasstes Rätsel kommt <t:{ $at }:R> wieder. Spiel bis dahin eine Partie oder ein Rätsel.

## puzzles: courses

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

## help: practice

topic-practice = Kurse und Üben
help-practice =
    ### Kurse und Üben
    Nichts davon ändert Wertung, Bestenliste oder Serie.
    - **Kurse** zeigen die wichtigsten Ideen jedes Spiels, mit je ein oder zwei Rätseln.
    - **Meine Fehler** macht Rätsel aus Chancen, die du in deinen letzten Partien verpasst hast. Verpasst du eine wieder, kommt sie nach einer Stunde zurück, bis du sie ohne Hilfe löst.
    - Tippe nach deinem Versuch beim Tagesrätsel auf **Lösung zeigen** oder **Noch einmal**. Unter **Frühere Tage** findest du die älteren.
