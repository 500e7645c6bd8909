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
advice-hint-rough = Eine schnelle Schätzung, nur nach Faustregeln.

## Reviews

advice-heading = **Deine Analyse**
advice-summary = Zug { $number }: { $played } ({ $other } %). Besser: **{ $better }** ({ $chance } %).
advice-no-mistake = **Kein klarer Fehler:** Kein anderer Zug war eindeutig besser als deiner.
advice-no-choice = **Kein klarer Fehler:** Du hattest nie die Wahl zwischen Zügen.
advice-the-cards = Die meisten Niederlagen liegen an den Karten.
advice-measure = Die Siegchancen sind aus dem geschätzt, was du damals wissen konntest, wenn alle wie ein vernünftiger Computer weiterspielen.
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
