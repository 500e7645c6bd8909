## Tische außerhalb von Serverkanälen: in DMs, über eine Nutzerinstallation oder privat

live-until = Ende der Aktualisierung: { $time }. Jeder Knopf verlängert sie.
status-unseen = **{ $player }** ist am Zug. Die Uhr wartet auf einen Knopfdruck; sonst schließt dieser Tisch { $time }.
closed-unseen = Dieser Tisch wurde ohne Wertung geschlossen, weil eine Woche lang niemand zurückkam.
table-follows = Dein Tisch folgt unten.
lobby-alone = Drücke **Starten**, um gegen den Computer zu spielen.
lobby-hands-here = „Meine Hand“ zeigt deine Karten nur dir.
answers-are-hidden = Auf diesem Server siehst nur du die Antworten der App, daher könnte niemand beitreten. Bitte die Moderation um „Externe Apps verwenden“, spiele gegen den Computer oder in einer DM oder Gruppen-DM.
no-guests-in-own-dm = In der DM des Bots kann niemand beitreten. Lass den Gegner weg, um gegen den Computer zu spielen, oder nutze einen gemeinsamen Kanal.
reminder-private = Du bist bei { $game } am Zug. Die Zeit endet { $time }.
missed-turn-private = Du hast bei { $game } einen Zug verpasst, daher wurde er für dich gespielt.
share-is-hidden = Auf diesem Server siehst nur du die Antworten der App. Kopiere die Zeile, um sie zu teilen.
board-share-needs-bot = Eine Rangliste lässt sich nur auf einem Server teilen, der den Bot hinzugefügt hat.
history-own-only = Außerhalb der Server des Bots zeigt /history nur deine eigenen Partien.
for-its-players = Eine Partie außerhalb der Server des Bots kann nur öffnen, wer mitgespielt hat.

topic-venues = DMs und Gruppenchats
help-venues =
    ### DMs und Gruppenchats
    - In der DM des Bots spielst du mit `/chromeld new` und `/chromawerks new` gegen den Computer, in einer Nachricht. Auch Solospiele und das Tagesrätsel gehen dort.
help-user-install =
    - [Füge die App deinem Konto hinzu](<{ $link }>), um in jeder DM, Gruppen-DM und auf jedem Server mit Freunden zu spielen. Sie drücken nur **Mitspielen**. Das sind freie Partien.
    - Dort siehst nur du deine Hand, und der Tisch bleibt nach einem Knopfdruck 14 Minuten aktuell. Jeder Knopf verlängert das.
    - Ein Zug, der nicht gezeigt werden konnte, verfällt nie: Seine Uhr startet beim nächsten Knopfdruck. Nach einer Woche ohne einen schließt der Tisch.
