## rankings: Boards and standings as CSV files

button-export-csv = Export
export-ready = Hier ist die Tabelle für deine Tabellenkalkulation.
export-cut-short = Nicht alle passen in eine Datei, daher endet sie bei Zeile { $count }.
export-apostrophe = Ein Name, der wie eine Zahl oder Formel aussieht, bekommt ein ' davor und bleibt so Text.
export-yes = ja
column-place = Platz
column-name = Name
column-team = Team
column-provisional = Vorläufig
column-tried = Versucht

## tournaments: Seasons

button-season = Saison
season-name = Saison { $number }
season-progress = Abend { $nights } von { $length }
season-final = Endstand
season-nights =
    { $count ->
        [one] { $count } Abend
       *[other] { $count } Abende
    }
column-nights = Abende
season-empty = In dieser Saison hat noch niemand Punkte.
season-scoring = Pro Abend gibt es 10, 7, 5 und 3 Punkte für die ersten vier und 1 fürs Mitspielen.
season-stopped = Dieser Spieleabend wurde beendet, daher bleibt die Saison unvollendet.
season-over = 🎉 Saison { $number } ist vorbei!
season-won =
    { $count ->
        [one] 🏆 { $players } gewinnt die Saison · { $points }
       *[other] 🏆 { $players } teilen sich den Titel · { $points }
    }
season-unwon = Kein Ergebnis zählt mehr, daher gibt es keinen Saisonsieg.
season-length-label = Abende pro Saison
season-length-hint = Nach so vielen Abenden wird der Saisonsieg vergeben.
season-length-unreadable = Eine Saison dauert 1 bis { $limit } Abende. Gib eine ganze Zahl ein.
season-length-passed = Diese Saison ist schon weiter. Gib { $least } ein, damit sie mit dem nächsten Abend endet, oder mehr.

## people: Seasons

privacy-seasons = Dein Name und deine Punkte in den Saisons eines Spieleabends. Nach dem Löschen bleiben die Punkte ohne Namen.

## help: Seasons

topic-seasons = Saisons und Export
help-seasons =
    ### Saisons
    Ein Turnier, das sich wiederholt, führt eine Saisontabelle. Tippe auf **Saison**, um sie und frühere Saisons zu sehen.
    - Pro Abend gibt es 10, 7, 5 und 3 Punkte für die ersten vier Plätze und 1 für alle anderen, die eine Partie beendet haben. Computer behalten ihre Plätze, bekommen aber keine Punkte.
    - Nach zwölf Abenden gewinnt, wer vorn liegt, und die nächste Saison beginnt. Bei Gleichstand wird der Platz geteilt. Die Turnierleitung kann die Länge unter **Mehr Optionen** ändern.
    - Ein ausgelassener oder leerer Abend zählt nicht. Wird der Spieleabend beendet, bleibt seine Saison unvollendet.
    ### Export
    Tippe unter einer Tabelle, einer Saison oder `/leaderboard` auf **Export**, um eine CSV-Datei für deine Tabellenkalkulation zu bekommen.
