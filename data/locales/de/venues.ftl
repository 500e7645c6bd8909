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
offer-by-dm-private = Dir wird eine Revanche bei { $game } angeboten.
share-is-hidden = Auf diesem Server siehst nur du die Antworten der App. Kopiere die Zeile, um sie zu teilen.
