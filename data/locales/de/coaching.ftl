ask-hint = Einen Tipp in **{ $game }** nehmen? Diese Partie kommt dann in keine Rangliste.
button-hint-now = Ja, Tipp nehmen
chart-distance = Aktionen bis zum Ziel
chart-distance-seat = { $player }: { $first } am Anfang, { $best } im besten Moment, { $last } am Ende.
no-hints-when-rated = In gewerteten Partien gibt es keine Tipps. Du bekommst sie solo oder gegen den Computer.
no-hints-in-draft = Tipps gibt es erst nach dem Draft.
no-review = Eine Analyse gibt es nur für beendete Partien mit Gegner.
no-hints-in-tournaments = Im Turnier gibt es keine Tipps. Nach der Partie gibt es die Analyse.

## Chromeld's coach

command-chromeld-hint = Einen Kartentipp mit Begründung holen, in einer ungewerteten Partie
button-see-in-replay = Im Verlauf ansehen
chart-chance = Deine Siegchance, Zug für Zug
advice-point = Zug { $number }: { $chance } %
advice-naming = { $card } mit Wunsch { $color }
advice-swapping = { $card }, Tausch mit { $player }

## Hints

advice-hint = 💡 **{ $move }**.
advice-hint-over = 💡 **{ $move }** statt { $other }.
advice-hint-clear = Etwa { $chance } % Siegchance statt { $other } %.
advice-hint-close = Knapp: etwa { $chance } % Siegchance, und der andere Zug ist ähnlich gut.
advice-hint-rough = Das ist nur eine schnelle Schätzung.

## Reviews

advice-heading = **Deine Analyse**
advice-summary = Zug { $number }: { $played } ({ $other } %). Besser: **{ $better }** ({ $chance } %).
advice-no-mistake = **Kein klarer Fehler:** Kein anderer Zug war eindeutig besser als deiner.
advice-no-choice = **Kein klarer Fehler:** Du hattest nie die Wahl zwischen Zügen.
advice-the-cards = Oft ist es einfach Kartenpech.
advice-measure = Die Chancen sind geschätzt: nur aus dem, was du damals wissen konntest, und wenn alle vernünftig weiterspielen.
advice-review-rough = Eine schnelle Schätzung: Die Chancen können um 15 Punkte abweichen, und nur große Fehler fallen auf.
advice-played = Zug { $number }: { $move }, mit { $chance } % Siegchance.
advice-better = Besser: **{ $move }**, mit { $chance } %.

## Reasons: each follows the move that it speaks for

reason-only-move = Das ist dein einziger Zug.
reason-last-card = Das ist deine letzte Karte, und sie gewinnt sofort.
reason-run = Damit legst du deine ganze Hand ab, bevor dein Gegner wieder an der Reihe ist.
reason-attacks =
    { $count ->
        [one] Das greift { $player } an, mit nur noch { $count } Karte.
       *[other] Das greift { $player } an, mit nur noch { $count } Karten.
    }
reason-holds-up =
    { $count ->
        [one] So kommt { $player } mit nur noch { $count } Karte jetzt nicht an die Reihe.
       *[other] So kommt { $player } mit nur noch { $count } Karten jetzt nicht an die Reihe.
    }
reason-penalty =
    { $count ->
        [one] Das richtet eine Strafe von { $count } Karte gegen { $player }.
       *[other] Das richtet eine Strafe von { $count } Karten gegen { $player }.
    }
reason-skips = Das kostet { $player } einen Zug.
reason-saves = So behältst du { $card } für später.
reason-goes-again = Du bist gleich wieder dran, und { $card } passt.
reason-lacks-color = Der bisherige Verlauf zeigt, dass { $player } keine Karte in { $color } hat.
reason-short-of-color = Der bisherige Verlauf zeigt: Bei { $player } fehlt { $color } auf mindestens { $count } von { $other } Karten.
reason-blocks = { $player } hat noch { $card } aus deiner früheren Hand, und diese Karte passt hier nicht.
reason-more-colors =
    { $count ->
        [one] So behältst du { $count } Farbe statt { $other }.
       *[other] So behältst du { $count } Farben statt { $other }.
    }
reason-own-color =
    { $count ->
        [one] Danach ist { $color } gefragt, und davon hast du noch { $count } Karte.
       *[other] Danach ist { $color } gefragt, und davon hast du noch { $count } Karten.
    }
reason-keeps-a-bridge = So behältst du { $card } und das Gegenstück in { $color }: ein Weg, später die Farbe zu wechseln.
reason-lone-card = So wirst du deine einzige Karte in { $color } los, solange sie passt.
reason-harder-to-follow = Das ist schwerer zu bedienen: Von den Karten, die du nicht siehst, passen { $count } statt { $other }.
reason-draws-to-attack =
    { $count ->
        [one] Vielleicht ziehst du etwas, das { $player } mit nur noch { $count } Karte aufhält.
       *[other] Vielleicht ziehst du etwas, das { $player } mit nur noch { $count } Karten aufhält.
    }
reason-sheds-a-card = So wirst du jetzt eine Karte los.
reason-passes-stack =
    { $count ->
        [one] Du gibst den Stapel weiter und sparst dir vorerst { $count } Karte.
       *[other] Du gibst den Stapel weiter und sparst dir vorerst { $count } Karten.
    }
reason-smaller-hand =
    { $count ->
        [one] Danach hast du { $count } Karte statt { $other }.
       *[other] Danach hast du { $count } Karten statt { $other }.
    }
reason-trades-down =
    { $count ->
        [one] Deine Hand schrumpft von { $other } auf { $count } Karte.
       *[other] Deine Hand schrumpft von { $other } auf { $count } Karten.
    }
reason-saves-swap = So behältst du deine Hand und { $card } für einen besseren Moment.
reason-takes-back = So holst du dir { $card } von { $player } zurück.
reason-no-simple-rule = Dafür gibt es keine einfache Regel: Es ergibt sich aus den Karten, die du nicht siehst.

## The published strategy tips

tip-wild-draw-4 = Tipp: Heb dir einen Joker +4 auf, bis jemand kurz vor dem Sieg steht oder die Farbe dir schadet.
tip-attack = Tipp: Achte auf die Kartenzahlen und greif an, wer nur noch zwei oder drei Karten hat.
tip-colors = Tipp: Behalte mehrere Farben auf der Hand.
tip-skips = Tipp: Halte mit Aussetzen und Retour die Farbe, die dir passt.
tip-naming = Tipp: Wünsch dir nicht immer deine längste Farbe.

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
hint-threat = ⚠️ **Drohung:** Dein Gegner kann gleich gewinnen ({ $action }).
hint-threat-swap = ⚠️ **Drohung:** Dein Gegner kann gewinnen, indem er seine Karte { $theirs } gegen deine { $mine } tauscht.
hint-last-action = Das ist die letzte Aktion der Partie. Wer danach mehr fertige Blöcke hat, gewinnt.
hint-stops-threat = Das stoppt die Drohung.
hint-race-after = Ohne Tausch brauchst du dann { $mine }, dein Gegner { $theirs }.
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
