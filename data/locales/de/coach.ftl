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
review-even = In dieser Partie wurde kein klarer Fehler gefunden.
no-coach = Für dieses Spiel gibt es weder Tipps noch Analysen.
review-players-only = Diese Partie können nur ihre Mitspielenden analysieren lassen, jeweils aus eigener Sicht.
review-too-short = Diese Partie war zu kurz für eine Analyse: Es gab kaum etwas zu entscheiden.
review-too-long = Diese Partie ist zu lang für eine Analyse. Züge: { $moves }, höchstens möglich: { $most }.
review-by-clock = { $move } (Zeit abgelaufen, automatisch gespielt)
button-review-overview = Übersicht
button-review-finding = Entscheidung { $number } von { $count }

## ChromaWerks: hints in a duel, and its review

hint-their-distance = Das gegnerische braucht { $count }.
hint-can-win = **Du kannst mit einer Aktion gewinnen.**
hint-threat = ⚠️ **Drohung:** Dein Gegner kann im nächsten Zug gewinnen ({ $action }).
hint-threat-swap = ⚠️ **Drohung:** Dein Gegner kann gewinnen, indem er seine Karte { $theirs } gegen deine { $mine } tauscht.
hint-last-action = Das ist die letzte Aktion der Partie. Wer danach mehr fertige Blöcke hat, gewinnt.
hint-stops-threat = Das wehrt die Drohung ab.
hint-race-after = Danach braucht dein Raster { $mine } und das gegnerische { $theirs }, ohne Tauschen.
hint-nothing-helps = Keine Aktion verhindert die Niederlage, außer dein Gegner patzt.
hint-draws = Das ergibt ein Unentschieden, und keine Aktion gewinnt.
review-heading = **Analyse**
review-measure = Die Werte zeigen nach jeder Aktion, wie viele Aktionen jedes Raster ohne Tauschen noch bis zum Ziel brauchte. Weniger ist besser. Sie sind keine Gewinnchance: Ein Tausch kann beide ändern.
review-after-draft = Die Analyse beginnt nach dem Draft.
review-more-findings = Weitere Entscheidungen auf den nächsten Seiten: { $count }.
review-played = Aktion { $number }, { $player }: { $played }.
review-missed-win = Das verpasste einen Sieg in einer Aktion gegen { $player }.
review-lost-at-once = Damit war die Partie gegen { $player } sofort verloren.
review-allowed-win = So konnte { $player } sofort gewinnen.
review-trapped = { $player } antwortete mit einer Drohung, die keine Aktion abwehren konnte.
review-weaker = Eine andere Aktion hätte im Wettlauf mit { $player } mehr gebracht.
review-find-win = **Findest du den Sieg?**
review-find-safe = **Findest du eine sichere Aktion?**
review-find-stronger = **Findest du eine stärkere Aktion?**
review-try-right = ✅ **Gefunden:** { $action }.
review-try-no-win = ❌ { $action }: Das gewinnt nicht. Versuch es noch einmal.
review-try-loses = ❌ { $action }: Das lässt den Gegner gewinnen. Versuch es noch einmal.
review-try-other = { $action }: Das ist nicht die Wahl des Trainers. Versuch es noch einmal.
review-punishment = Die siegreiche Antwort: { $action }.
review-better = Besser: **{ $action }**.
review-race = Aktionen bis zum Ziel danach: { $race }
menu-review-try = Dein Versuch: Karte wählen
button-review-answer = Lösung zeigen
button-review-other-card = Andere Karte
button-review-position = Zurück zur Stellung
picture-played = Gespielt
picture-better = Besser
picture-to-go = noch { $count }
