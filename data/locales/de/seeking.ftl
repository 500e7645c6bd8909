### German (du): a model-made translation of en/calls.ftl.

## /play, its queue, and alerts

command-play = Finde ein Gegenüber: Tritt einer offenen Lobby bei oder warte in der Warteschlange
option-play-game = Welches Spiel
option-play-anywhere = Auch Leute von anderen Servern treffen; sie sehen nur deinen Anzeigenamen
option-play-pace = Wie lange ein Zug dauern darf
seek-waiting-here = Du hast dich { $time } in die Warteschlange dieses Servers gestellt.
seek-waiting-anywhere = Du hast dich { $time } in die Warteschlange aller Server gestellt. Die Suche beginnt nahe deiner Wertung und wird dann weiter.
seek-others-here = Auf diesem Server warten außerdem:
seek-nobody-here = Auf diesem Server wartet sonst niemand.
seek-others-anywhere = Weitere Wartende überall, mit diesem Spiel und Tempo: { $number }
seek-lobby-open = In { $link } ist eine Lobby für dieses Spiel offen.
seek-computer-soon = Kommt niemand, wird dir { $time } der Computer angeboten.
seek-name-only = Wer von woanders kommt, sieht nur deinen Namen, { $player }. Deine Züge kommen hierher und per DM; ohne DMs findest du sie unter /games.
seek-alerts-tip = Hinweise schicken dir eine DM, wenn hier jemand ein Spiel sucht.
seek-not-live = Diese Nachricht wird nicht mehr aktualisiert. Findet sich eine Partie, bekommst du eine DM oder, ohne DMs, eine Erwähnung auf dem Server deiner Suche. Für beides muss **Zugerinnerung** in /preferences an sein.
seek-asked = **Bist du noch da?** Bis du antwortest, wird dir niemand zugeteilt. Sonst endet deine Suche { $time }.
seek-call = { $mention }, bist du noch da und suchst eine Partie { $game }?
seek-found = { $mention }, ein Gegenüber ist gefunden, und deine Partie { $game } hat begonnen.
seek-joined = Du bist einer offenen Lobby in { $link } beigetreten. Drück dort **Starten**, wenn alle bereit sind.
seek-ended-left = Du hast die Warteschlange für { $game } verlassen.
seek-ended-unanswered = Du hast nicht geantwortet, daher ist deine Suche nach { $game } beendet.
seek-ended-stopped = Deine Suche nach { $game } ist beendet: Du wurdest gesperrt, kannst am Ort der Suche nicht mehr spielen oder hast die Höchstzahl offener Tische erreicht.
seek-ended-seated = Du hast an einem Tisch Platz genommen, daher ist deine Suche nach { $game } beendet.
seek-reminders-need-dms = Dieser Tisch hat keinen Kanal, daher erfährst du nur per DM von deinem Zug. **Ohne DMs erinnert dich nichts:** Schau unter /games nach, bevor deine Zeit abläuft.
seek-already = Du stehst schon in der Warteschlange, für das Spiel oben. Es geht nur eine Suche zugleich: Beende diese, um ein anderes Spiel zu suchen oder anzunehmen.
seek-just-matched = Für dieses Spiel wurde dir gerade jemand zugeteilt. /hand zeigt die Partie.
seek-in-lobby = Du sitzt schon in einer Lobby für dieses Spiel, in { $link }. Starte sie oder verlass sie dort mit /resign.
seek-over = Diese Suche ist beendet. /games zeigt deine Partien, und /play beginnt eine neue Suche.
seek-not-yours = Das ist die Suche einer anderen Person. /play beginnt deine eigene.
seek-gone = Diese Partie steht dir nicht mehr offen. /play sucht eine andere.
seek-needs-anywhere = Außerhalb der Server des Bots kann /play nur überall suchen. Lass die Option anywhere weg.
anywhere-is-off = Dieser Server hat serverübergreifende Partien abgeschaltet. Nutze /play ohne `anywhere`.
button-seek-leave = Suche beenden
button-seek-stay = Ja, weiter warten
button-seek-show = Suche zeigen
button-seek-again = Erneut suchen
button-seek-computer = Gegen den Computer
button-seek-lobby = Zur Lobby
button-seek-with = Spielen
prefer-alerts = Hinweise
prefer-alerts-summary = **Hinweise:** eine DM, wenn auf diesem Server jemand ein Spiel sucht, höchstens eine pro Stunde.
alerts-welcome = Du hast um eine DM gebeten, wenn auf **{ $server }** jemand ein Spiel sucht. Es kommt höchstens eine pro Stunde.
alerts-search = **{ $player }** hat { $time } begonnen, eine Partie { $game } zu suchen.
alerts-lobby = **{ $player }** hat { $time } eine Lobby für { $game } geöffnet und sucht Mitspielende.
alerts-stopped = Von diesem Server bekommst du keine Hinweise mehr. /preferences dort holt sie zurück.
alerts-need-dms = Hinweise kommen per DM, und der Bot kann dir keine schicken, daher bleiben sie aus. Erlaube DMs von diesem Server und versuch es erneut.
alerts-not-yours-to-stop = Diese Pings gehen an eine Rolle; sie zu stoppen braucht „Server verwalten“. Für dich selbst: Gib die Rolle ab oder unterdrücke Rollenerwähnungen in den Benachrichtigungen dieses Servers.
button-alerts-stop = Hinweise stoppen
button-no-alert-role = Pings stoppen
option-settings-anywhere = Ob /play Leute von hier mit denen anderer Server zusammenbringen darf
option-settings-alert_role = Eine Rolle, die höchstens stündlich gepingt wird, wenn jemand ein Spiel sucht
settings-across-on = `/play` darf serverübergreifend suchen (`/settings anywhere`)
settings-across-off = `/play` bleibt auf diesem Server (`/settings anywhere`)
settings-alert-role = { $role } wird gepingt, wenn jemand ein Spiel sucht, höchstens einmal pro Stunde
settings-alert-role-off = Für Partien wird keine Rolle gepingt (`/settings alert_role`)
alert-role-everyone = Wähl eine Rolle, die man freiwillig annimmt, nicht alle.
alert-role-unmentionable = Der Bot kann { $role } nicht pingen. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.
privacy-seeking = Solange du in der Warteschlange stehst, speichert er deine Suche und ihren Ort, außerdem die Server, deren Hinweise du möchtest. Serverübergreifend sehen andere nur deinen Anzeigenamen.
pool-board = Serverübergreifende Partien, mit `/play anywhere`:
pool-board-own = **Auf deinen Servern:**
button-block = Blockieren
button-block-player = { $player } blockieren
button-block-now = Ja, blockieren
block-ask = **{ $player }** blockieren? Ihr werdet einander nie wieder zugeteilt, und die Person erfährt es nicht. Eine laufende Partie geht weiter.
rematch-waiting = **{ $player }** bietet eine Revanche an und wartet auf { $players }. Sie beginnt, sobald alle angenommen haben.
rematch-needs-dms = Das Angebot geht per DM. Ohne DMs nimmt man an, indem man selbst Revanche drückt.
block-nobody-there = Diese Person ist endgültig gegangen, daher gibt es niemanden zu blockieren.
end-confirm-private = **Diesen privaten Tisch für { $game } schließen?** Am Tisch: { $players }. Die Partie wird nicht gewertet und lässt sich nicht fortsetzen.
end-done-private = Der private Tisch wurde ohne Wertung geschlossen.
closed-declined = Die Revanche wurde abgelehnt. /play findet ein anderes Gegenüber.
topic-finding = Eine Partie finden
help-finding =
    ### Eine Partie finden
    - `/play` setzt dich in eine offene Lobby oder in die Warteschlange, bis jemand kommt. Nach einer Minute bietet es den Computer an.
    - Mit `anywhere` triffst du an einem privaten Tisch Leute von allen Servern, nahe deiner Wertung. Sie sehen nur deinen Anzeigenamen, und `/block` wirkt auch dort. `/leaderboard` in einer DM zeigt die Rangliste dieser Partien.
    - **Hinweise** in `/preferences` schicken eine DM, wenn auf dem Server jemand ein Spiel sucht.
    - Fordere jemanden mit `opponent` oder über **Apps › Herausfordern** in dessen Menü heraus. Der Platz wird freigehalten.
    - Deine zweite Partie in einem Kanal öffnet sich in einem Thread. `/table` listet die Tische zum Zuschauen.
