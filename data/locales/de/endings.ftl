### German (du): a model-made translation of en/endings.ftl.

## The end

result-winner = 🏆 **{ $player } gewinnt!**
result-draw = **Die Partie endet unentschieden.**
result-provisional = Eine Wertung mit ? ist noch vorläufig.
result-unrated = Partien mit Computer werden nicht gewertet.
result-gave-up = **Vor dem Ziel beendet.**
result-solo1 =
    { $actions ->
        [one] 🏆 **In { $actions } Aktion geschafft.** Punkte: { $score }, einer pro Karte im Stapel.
       *[other] 🏆 **In { $actions } Aktionen geschafft.** Punkte: { $score }, einer pro Karte im Stapel.
    }
result-solo2 =
    { $actions ->
        [one] **Ergebnis: { $score } von 9 Blöcken** in { $actions } Aktion.
       *[other] **Ergebnis: { $score } von 9 Blöcken** in { $actions } Aktionen.
    }
result-daily =
    { $actions ->
        [one] 🏆 **In { $actions } Aktion gelöst.**
       *[other] 🏆 **In { $actions } Aktionen gelöst.**
    }
result-par-chromawerks = Par: { $count }. Mit weniger Aktionen geht es ohne Tauschen nicht.
result-par-best-found = Par: { $count } (bester gefundener Weg).
result-hinted = Diese Partie kommt wegen eines Tipps in keine Rangliste.
daily-streak =
    { $count ->
        [one] Deine Serie: { $count } Tag.
       *[other] Deine Serie: { $count } Tage.
    }
daily-share-this = Eine Zeile zum Teilen, die nichts verrät:
daily-share = ChromaWerks-Tagesrätsel { $date }: { $actions } bei Par { $par } { $marks }
button-rematch = Revanche
button-review = Analyse
button-replay = Abspielen
button-leaderboard = Rangliste
closed-empty = Alle sind gegangen, daher ist diese Lobby geschlossen.
closed-cancelled = Der Host hat diese Lobby geschlossen.
closed-expired = Diese Lobby wurde geschlossen, weil niemand die Partie gestartet hat.
closed-abandoned = Alle sind gegangen, daher wurde dieser Tisch ohne Wertung geschlossen.
closed-moderator = Die Moderation hat diesen Tisch ohne Wertung geschlossen.
closed-no-access = Dieser Tisch wurde ohne Wertung geschlossen, weil der Bot in seinem Kanal nicht schreiben konnte.
closed-channel-gone = Dieser Tisch wurde ohne Wertung geschlossen, weil sein Kanal gelöscht wurde.
closed-bot-removed = Dieser Tisch wurde ohne Wertung geschlossen, weil der Bot vom Server entfernt wurde.
closed-too-long = Dieser Tisch wurde ohne Wertung geschlossen, weil das Zuglimit erreicht war.
daily-next = Nächstes Rätsel: { $time }.
daily-next-is-out = Das nächste Rätsel ist schon da: `/chromawerks daily`.
