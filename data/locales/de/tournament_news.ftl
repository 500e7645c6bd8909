## Who got a table

tournament-verdict-given = Der Tisch geht an **{ $players }**.
tournament-verdict-level = Gleichauf vorn, mit je 1 Punkt: **{ $players }**.
tournament-verdict-higher-seed = Vorn herrscht Gleichstand, daher geht der Tisch an **{ $players }** (höher gesetzt).
tournament-verdict-second-draw = Das ist das zweite Remis, daher geht der Tisch an **{ $players }** (höher gesetzt).
tournament-verdict-replay = Die Partie wird wiederholt, und die andere Seite beginnt. Du wirst dazu gerufen.
tournament-verdict-afresh = An diesem Tisch wird neu ausgeteilt. Du wirst dazu gerufen.
tournament-verdict-nobody = Dieser Tisch geht an niemanden.
tournament-verdict-no-show = Zeit abgelaufen, ohne eigenen Zug: { $players }.
tournament-verdict-out = Ausgeschieden: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = Du bist an deinem Tisch nicht weitergekommen und damit ausgeschieden. Danke fürs Mitspielen!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Drück **Zurückkehren**, um weiterzuspielen.
tournament-news-come-back-there = Sobald das geklärt ist, kannst du über die Nachricht des Turniers zurückkehren.
tournament-news-podium = Die Moderation hat eine Partie annulliert oder wiederhergestellt. Das hat deinen Platz auf dem Podest geändert.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = Du bist nicht mehr in diesem Turnier. Den Grund kennt die Turnierleitung oder die Moderation.
tournament-you-barred = Die Moderation hat dich auf diesem Server fürs Spielen gesperrt. Darum bist du nicht mehr dabei.
tournament-you-unable = Du bist nicht mehr dabei, weil du den Server verlassen hattest, im Timeout warst oder den Kanal nicht sehen konntest.

## After a void

tournament-unwon = 🏁 { $name } ist vorbei, und niemand hat den ersten Platz.
tournament-voided = Von der Moderation annullierte Partien, die hier nicht zählen: { $count }
sheet-voided = annulliert
