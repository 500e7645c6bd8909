# This language, in its own words.
language-name = Deutsch
switch-on = { $setting }: an
switch-off = { $setting }: aus
button-unknown = Dieser Button funktioniert nicht mehr. Gib den Befehl noch einmal ein.
command-outdated = Dieser Befehl hat sich geändert. Warte kurz und gib ihn dann neu ein.
button-previous = Zurück
button-next = Weiter
button-back = Zurück

## Trouble

too-fast =
    { $limit ->
        [one] Nicht so schnell! Das Limit liegt bei { $limit } Klick pro Sekunde. Warte kurz.
       *[other] Nicht so schnell! Das Limit liegt bei { $limit } Klicks pro Sekunde. Warte kurz.
    }
still-working = Einen Moment! Der Bot ist noch mit deiner letzten Anfrage beschäftigt.
restarting = Der Bot startet neu. Deine Partien sind sicher: Versuch es gleich noch einmal.
store-unavailable = Die Datenbank ist gerade nicht erreichbar, daher wurde das nicht gespeichert. Deine Partie ist sicher: Versuch es gleich noch einmal.
discord-failed = Discord hatte einen Aussetzer. Falls du gezogen hast, ist der Zug gespeichert: Schau unter `/table` oder `/hand`.
unexpected-error = Sorry, bei uns ist etwas schiefgegangen. Deine Partie ist sicher: Schau unter `/table` oder `/hand`.

## Forms

button-open-form = Formular öffnen
form-was-slow = Entschuldige, das Formular hat zu lange gebraucht. Tippe, um es noch einmal zu versuchen.
