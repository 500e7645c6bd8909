### German (du): a model-made translation of en/refusals.ftl.

## Finding a table

no-table = Du sitzt hier an keinem Tisch. Drück in einer Lobby „Mitspielen“ oder öffne eine mit /chromeld new oder /chromawerks new.
no-games = Du hast keine offenen Partien. Eröffne eine mit /chromeld new oder /chromawerks new. /play findet ein Gegenüber.
tables-elsewhere = In diesem Kanal sitzt du an keinem Tisch. /games zeigt, wo du spielst.
which-table = Dafür kommen { $count } Tische infrage. Nutz die Buttons oder den Kanal des Tisches: /games listet sie auf.
other-game-here = Du spielst hier { $title }. Die Züge findest du unter /{ $game }.
table-unknown = Diesen Tisch gibt es hier nicht. /games listet deine offenen Partien auf.
button-unknown = Dieser Button funktioniert nicht mehr. Gib den Befehl noch einmal ein.
command-outdated = Dieser Befehl hat sich geändert. Warte kurz und gib ihn dann neu ein.

## Opening and joining

wrong-channel = Auf diesem Server wird nur in diesen Kanälen gespielt: { $channels }
bot-lacks = In diesem Kanal lässt sich kein Tisch eröffnen. Dem Bot fehlen diese Berechtigungen: { $permissions }.
bot-not-in-server = Dieser Server hat die Befehle, aber nicht den Bot, den Tische brauchen. Wer „Server verwalten“ darf, kann ihn hier hinzufügen: { $link }
bot-not-in-thread = Der Bot ist nicht im privaten Thread { $thread }. Erwähne dort { $mention } in einer Nachricht, um ihn hinzuzufügen, oder bitte die Moderation darum. Versuch es dann noch einmal.
locked-thread = Dieser Thread ist gesperrt, daher kann der Bot hier keinen Tisch aktuell halten. Entsperre ihn oder nimm einen anderen Kanal.
challenge-yourself = Du kannst dich nicht selbst herausfordern. Probier /chromawerks solo.
challenge-bot = Dieser Bot spielt nicht mit. Um gegen den Computer zu spielen, wähl stattdessen eine Stufe.
challenge-or-computer = Wähl entweder eine Person oder eine Computerstufe, nicht beides.
seated-in-this-channel = Du sitzt in diesem Kanal schon an einem Tisch. Hol ihn mit /table zurück, verlass ihn mit /resign oder nimm einen anderen Kanal.
too-many-tables =
    { $limit ->
        [one] Du hast das Limit von { $limit } offenen Tisch erreicht. Beende oder verlass erst eine Partie: /games listet sie auf.
       *[other] Du hast das Limit von { $limit } offenen Tischen erreicht. Beende oder verlass erst eine Partie: /games listet sie auf.
    }
too-many-tables-here =
    { $limit ->
        [one] Dieser Server hat das Limit von { $limit } offenen Tisch erreicht. Versuch es wieder, wenn eine Partie vorbei ist.
       *[other] Dieser Server hat das Limit von { $limit } offenen Tischen erreicht. Versuch es wieder, wenn eine Partie vorbei ist.
    }
already-joined = Du bist schon in dieser Lobby. Drück „Starten“, wenn alle da sind.
already-started = Diese Partie läuft schon. Eröffne eine neue mit /chromeld new oder /chromawerks new, oder verlass sie mit /resign.
table-full = An diesem Tisch sind alle Plätze besetzt. Eröffne einen neuen mit /chromeld new oder /chromawerks new.
not-in-lobby = Du bist nicht in dieser Lobby. Drück zuerst „Mitspielen“.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Das kann nur der Host dieser Lobby.
lobby-changed = Die Lobby hat sich gerade geändert. Sieh sie dir noch einmal an.
too-few-players = Dieses Spiel braucht { $count } Mitspielende. Warte, bis jemand dazukommt, oder drück „Computer dazu“.
no-rematch = An diesem Tisch gibt es keine Revanche. Eröffne einen neuen.
rematch-players-only = Eine Revanche gibt es nur für alle, die mitgespielt haben. Eröffne mit /{ $game } new einen eigenen Tisch.

## Playing

not-started = Diese Partie hat noch nicht begonnen. Drück in der Lobby „Starten“.
no-seat = Du spielst in dieser Partie nicht mit. Eröffne mit /{ $game } new einen Tisch oder drück in einer Lobby „Mitspielen“.
stale-move = Ein anderer Zug war schneller, deiner wurde nicht ausgeführt. Jetzt ist { $player } am Zug.
table-paused = Dieser Tisch pausiert, weil der Bot in seinem Kanal nicht schreiben kann. Bitte die Moderation, dort /settings zu prüfen.
chromeld-two-colors = Das sind zwei verschiedene Farben. Nenn nur eine.
chromeld-unknown-color = „{ $typed }“ ist keine Farbe dieses Spiels. Wähl Rot, Grün, Blau oder Gelb.
chromeld-which-card = Welche Karte meinst du: { $choices }? Gib sie mit ihrer Farbe ein.
chromeld-no-such-rank = { $rank } hast du in keiner Farbe. Wähl eine Karte aus deiner Hand.
chromeld-unknown-player = „{ $typed }“ passt nicht eindeutig zu einer Person an diesem Tisch. Wähl eine aus der Liste.
no-hints-when-rated = In gewerteten Partien gibt es keine Tipps. Du bekommst sie solo oder gegen den Computer.
no-hints-in-draft = Tipps gibt es erst nach dem Draft.
no-review = Eine Analyse gibt es nur für beendete Partien mit Gegner.
game-not-finished = Nur beendete Partien lassen sich abspielen oder exportieren.
daily-is-private = Dieses Rätsel läuft noch. Vorerst darf die Partie nur sehen, wer sie gespielt hat.
profile-private = Diese Person hält ihre Ergebnisse privat.

## Moderating

needs-manage-server = Für diese Einstellungen brauchst du die Berechtigung „Server verwalten“.
moderators-only = Einen Tisch schließen kann nur, wer „Nachrichten verwalten“ oder „Server verwalten“ darf. Deinen eigenen verlässt du mit /resign.
nothing-to-end = Auf diesem Server ist kein Tisch offen.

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
