command-leaderboard = Die Ranglisten dieses Servers ansehen
option-leaderboard-game = Welche Rangliste
option-leaderboard-period = Gesamt oder dieser Monat
command-stats = Ein Profil ansehen
option-stats-player = Wessen Profil; ohne Angabe deins
option-stats-share = Für den ganzen Kanal posten
command-history = Beendete Partien ansehen und exportieren
option-history-player = Wessen Partien; ohne Angabe deine
result-aborted = **Abgebrochen.** Von { $players } kam kein Zug, daher gewinnt niemand.
result-left-out = { $player } hat keinen Zug gemacht und zählt im Ergebnis nicht mit.
result-no-show-loss = { $player } hat in 24 Stunden mindestens drei Partien ohne Zug verlassen. Das zählt als Niederlage, hebt aber keine andere Wertung.
result-forfeit-loss = { $player } hat früh aufgegeben. Zwischen denselben Personen bringen nur zwei solche Siege in 24 Stunden etwas ein.
result-casual = Das war eine freie Partie, daher ändert sich keine Wertung.
result-too-short = Das Aktionslimit war für eine gewertete Partie zu niedrig, daher ändert sich keine Wertung.
history-aborted = Abgebrochen
history-left-out = Nicht gewertet: kein Zug
history-unearned = Nicht gezählt: wiederholte frühe Aufgabe
history-voided = Von der Moderation annulliert
history-casual = freie Partie
stats-casual = Freie Partien: { $tally }
history-uncounted = Ebenfalls aufgeführt, aber nicht gezählt: { $count }.
ask-leave-unmoved-casual = { $game } aufgeben? Du hast noch keinen Zug gemacht, also zählt das in deiner Statistik weder als Sieg noch als Niederlage.
profile-private = Diese Person hält ihre Ergebnisse privat.
board-share-needs-bot = Eine Rangliste lässt sich nur auf einem Server teilen, der den Bot hinzugefügt hat.
history-own-only = Außerhalb der Server des Bots zeigt `/history` nur deine eigenen Partien.
for-its-players = Eine Partie außerhalb der Server des Bots kann nur öffnen, wer mitgespielt hat.

## /leaderboard

option-leaderboard-when = Ein vergangener Monat oder der Tag eines Tagesrätsels
option-leaderboard-share = Für den ganzen Kanal posten
period-today = Heute
period-yesterday = Gestern
period-last-month = Letzter Monat
board-when-unreadable = „{ $typed }“ sieht nicht wie ein Monat oder Tag aus. Wähle einen Vorschlag oder schreib etwa `{ $month }` oder `{ $day }`.
board-when-future = „{ $typed }“ hat noch nicht begonnen und hat daher keine Rangliste. Es gilt UTC, und dort ist heute der { $day }.
board-when-needs-day = Das Tagesrätsel hat eine Rangliste pro Tag, nicht pro Monat. Gib einen Tag an, etwa `{ $day }`.
board-empty-past = In dieser Rangliste steht niemand.
board-own-absent-past = Du stehst nicht in dieser Rangliste.
board-own-moderated = Die Moderation hat dich aus den Ranglisten dieses Servers genommen.
board-in-dm = Deine eigenen Ergebnisse. Deinen Platz unter anderen zeigt `/leaderboard` auf einem Server.
board-where-dm = Direktnachrichten
board-where-unknown = Anderer Server
board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1 (Stapel)
board-solo2 = ChromaWerks Solo 2 (Großraster)
period-all = Gesamt
period-month = Dieser Monat
board-title = ### 🏆 { $board } · { $period }
board-empty = Diese Rangliste ist noch leer. Spiel eine Partie ohne Tipps zu Ende und mach den Anfang.
board-empty-rated = Diese Rangliste ist noch leer. Spiel gegen jemanden und mach den Anfang! Partien mit Computer zählen nicht.
board-own = Dein Platz: **{ $place }** von { $total } · { $standing }
board-own-absent = Du stehst noch nicht in dieser Rangliste.
board-own-hidden = Du hast dich aus den Ranglisten ausgeblendet; das änderst du mit `/preferences`.
board-provisional = Neue stehen unten, bis sie { $count } gewertete Partien gegen mindestens drei Personen gespielt haben.
rating-new = { $rating } (neu)
standing-rated = { $rating } · { $won } von { $played } gewonnen
standing-month = { $won } von { $played } gewonnen
standing-solo1 =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    } in { $actions ->
        [one] { $actions } Aktion
       *[other] { $actions } Aktionen
    }
standing-solo2 =
    { $actions ->
        [one] { $score } von 9 Blöcken in { $actions } Aktion
       *[other] { $score } von 9 Blöcken in { $actions } Aktionen
    }
menu-board = Andere Rangliste
page = Seite { $number } von { $pages }

## A shared board

board-share-in-dm = Eine Rangliste lässt sich nur auf einem Server teilen. Nutze `/leaderboard` dort.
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

## /stats: the record against a computer level

stats-level = { $level }: { $tally }

## A month's points

standing-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } · besiegte Personen: { $beaten } · Siege: { $won }
column-points = Punkte
column-beaten = Besiegt
board-points = Ein Sieg bringt einen Punkt, aber gegen dieselbe Person zählen nur die ersten { $most } im Monat. Bei Gleichstand entscheiden die besiegten Personen, dann alle Siege.
result-scoreless = { $player } bekommt keinen Punkt für die Monatsrangliste: Gegen dieselbe Person zählen nur die ersten { $most } Siege.

## After a void

news-month-corrected = ### 🏆 Die Besten des Monats, korrigiert · { $month }
news-no-winner = Niemand hat einen Sieg, der zählt.
news-why-corrected = Die Moderation hat eine Partie annulliert oder wiederhergestellt.
result-voided = **Von der Moderation annulliert.** Diese Partie zählt nirgends.

## The casual week after erasing

table-after-erasure = Das ist eine freie Partie, keine Wertung ändert sich: Jemand am Tisch hatte weniger als eine Woche zuvor die eigenen Daten gelöscht.

## /stats

stats-sharing = Das Profil wird in diesem Kanal gepostet.
stats-title = ### { $player }
stats-none = Hier gibt es noch keine beendeten Partien.
stats-game =
    { $count ->
        [one] **{ $game }** · { $count } Partie
       *[other] **{ $game }** · { $count } Partien
    }
stats-tally = { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren
stats-both-lost = { $tally }; von anderen gewonnen: { $count }
stats-rated = Wertung **{ $rating }** · { $tally }
stats-unrated = Mit Computer: { $tally }
stats-streak = Siegesserie: { $now } (Rekord: { $best })
stats-best = Rekord: { $standing }
stats-against = **{ $game }**, { $player } gegen { $other }: { $tally }
stats-chart = Wertungen von { $player }

## /history

history-title =
    { $count ->
        [one] { $mention } hat hier { $count } Partie beendet.
       *[other] { $mention } hat hier { $count } Partien beendet.
    }
history-none = Hier gibt es noch keine beendeten Partien.
history-won = Gewonnen
history-drawn = Unentschieden
history-lost = Verloren
history-gave-up = Vorzeitig beendet
history-solved =
    { $actions ->
        [one] In { $actions } Aktion gelöst
       *[other] In { $actions } Aktionen gelöst
    }
history-against = gegen { $players }
history-exported = Hier ist das Protokoll der Partie. `chromatable replay` kann es lesen.
history-animation = { $game }, vom ersten bis zum letzten Zug.
menu-history = Partie öffnen
viewer-title = **{ $game }** · Zug { $number } von { $last }
viewer-deal = Der Beginn der Partie.
button-step-back = Zug zurück
button-step-forward = Zug vor
button-step-first = Anfang
button-step-last = Ende
button-step-leap-back = { $count } zurück
button-step-leap = { $count } vor
button-export = Exportieren
button-animate = Animation

## Badges

button-badges = Abzeichen
badges-count = Abzeichen: { $earned } von { $all }
badges-left = Noch zu holen
badges-progress = { $done } von { $needed }
badges-rules = Ein Sieg zählt, wenn die Partie zu Ende gespielt wurde, ohne Tipp, Zurücknehmen oder Platzwechsel. Gewertete Siege zählen auf ihrem Server.
badge-first-win = Erster Sieg
badge-first-win-for = Gewinne eine gewertete Partie.
badge-beat-normal = Tüftler
badge-beat-normal-for = Besiege den Computer ab Stufe { $level }.
badge-full-table = Voller Tisch
badge-full-table-for = Gewinne eine gewertete Partie zu viert.
badge-all-rounder = Multitalent
badge-all-rounder-for = Hol in jedem Spiel einen gewerteten Sieg.
badge-daily-week = Perfekte Woche
badge-daily-week-for = Löse das Tagesrätsel 7 Tage in Folge.
badge-win-run = Siegesserie
badge-win-run-for = Gewinne 5 gewertete Partien in Folge.
badge-beat-hard = Ingenieur
badge-beat-hard-for = Besiege den Computer in jedem Spiel ab Stufe { $level }.
badge-flawless = Makellos
badge-flawless-for = Erreiche in jedem Solospiel die volle Punktzahl.
badge-champion = Turniersieg
badge-champion-for = Gewinne ein Turnier, mit mindestens 2 gewerteten Siegen.
badge-many-wins = Fünfzig Siege
badge-many-wins-for = Gewinne 50 gewertete Partien.
badge-daily-month = Perfekter Monat
badge-daily-month-for = Löse das Tagesrätsel 30 Tage in Folge.
badge-beat-expert = Schrecken der Bots
badge-beat-expert-for = Besiege den Computer in jedem Spiel auf Stufe { $level }.

## News on a result

feat-badge = Abzeichen für { $player }: **{ $badge }**
feat-place = { $player } ist jetzt auf **Platz { $place }** der Rangliste.
feat-streak = { $player } gewinnt **{ $wins }-mal in Folge**.
feat-rated-streak = { $player } gewinnt **{ $wins } gewertete Partien in Folge**.
feat-rivals = Gesamtbilanz: { $player } **{ $wins }:{ $losses }** { $other }

## The profile card

button-share-profile = Teilen
profile-rating = { $game }-Wertung
profile-wins = { $game }-Siege
profile-games = Partien: { $count }
profile-level = { $game }-Stufe
profile-level-detail = gegen den Computer
profile-level-line = Stufe gegen den Computer: **{ $level }**
profile-puzzles = Rätselwertung
profile-solved = Gelöst: { $count }
profile-titles = Turniertitel
profile-podiums = Podestplätze: { $count }
profile-streak = Siegesserie
profile-daily = Tagesrätsel-Serie
profile-best = Rekord: { $count }
profile-player = Profil

## /stats

stats-in-servers = **Jeder Server zählt für sich.** Deine Ergebnisse zeigt `/stats` auf:
stats-server = **{ $server }** · Partien: { $count }
button-past-games = Frühere Partien

## Boards and standings as CSV files

button-export-csv = Export
export-ready = Hier ist die Tabelle für deine Tabellenkalkulation.
export-cut-short = Nicht alle passen in eine Datei, daher endet sie bei Zeile { $count }.
export-apostrophe = Ein Name, der wie eine Zahl oder Formel aussieht, bekommt ein ' davor und bleibt so Text.
export-yes = ja
column-place = Platz
column-name = Name
column-team = Team
column-provisional = Vorläufig
column-tried = Versucht
