button-play-daily = Spielen
daily-tried-before-erasing = Deinen Versuch für heute hattest du schon, bevor du deine Daten gelöscht hast. Um Mitternacht UTC kommt das nächste Rätsel!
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
daily-share-this = Zeig es den anderen, ganz ohne Spoiler:
daily-share = ChromaWerks-Tagesrätsel { $date }: { $actions } bei Par { $par } { $marks }
daily-next = Nächstes Rätsel: { $time }.
daily-next-is-out = Das nächste Rätsel ist schon da: `/chromawerks daily`.
ask-leave-daily = { $game } aufgeben? Du hast nur diesen einen Versuch, und deine Serie endet damit.
ask-hint-daily = Möchtest du einen Tipp in **{ $game }**? Dann zählt dieser Versuch weder für die Rangliste noch für deine Serie.
daily-terms = **Ein Versuch** · Par { $par } · kürzer ist besser
picture-daily = Tagesrätsel
daily-is-private = Keine Spoiler! Das Rätsel läuft noch, deshalb sieht diesen Versuch vorerst nur, wer ihn gespielt hat.
share-voided = Die Moderation hat dieses Ergebnis annulliert, es lässt sich nicht teilen. Jeden Tag gibt es ein neues Rätsel!
board-daily = ChromaWerks-Tagesrätsel
standing-daily =
    { $actions ->
        [one] { $actions } Aktion · Serie: { $streak }
       *[other] { $actions } Aktionen · Serie: { $streak }
    }
stats-daily = **Tagesrätsel** · Tage in Serie: { $now } (Rekord: { $best })
share-is-hidden = Auf diesem Server siehst nur du die Antworten des Bots. Kopiere die Zeile und füge sie im Chat ein.

## Sharing a solved puzzle

button-share-daily = Teilen
share-not-yours = Du kannst nur ein Rätsel teilen, das du selbst gelöst hast.
share-in-server = Hier sind nur wir zwei! Öffne `/chromawerks daily` im Kanal eines Servers und tippe dort auf **Teilen**.
share-too-old = Das ist schon etwas her. Du kannst das heutige oder das gestrige Rätsel teilen.
share-once = Du hast dieses oder ein späteres Rätsel auf diesem Server schon geteilt.
share-read-only = In diesem Kanal darfst du nicht schreiben. Nutze `/chromawerks daily` in einem anderen und teile es dort.

## Streak reminders

button-remind-me = Erinnere mich
button-reminders-stop = Nicht mehr erinnern
reminder-on = 🔔 Geht klar! Hast du eine Serie und das Tagesrätsel bis { $time } noch nicht gespielt, bekommst du eine DM. Lass deine DMs offen: Erreicht der Bot dich nicht, enden die Erinnerungen.
reminder-off = 🔕 Keine Erinnerungen mehr. Das Rätsel ist da, wann immer du Lust hast.
reminder-of-streak =
    { $count ->
        [one] 🔥 Du hast das gestrige Rätsel gelöst. Zwei in Folge? Das heutige endet { $time }.
       *[other] 🔥 Deine Serie hält seit **{ $count } Tagen**! Löse das heutige Rätsel, damit sie weitergeht. Es endet { $time }.
    }
