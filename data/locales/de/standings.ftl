### German (du): a model-made translation of en/standings.ftl.

## /leaderboard

board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1
board-solo2 = ChromaWerks Solo 2
board-daily = ChromaWerks-Tagesrätsel
period-all = Gesamt
period-month = Dieser Monat
board-title = ### 🏆 { $board } · { $period }
board-empty = Diese Rangliste ist noch leer. Spiel eine Partie ohne Tipps zu Ende und mach den Anfang.
board-empty-rated = Diese Rangliste ist noch leer. Partien unter Menschen zählen, Partien mit Computer nicht.
board-own = Dein Platz: **{ $place }** von { $total } · { $standing }
board-own-absent = Du stehst noch nicht in dieser Rangliste.
board-own-hidden = Du hast dich aus den Ranglisten ausgeblendet; das änderst du mit /preferences.
board-provisional = ? steht für eine vorläufige Wertung: weniger als { $count } gewertete Partien oder weniger als drei verschiedene Gegner. Vorläufige Wertungen stehen unter den festen.
standing-rated = { $rating } · { $won } von { $played } gewonnen
standing-month = { $won } von { $played } gewonnen
standing-solo1 =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    } in { $actions ->
        [one] { $actions } Aktion
       *[other] { $actions } Aktionen
    }
standing-solo2 =
    { $actions ->
        [one] { $score } von 9 Blöcken in { $actions } Aktion
       *[other] { $score } von 9 Blöcken in { $actions } Aktionen
    }
standing-daily =
    { $actions ->
        [one] { $actions } Aktion · Serie: { $streak }
       *[other] { $actions } Aktionen · Serie: { $streak }
    }
menu-board = Andere Rangliste
page = Seite { $number } von { $pages }
button-previous = Zurück
button-next = Weiter

## /stats

stats-title = ### { $player }
stats-none = Hier gibt es noch keine beendeten Partien.
stats-game =
    { $count ->
        [one] **{ $game }** · { $count } Partie
       *[other] **{ $game }** · { $count } Partien
    }
stats-tally = { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren
stats-both-lost = { $tally }; von anderen gewonnen: { $count }
stats-rated = Wertung **{ $rating }** · { $tally }
stats-unrated = Mit Computer: { $tally }
stats-streak = Siegesserie: { $now } (Rekord: { $best })
stats-best = Rekord: { $standing }
stats-daily = **Tagesrätsel** · Tage in Serie: { $now } (Rekord: { $best })
stats-against = **{ $game }**, { $player } gegen { $other }: { $tally }
stats-chart = Wertungen von { $player }

## /history

history-title =
    { $count ->
        [one] { $mention } hat hier { $count } Partie beendet.
       *[other] { $mention } hat hier { $count } Partien beendet.
    }
history-none = Hier gibt es noch keine beendeten Partien.
history-won = Gewonnen
history-drawn = Unentschieden
history-lost = Verloren
history-gave-up = Vorzeitig beendet
history-solved =
    { $actions ->
        [one] In { $actions } Aktion gelöst
       *[other] In { $actions } Aktionen gelöst
    }
history-against = gegen { $players }
history-exported = Hier ist das Protokoll der Partie. `chromatable replay` kann es lesen.
history-animation = { $game }, vom ersten bis zum letzten Zug.
menu-history = Partie öffnen
viewer-title = **{ $game }** · Zug { $number } von { $last }
viewer-deal = Die Partie nach dem Austeilen.
button-step-back = Zug zurück
button-step-forward = Zug vor
button-step-first = Anfang
button-step-last = Ende
button-step-leap-back = { $count } zurück
button-step-leap = { $count } vor
button-export = Exportieren
button-animate = Animation
