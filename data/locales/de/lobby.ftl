### German (du): a model-made translation of en/lobby.ftl.

## The lobby

lobby-host = { $player } (Host)
lobby-seat = { $player }
lobby-invited = { $player } (eingeladen)
lobby-free =
    { $count ->
        [0] Alle Plätze sind besetzt. Drück **Starten**.
        [one] { $count } Platz ist frei. Drück **Mitspielen** und dann **Starten**.
       *[other] { $count } Plätze sind frei. Drück **Mitspielen** und dann **Starten**.
    }
lobby-rematch = **{ $player }** bietet eine Revanche an und wartet auf { $players }. Es geht los, sobald alle **Mitspielen** gedrückt haben.
lobby-challenge = { $mention }, du wirst herausgefordert! Mit **Mitspielen** nimmst du an, mit **Verlassen** lehnst du ab.
lobby-hands = Deine Hand kommt per DM und hier über „Meine Hand“.
lobby-closes = Ohne Start schließt diese Lobby { $time }.
button-join = Mitspielen
button-leave = Verlassen
button-add-computer = Computer dazu
button-start = Starten
button-close = Lobby schließen
menu-house-rules = Hausregeln
menu-setup = Aufbau
menu-level = Stufe des Computers
menu-remove = Jemanden entfernen
left-lobby = Du hast die Lobby verlassen.
rematch-accepted = Du bist bei der Revanche in { $link } dabei.
table-is-at = Dein Tisch steht in { $link }.
lobby-once-accepted = Das Spiel beginnt, sobald die Herausforderung angenommen ist.
lobby-declined = **Die Revanche wurde abgelehnt.** Dies ist jetzt eine normale Lobby.
rematch-you-declined = Du hast die Revanche in { $link } abgelehnt.
not-invited = Dieses Angebot gilt jemand anderem. Um auch dabei zu sein, drück in der Lobby „Mitspielen“.
channel-out-of-reach = Der Kanal dieses Spiels, { $link }, ist gelöscht oder für dich oder den Bot gesperrt. Eröffne in einem anderen einen neuen Tisch.
channel-unchecked = Discord hat nicht gesagt, ob { $link } für dich offen ist. Versuch es noch einmal oder nutze die Buttons dort.
bot-lacks-there = In { $link } kann kein Tisch öffnen. Dem Bot fehlen diese Berechtigungen: { $permissions }.
locked-there = Der Thread { $link } ist gesperrt, daher kann dort kein Tisch öffnen. Eröffne in einem anderen Kanal einen neuen.
lobby-rated = Gewertet
lobby-casual = Ungewertet
lobby-now-rated = Diese Lobby ist inzwischen gewertet. Für eine gewertete Partie drücke dort Mitspielen.
lobby-unavailable = In dieser Lobby ist gerade kein Platz für dich verfügbar. Du kannst eine eigene öffnen.
rematch-stays-casual = Diese Revanche wurde ungewertet angeboten. Öffne für eine gewertete Partie einen neuen Tisch.
challenge-unavailable = Diese Person kann hier gerade nicht herausgefordert werden. Öffne stattdessen eine Lobby für alle.
challenge-own-block = Du hast diese Person blockiert. Mit /block hebst du das auf.
barred-here = Die Moderation hat dich bis { $time } von den Spielen dieses Servers ausgeschlossen.
