button-play-daily = Spielen
daily-tried-before-erasing = Du hast das heutige Rätsel versucht, bevor du deine Daten gelöscht hast, und alle haben nur einen Versuch. Das nächste kommt um Mitternacht UTC.
privacy-daily-try = Für das Tagesrätsel gibt es einen Versuch. Löschst du deine Daten nach dem heutigen, bleibt bis Mitternacht UTC ein mit einem Schlüssel gebildeter Hash deiner ID, nur um einen zweiten Versuch abzulehnen.
command-chromawerks-daily = Das Tagesrätsel spielen, nur für dich sichtbar
result-daily =
    { $actions ->
        [one] 🏆 **In { $actions } Aktion gelöst.**
       *[other] 🏆 **In { $actions } Aktionen gelöst.**
    }
daily-streak =
    { $count ->
        [one] Deine Serie: { $count } Tag.
       *[other] Deine Serie: { $count } Tage.
    }
daily-share-this = Eine Zeile zum Teilen, die nichts verrät:
daily-share = ChromaWerks-Tagesrätsel { $date }: { $actions } bei Par { $par } { $marks }
daily-next = Nächstes Rätsel: { $time }.
daily-next-is-out = Das nächste Rätsel ist schon da: `/chromawerks daily`.
ask-leave-daily = { $game } aufgeben? Damit ist der einzige Versuch verbraucht, und deine Serie endet.
ask-hint-daily = Einen Tipp in **{ $game }** nehmen? Dieser Versuch kommt dann nicht in die Rangliste und zählt nicht für deine Serie.
daily-terms = **Ein Versuch.** Die wenigsten Aktionen gewinnen, Par ist { $par }.
picture-daily = Tagesrätsel
daily-is-private = Dieses Rätsel läuft noch. Vorerst darf die Partie nur sehen, wer sie gespielt hat.
share-voided = Die Moderation hat dieses Ergebnis annulliert, daher gibt es nichts zu teilen.
board-daily = ChromaWerks-Tagesrätsel
standing-daily =
    { $actions ->
        [one] { $actions } Aktion · Serie: { $streak }
       *[other] { $actions } Aktionen · Serie: { $streak }
    }
stats-daily = **Tagesrätsel** · Tage in Serie: { $now } (Rekord: { $best })
share-is-hidden = Auf diesem Server siehst nur du die Antworten der App. Kopiere die Zeile, um sie zu teilen.

## Sharing a solved puzzle

button-share-daily = Teilen
share-not-yours = Du kannst nur ein Rätsel teilen, das du selbst gelöst hast.
share-in-server = Nutze `/chromawerks daily` im Kanal eines Servers und drücke dort auf Teilen.
share-too-old = Nur das heutige und das gestrige Rätsel lassen sich teilen.
share-once = Du hast dieses oder ein späteres Rätsel auf diesem Server schon geteilt.
share-read-only = In diesem Kanal darfst du nicht schreiben. Nutze `/chromawerks daily` in einem anderen und teile es dort.

## Streak reminders

button-remind-me = Erinnere mich
button-reminders-stop = Nicht mehr erinnern
reminder-on = 🔔 Mach ich! Hast du eine Serie und das Tagesrätsel bis { $time } noch nicht gespielt, schicke ich dir eine DM. Lass deine DMs offen: Erreiche ich dich nicht, enden die Erinnerungen.
reminder-off = 🔕 Keine Erinnerungen mehr. Das Rätsel ist da, wann immer du Lust hast.
reminder-of-streak =
    { $count ->
        [one] 🔥 Du hast das gestrige Rätsel gelöst. Zwei in Folge? Das heutige endet { $time }.
       *[other] 🔥 Deine Serie hält seit **{ $count } Tagen**! Löse das heutige Rätsel, damit sie weitergeht. Es endet { $time }.
    }
