challenge-unavailable = Diese Person kann hier gerade nicht herausgefordert werden. Öffne stattdessen eine Lobby für alle.
challenge-own-block = Du hast diese Person blockiert. Mit `/block` hebst du das auf.
challenge-yourself = Du kannst dich nicht selbst herausfordern. Probier `/chromawerks solo`.
challenge-bot = Dieser Bot spielt nicht mit. Um gegen den Computer zu spielen, wähl stattdessen eine Stufe.
challenge-or-computer = Wähl entweder eine Person oder eine Computerstufe, nicht beides.

## Challenges, second games and watching

menu-challenge = Herausfordern
challenge-which = Was möchtest du mit **{ $player }** spielen?
challenge-twice = Du hast eine Person zweimal genannt. Nenn jede nur einmal.
challenge-too-many = Ein Tisch hat { $limit } Plätze, deinen mitgezählt. Wähl weniger Gäste oder Computer.
challenge-seats-kept = Für die Eingeladenen sind Plätze reserviert. Ohne sie kann nur starten, wer die Lobby leitet.
challenge-not-accepted = Alle Plätze sind besetzt oder reserviert. Das Spiel kann erst beginnen, wenn die Eingeladenen annehmen.
no-thread-here = Du sitzt hier schon an einem Tisch, und für einen weiteren lässt sich hier kein Thread öffnen. Nimm einen anderen Kanal oder verlass den Tisch mit `/resign`.
no-thread-lacking = Du sitzt hier schon an einem Tisch. Ein weiterer käme in einen Thread, aber dem Bot fehlen diese Berechtigungen: { $permissions }. Nimm einen anderen Kanal.
no-thread-came = Du sitzt hier schon an einem Tisch, und Discord hat für einen weiteren keinen Thread geöffnet. Versuch es erneut oder nimm einen anderen Kanal.
lobby-moved = **{ $player }** spielt mit und hat hier schon eine Partie, daher ist dieser Tisch nach { $link } umgezogen.
watch-title = ### Tische zum Zuschauen
watch-lobby = noch nicht gestartet
watch-more = Und { $count } weitere.
button-watch = Tisch { $number } zeigen

## /play, its queue, and alerts

command-play = Finde ein Gegenüber: Tritt einer offenen Lobby bei oder warte in der Warteschlange
option-play-game = Welches Spiel
option-play-anywhere = Auch Leute von anderen Servern treffen; sie sehen nur deinen Anzeigenamen
option-play-pace = Wie lange ein Zug dauern darf
search-waiting-here = Du hast dich { $time } in die Warteschlange dieses Servers gestellt.
search-waiting-anywhere = Du hast dich { $time } in die Warteschlange aller Server gestellt. Die Suche beginnt nahe deiner Wertung und wird dann weiter.
search-others-here = Auf diesem Server warten außerdem:
search-nobody-here = Auf diesem Server wartet sonst niemand.
search-others-anywhere = Auf allen Servern warten mit diesem Spiel und Tempo noch: { $number }
search-lobby-open = In { $link } ist eine Lobby für dieses Spiel offen.
search-computer-soon = Kommt niemand, kannst du { $time } gegen den Computer spielen.
search-name-only = Auf anderen Servern sieht man nur deinen Namen, { $player }. Deine Züge kommen hierher und per DM, und du findest sie immer unter `/games`.
search-alerts-tip = Schalte Hinweise ein, dann bekommst du eine DM, wenn hier jemand ein Spiel sucht.
search-not-live = Du wartest weiter, aber diese Nachricht wird nicht mehr aktualisiert. Findet sich eine Partie, bekommst du eine DM oder, bei geschlossenen DMs, eine Erwähnung auf dem Server. Lass dafür **Zugerinnerung** in `/preferences` an.
search-asked = **Bist du noch da?** Deine Suche pausiert. Drück **Ja, weiter warten**, sonst endet sie { $time }.
search-call = { $mention }, bist du noch da und suchst eine Partie { $game }?
search-found = { $mention }, du hast ein Gegenüber! Deine Partie { $game } läuft.
search-joined = Du bist einer offenen Lobby in { $link } beigetreten. Drück dort **Starten**, wenn alle bereit sind.
search-ended-left = Du hast die Warteschlange für { $game } verlassen.
search-ended-unanswered = Du hast nicht geantwortet, daher ist deine Suche nach { $game } beendet.
search-ended-stopped = Deine Suche nach { $game } ist beendet: Du wurdest gesperrt, kannst am Ort der Suche nicht mehr spielen oder hast die Höchstzahl offener Tische erreicht.
search-ended-seated = Du hast an einem Tisch Platz genommen, daher ist deine Suche nach { $game } beendet.
search-reminders-need-dms = Dieser Tisch hat keinen Kanal, daher erfährst du nur per DM von deinem Zug. **Ohne DMs erinnert dich nichts:** Schau unter `/games` nach, bevor deine Zeit abläuft.
search-already = Du wartest schon auf das Spiel oben. Um ein anderes zu suchen oder anzunehmen, drück erst **Suche beenden**.
search-just-matched = Für dieses Spiel wurde dir gerade jemand zugeteilt. `/hand` zeigt die Partie.
search-in-lobby = Du sitzt schon in einer Lobby für dieses Spiel, in { $link }. Starte sie oder verlass sie dort mit `/resign`.
search-over = Diese Suche ist beendet. `/games` zeigt deine Partien, und `/play` beginnt eine neue Suche.
search-not-yours = Das ist die Suche einer anderen Person. `/play` beginnt deine eigene.
search-gone = Diese Partie steht dir nicht mehr offen. `/play` sucht eine andere.
search-needs-anywhere = Hier ist kein Server mit dem Bot, darum sucht `/play` auf allen Servern. Versuch es ohne die Option `anywhere`.
anywhere-is-off = Dieser Server hat serverübergreifende Partien abgeschaltet. Nutze `/play` ohne `anywhere`.
button-search-leave = Suche beenden
button-search-stay = Ja, weiter warten
button-search-show = Suche zeigen
button-search-again = Erneut suchen
button-search-computer = Gegen den Computer
button-search-lobby = Zur Lobby
button-search-with = Spielen
alerts-welcome = Hinweise sind an! Du bekommst eine DM, wenn auf **{ $server }** jemand ein Spiel sucht, höchstens einmal pro Stunde.
alerts-search = **{ $player }** hat { $time } begonnen, eine Partie { $game } zu suchen.
alerts-lobby = **{ $player }** hat { $time } eine Lobby für { $game } geöffnet und sucht Mitspielende.
alerts-stopped = Von diesem Server bekommst du keine Hinweise mehr. `/preferences` dort holt sie zurück.
alerts-need-dms = Hinweise kommen per DM, und der Bot kann dir keine schicken, daher bleiben sie aus. Erlaube DMs von diesem Server und versuch es erneut.
alerts-quarantined = Hinweise kommen per DM, und Discord lässt den Bot gerade keine DMs öffnen, daher bleiben sie aus. An deinen Einstellungen liegt es nicht. Versuch es später erneut.
alerts-not-yours-to-stop = Diese Pings gehen an eine Rolle; sie zu stoppen braucht „Server verwalten“. Für dich selbst: Gib die Rolle ab oder unterdrücke Rollenerwähnungen in den Benachrichtigungen dieses Servers.
button-alerts-stop = Hinweise stoppen
button-no-alert-role = Pings stoppen
alert-role-everyone = Das würde alle pingen. Wähl eine Rolle, die man freiwillig annimmt.
alert-role-unmentionable = Der Bot kann { $role } nicht pingen. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.
pool-board = Serverübergreifende Partien (`/play` mit `anywhere`):
pool-board-own = **Auf deinen Servern:**
button-block = Blockieren
button-block-player = { $player } blockieren
button-block-now = Ja, blockieren
rematch-waiting = **{ $player }** will eine Revanche! Es fehlt noch die Zusage von { $players }.
rematch-needs-dms = Das Angebot geht per DM raus. Wer DMs geschlossen hat, drückt einfach auch **Revanche**.
closed-declined = Die Revanche wurde abgelehnt. `/play` findet ein anderes Gegenüber.

## A search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** sucht jemanden für **{ $game }**. Tippe auf **Mitspielen**.
search-other-paces = Oder spiel gleich mit, in einem anderen Tempo:
search-other-pace-lobby = 👥 Eine Lobby in { $link } · { $pace }
button-search-pace = Mitspielen · { $pace }
