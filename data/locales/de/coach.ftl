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
review-try-no-win = ❌ { $action }: Das gewinnt nicht.
review-try-loses = ❌ { $action }: Das lässt den Gegner gewinnen.
review-try-other = { $action }: Es gibt eine stärkere Aktion.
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
review-trap = Die Antwort, die die Falle stellte: { $action }.
review-best-reply = Die stärkste Antwort: { $action }.
picture-right-try = Dein Fund
picture-wrong-try = Dein Versuch
picture-reply = Die Antwort

## ChromaWerks: when the action limit decides

prompt-limit-near = ⏳ Letzte Züge: Am Limit zählen die Blöcke ({ $blocks }).
hint-limit-near = ⏳ Letzte Züge: Am Limit zählen die Blöcke (du { $mine }, Gegner { $theirs }).
hint-threat-blocks = ⚠️ **Drohung:** Dein Gegner kann mit der letzten Aktion nach Blöcken gewinnen.
hint-can-win-by-blocks = **Mit dieser letzten Aktion kannst du nach Blöcken gewinnen.**
hint-blocks-after = Fertige Blöcke danach: { $mine } bei dir, { $theirs } beim Gegner.
review-decided-by-blocks = Das Aktionslimit beendete die Partie, also entschieden die fertigen Blöcke: { $blocks }.
review-measure-blocks = Die Werte zeigen die fertigen Blöcke jedes Rasters nach jeder Aktion. Mehr ist besser.
review-missed-win-blocks = Damit blieb in der letzten Aktion ein Sieg nach Blöcken gegen { $player } liegen.
review-lost-at-once-blocks = Damit hatte { $player } am Limit mehr Blöcke.
review-allowed-win-blocks = Danach konnte { $player } mit der letzten Aktion nach Blöcken gewinnen.
review-trapped-blocks = Nach der Antwort von { $player } konnte keine Aktion die Niederlage nach Blöcken abwenden.
review-weaker-blocks = So kurz vor dem Limit hätte eine andere Aktion gegen { $player } mehr Blöcke gutgemacht.
review-blocks = Fertige Blöcke danach: { $blocks }
chart-blocks = Fertige Blöcke
picture-blocks-count = Blöcke: { $count }
