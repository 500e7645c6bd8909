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
        [one] Das ist mehr als das Limit von { $limit } Klick pro Sekunde. Warte kurz.
       *[other] Das ist mehr als das Limit von { $limit } Klicks pro Sekunde. Warte kurz.
    }
still-working = Deine letzte Anfrage läuft noch. Warte erst die Antwort ab.
restarting = Der Bot startet neu. Deine Partien sind sicher: Versuch es gleich noch einmal.
store-unavailable = Die Datenbank ist gerade nicht erreichbar, daher wurde das nicht gespeichert. Deine Partie ist sicher: Versuch es gleich noch einmal.
discord-failed = Discord hat die Antwort nicht angenommen. Falls du einen Zug gemacht hast, ist er gespeichert: siehe /table oder /hand.
unexpected-error = Bei uns ist etwas schiefgegangen; der Fehler wurde protokolliert. Deine Partie ist sicher: siehe /table oder /hand.
