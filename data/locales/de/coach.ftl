### German (du): a model-made translation of en/coach.ftl.

## The coach

button-hint = Tipp
button-hint-action = Nächste Aktion zeigen
hint-distance =
    { $count ->
        [one] Ohne Tauschen ist dein Raster noch **{ $count } Aktion** vom Ziel entfernt.
       *[other] Ohne Tauschen ist dein Raster noch **{ $count } Aktionen** vom Ziel entfernt.
    }
hint-best-found =
    { $count ->
        [one] Bester gefundener Weg: in **{ $count } Aktion** zum Ziel.
       *[other] Bester gefundener Weg: in **{ $count } Aktionen** zum Ziel. Vielleicht geht es kürzer.
    }
hint-action = Als Nächstes: **{ $action }**.
hint-no-finish = Für dein Raster wurde ohne Tauschen kein Weg zum Ziel gefunden.
review-title = **Analyse:** Wie viele Aktionen jedes Raster nach jeder Aktion vom Ziel entfernt war.
review-turned = Der Wendepunkt war Aktion { $number }. { $player } wählte: { $played }. Besser: **{ $better }**.
review-even = Keine einzelne Aktion hat diese Partie entschieden.
no-coach = Für dieses Spiel gibt es weder Tipps noch Analysen.
review-players-only = Diese Partie können nur ihre Mitspielenden analysieren lassen, jeweils aus eigener Sicht.
review-too-short = Diese Partie war zu kurz für eine Analyse: Es gab kaum etwas zu entscheiden.
review-too-long = Diese Partie ist zu lang für eine Analyse. Züge: { $moves }, höchstens möglich: { $most }.
button-review-overview = Übersicht
button-review-finding = Entscheidung { $number } von { $count }
