## tournaments: the organiser's forms

button-tournament-edit = Bearbeiten
button-tournament-more = Mehr Optionen
edit-title-main = Turnier bearbeiten
edit-title-more = { button-tournament-more }
edit-name = Name
edit-start = Startzeit
edit-round = Beginn der nächsten Runde
edit-time-hint = Zum Beispiel 20:00, Freitag 19:30 oder 45m.
edit-time-hint-optional = { edit-time-hint } Leer lassen, um selbst zu starten.
edit-rounds = Runden
edit-rounds-hint = Leer lassen, dann passt es zur Spielerzahl.
edit-pace = Tempo
edit-arena-minutes = Dauer in Minuten
edit-round-minutes = Zeitlimit pro Runde in Minuten
edit-minutes-hint = Leer lassen, dann passt es zum Tempo.
edit-rules = Regeln
edit-rules-casual = Ungewertet: keine Wertung ändert sich
tournament-settings-tip = Du kannst die Optionen noch ändern, hier oder unter **{ button-tournament-manage }**. Niemand muss neu beitreten.
tournament-saved = Deine Änderungen sind gespeichert.
tournament-unchanged = Du hast nichts geändert, also bleibt alles, wie es ist.
tournament-moved-told = Die Spieler bekommen einen Ping zur neuen Zeit.
tournament-moved-untold = Die Zeit wurde mehr als { $limit }-mal geändert, daher gibt es keine Pings mehr. Bitte sag den Spielern selbst Bescheid.
tournament-news-moved = Neue Zeit: Es geht los { $time }.
tournament-news-moved-untimed = Die Startzeit entfällt. Es geht los, wenn die Turnierleitung startet.
tournament-too-late-to-edit = Das Turnier ist weitergegangen, seit du das Formular geöffnet hast, und eine dieser Optionen lässt sich jetzt nicht ändern. Die Regeln stehen ab dem Start fest; Zeit, Tempo und Dauer kannst du in einer Pause ändern.
tournament-nothing-to-set = Solange dieses Turnier läuft, gibt es nichts weiter einzustellen.
tournament-needs-time = Hier braucht es eine Zeit, etwa `20:00` oder `45m`.
tournament-not-a-number = „{ $typed }“ ist keine ganze Zahl. Gib für Runden und Minuten nur Ziffern ein.
tournament-rounds-now = Mit diesen Spielern und den bisherigen Runden sind { $fewest } bis { $most } Runden möglich.
tournament-rules-clash = „{ $one }“ und „{ $other }“ passen nicht zusammen. Wähle eins davon.

## tournaments: the break between rounds

edit-break = Pause zwischen den Runden
edit-break-hint = Bei Tagen beginnt jede Runde zur selben Uhrzeit wie die vorige.
tournament-no-break = Keine Pause
tournament-break = Pause: { $length }
tournament-round-every =
    { $count ->
        [one] Jeden Tag eine Runde
        [7] Jede Woche eine Runde
       *[other] Alle { $count } Tage eine Runde
    }
tournament-round-begins = { $round } beginnt { $time }.
tournament-awaiting-break = Die nächste Runde beginnt nach einer Pause, wenn alle Tische fertig sind. Du wirst gerufen.
tournament-break-ping = Du wirst gerufen.
button-tournament-next-round = Runde starten
tournament-round-starting = Die nächste Runde beginnt.
tournament-round-called = Nach der langen Pause sind die Spieler vielleicht weg, daher bekommen sie erst einen Ping. Die Runde beginnt { $time }.
tournament-news-round-soon = Die nächste Runde beginnt { $time }. Macht euch bereit!
tournament-not-in-break = Diese Pause ist schon vorbei.
tournament-bad-break = Pausen gibt es nur im Schweizer System und im K.-o.-Turnier, bis zu { $days } Tage lang.

## tournaments: readmitting

button-tournament-readmit = Wieder zulassen
menu-tournament-readmit = Spieler wählen
tournament-readmit-about = **Wer soll zurückkommen?** Die bisherigen Punkte bleiben.
tournament-readmitted = { $player } ist wieder im Turnier.
tournament-readmitted-beaten = { $player } steht wieder in der Tabelle, hat aber das Spiel dieser Runde verloren. Zum Weiterkommen musst du das Ergebnis korrigieren.
tournament-readmitted-too-late = { $player } steht wieder in der Tabelle, spielt aber nicht mehr: Das K.-o.-Turnier ist schon weiter.
tournament-news-readmitted = Die Turnierleitung hat deinen Ausschluss zurückgenommen. Willkommen zurück!
tournament-nobody-removed = Es gibt niemanden, den du wieder zulassen könntest.
tournament-not-removed = Dieser Spieler ist nicht mehr ausgeschlossen.
tournament-readmit-gone = Dieser Spieler hat den Server verlassen.
tournament-members-unknown = Discord hat nicht verraten, wer auf dem Server ist. Versuch es gleich noch einmal.

## tournaments: correcting a result

button-tournament-correct = Ergebnis ändern
button-tournament-correct-now = Ja, ändern
menu-tournament-result = Ergebnis wählen
menu-tournament-winner = Sieger wählen
tournament-result-about = **Welches Ergebnis ist falsch?** Du kannst es bis zur nächsten Paarung ändern.
tournament-result-win = { $player } gewinnt gegen { $others }
tournament-result-draw = Unentschieden: { $players }
tournament-result-none = Kein Sieger
tournament-winner-question = **Wer hätte gewinnen sollen?** Bisher: { $result }
tournament-winner-or-draw = Für ein Unentschieden wähle alle, die gleichauf sind.
tournament-correct-confirm = **{ $result }?** Alle sehen die Änderung, und die Beteiligten bekommen einen Ping. Keine Wertung ändert sich.
tournament-corrected = Geändert. { $result }
tournament-corrected-note = Von der Turnierleitung geändert: { $result }
tournament-corrected-earlier = Frühere Änderungen: { $count }
tournament-news-corrected = Die Turnierleitung hat euer Ergebnis geändert. Keine Wertung ändert sich.
tournament-news-podium-corrected = Die Turnierleitung hat ein Ergebnis geändert, und damit auch deinen Platz auf dem Podest.
tournament-result-stands = Dafür ist es zu spät: Ein Ergebnis steht mit der nächsten Paarung fest, oder einen Tag nach Turnierende.
tournament-same-result = So lautet das Ergebnis bereits.
tournament-needs-a-winner = Im K.-o.-Turnier gibt es kein Unentschieden. Wähle, wer weiterkommt.
tournament-readmit-first = Dieser Spieler wurde ausgeschlossen. Tippe zuerst auf **{ button-tournament-readmit }**.
tournament-own-result = Dein eigenes Spiel kannst du nicht zu deinen Gunsten ändern. Frag jemanden mit „Events verwalten“.
