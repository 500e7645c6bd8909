## /leaderboard

option-leaderboard-when = Ein vergangener Monat oder der Tag eines Tagesrätsels
option-leaderboard-share = Für den ganzen Kanal posten
period-today = Heute
period-yesterday = Gestern
period-last-month = Letzter Monat
board-when-unreadable = „{ $typed }“ kann ich nicht als Monat oder Tag lesen. Wähle einen Vorschlag oder schreib etwa `{ $month }` oder `{ $day }`.
board-when-future = „{ $typed }“ hat noch nicht begonnen und hat daher keine Rangliste. Es gilt UTC, und dort ist heute der { $day }.
board-when-needs-day = Das Tagesrätsel hat eine Rangliste pro Tag, nicht pro Monat. Gib einen Tag an, etwa `{ $day }`.
board-empty-past = In dieser Rangliste steht niemand.
board-own-absent-past = Du stehst nicht in dieser Rangliste.
board-own-moderated = Die Moderation hat dich aus den Ranglisten dieses Servers genommen.
board-in-dm = Deine eigenen Ergebnisse. Deinen Platz unter anderen zeigt /leaderboard auf einem Server.
board-where-dm = Direktnachrichten
board-where-unknown = Anderer Server

## A shared board

board-share-in-dm = Eine Rangliste lässt sich nur auf einem Server teilen. Nutze /leaderboard dort.
board-share-empty = In dieser Rangliste steht niemand, daher wurde nichts gepostet.
board-sharing = Die Rangliste wird in diesem Kanal gepostet.
board-more = Und { $count } mehr.
button-my-place = Mein Platz
column-rating = Wertung
column-won = Siege
column-played = Partien
column-score = Punkte
column-actions = Aktionen
column-streak = Serie

## After erasing, and in /privacy

daily-tried-before-erasing = Du hast das heutige Rätsel versucht, bevor du deine Daten gelöscht hast, und alle haben nur einen Versuch. Das nächste kommt um Mitternacht UTC.
privacy-daily-try = Für das Tagesrätsel gibt es einen Versuch. Löschst du deine Daten nach dem heutigen, bleibt bis Mitternacht UTC ein mit einem Schlüssel gebildeter Hash deiner ID, nur um einen zweiten Versuch abzulehnen.
privacy-membership = Für die Ranglisten merkt er sich auch, ob du noch auf einem Server bist, auf dem du gespielt hast, und ob dessen Moderation dich ausgeblendet hat.
