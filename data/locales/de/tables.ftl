closed-damaged = Sorry, der Spielstand ist beschädigt, darum geht es hier nicht weiter. Die Wertungen bleiben gleich, und ihr könnt neu anfangen.
level-needs-numba = Diese Stufe gibt es hier nicht, wähl eine leichtere. Wer den Bot betreibt, kann dafür Numba installieren.
level-weakened = Der Computer spielt etwa auf Stufe Normal, bis Numba für den Bot installiert ist.

## Messages that call a player to a table

nudge = { $mention }, du bist bei { $game } am Zug. Die Zeit endet { $time }.
reminder = Du bist bei { $game } in { $link } am Zug. Die Zeit endet { $time }.
missed-turn = Du hast bei { $game } in { $link } einen Zug verpasst, daher wurde er für dich gespielt.
lobby-filled = { $mention }, deine Lobby für { $game } ist voll und startbereit.
button-accept = Annehmen
button-decline = Ablehnen
button-show-table = Tisch zeigen
button-show-lobby = Lobby zeigen
button-go-to-table = Zum Tisch

## Slash commands, their options and their choices: at most 100 characters each.

direction-h = waagerecht
direction-v = senkrecht
grid-mine = mein Raster
grid-theirs = Raster der Gegenseite
command-hand = Deine Hand oder dein Pult zeigen, nur für dich sichtbar
command-table = Den Tisch ans Ende des Kanals holen
command-games = Deine offenen Partien auflisten
command-resign = Deine Partie aufgeben oder die Lobby verlassen

## The end

result-winner = 🏆 **{ $player } gewinnt!**
result-draw = **Unentschieden!**
result-provisional = Neue Wertungen ändern sich anfangs stark und pendeln sich dann ein.
result-unrated = Partien mit Computer ändern deine Wertung nicht.
result-gave-up = **Vor dem Ziel beendet.**
result-solo1 =
    { $actions ->
        [one] 🏆 **In { $actions } Aktion geschafft.** Punkte: { $score }, einer pro Karte im Stapel.
       *[other] 🏆 **In { $actions } Aktionen geschafft.** Punkte: { $score }, einer pro Karte im Stapel.
    }
result-solo2 =
    { $actions ->
        [one] **Ergebnis: { $score } von 9 Blöcken** in { $actions } Aktion.
       *[other] **Ergebnis: { $score } von 9 Blöcken** in { $actions } Aktionen.
    }
result-par-chromawerks = Par: { $count }, die kürzeste Lösung nur mit Wenden, Drehen und Schieben.
result-par-best-found = Par: { $count } (bester gefundener Weg).
result-hinted = Diese Partie kommt wegen eines Tipps in keine Rangliste.
button-rematch = Revanche
button-review = Analyse
button-replay = Abspielen
button-leaderboard = Rangliste
closed-empty = Alle sind gegangen, daher ist diese Lobby geschlossen.
closed-cancelled = Der Host hat diese Lobby geschlossen.
closed-expired = Diese Lobby wurde geschlossen, weil niemand die Partie gestartet hat.
closed-abandoned = Alle sind gegangen, darum ist die Partie vorbei. Sie wird nicht gewertet.
closed-moderator = Die Moderation hat diese Partie beendet. Sie wird nicht gewertet.
closed-no-access = Die Partie ist vorbei, weil der Bot im Kanal nicht schreiben konnte. Sie wird nicht gewertet.
closed-channel-gone = Die Partie ist vorbei, weil ihr Kanal gelöscht wurde. Sie wird nicht gewertet.
closed-bot-removed = Die Partie ist vorbei, weil der Bot vom Server entfernt wurde. Sie wird nicht gewertet.
closed-too-long = Die Partie hat das Zuglimit erreicht und endet hier. Sie wird nicht gewertet.

## Either game

event-resigned = { $player } gibt auf.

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
lobby-rematch = **{ $player }** will eine Revanche! Es fehlt noch: { $players }. Drück **Mitspielen**.
lobby-challenge = { $mention }, du wirst herausgefordert! Mit **Mitspielen** nimmst du an, mit **Verlassen** lehnst du ab.
lobby-hands = Deine Karten kommen per DM, oder drück hier **Meine Hand**.
lobby-closes = Startet niemand, schließt diese Lobby { $time }.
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
lobby-declined = **Die Revanche wurde abgelehnt.** Jetzt können hier alle mitspielen.
rematch-you-declined = Du hast die Revanche in { $link } abgelehnt.
not-invited = Diese Einladung gilt jemand anderem. Willst du auch dabei sein, drück in der Lobby **Mitspielen**.
channel-out-of-reach = Der Kanal dieses Spiels, { $link }, ist gelöscht oder für dich oder den Bot gesperrt. Eröffne in einem anderen einen neuen Tisch.
channel-unchecked = Der Bot konnte nicht prüfen, ob du { $link } sehen kannst. Versuch es noch einmal oder nutze die Buttons dort.
bot-lacks-there = In { $link } kann der Bot noch keine Partie starten. Bitte die Moderation, ihm diese Berechtigungen zu geben: { $permissions }.
locked-there = Der Thread { $link } ist gesperrt. Starte in einem anderen Kanal eine neue Partie.
lobby-rated = Gewertet
lobby-casual = Ungewertet
lobby-now-rated = Diese Partie wird jetzt gewertet. Trotzdem dabei? Drück in der Lobby **Mitspielen**.
lobby-unavailable = In dieser Lobby kannst du gerade nicht mitspielen, aber du kannst eine eigene öffnen.
rematch-stays-casual = Diese Revanche wurde ungewertet angeboten. Öffne für eine gewertete Partie einen neuen Tisch.
barred-here = Die Moderation hat dich bis { $time } von den Spielen dieses Servers ausgeschlossen.

## Private panels, and questions before something costly

panel-retired = Spielst du noch **{ $game }**? Drück **{ $button }** für den aktuellen Stand.
panel-left-behind = Diese Hand wird nicht mehr aktualisiert, weil die Person die Partie verlassen hat.
game-with = { $game } mit { $players }
moved-in = Gespielt in { $game }.
ask-leave-rated = { $game } aufgeben? Das zählt als Niederlage, und deine Wertung kann sinken.
ask-leave-unmoved = { $game } aufgeben? Du hast noch nicht gezogen, also bleibt deine Wertung gleich. Hast du in den letzten 24 Stunden schon zwei Partien so verlassen, zählt es aber als Niederlage.
ask-leave-resign = { $game } aufgeben? Das zählt als Niederlage.
ask-leave-stop = { $game } beenden? Du kannst später nicht weiterspielen.

## Drawn in pictures. Room is tight: a text up to half as long again is shrunk to fit.

picture-winner = Gewonnen
picture-resigned = Aufgegeben
# Neither player won.
picture-draw = Unentschieden
picture-finished = Geschafft
picture-stopped = Beendet
picture-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
picture-any-color = Jede Farbe
# A tag on the card that was just drawn.
picture-just-drawn = Neu
picture-actions =
    { $count ->
        [one] { $count } Aktion
       *[other] { $count } Aktionen
    }
picture-actions-left =
    { $count ->
        [one] noch { $count } Aktion
       *[other] noch { $count } Aktionen
    }
picture-card-to-place = Gezogene Karte
picture-card-to-swap = Tauschkarte { $cell }
picture-other-side = Ihre Rückseite
picture-score-blocks = Blöcke
picture-score-actions = Aktionen
picture-score-pile = Im Stapel
picture-preview = Vorschau: noch nicht gespielt
picture-as-it-lies = Jetzt
picture-flip-h = Waagerecht wenden
picture-flip-v = Senkrecht wenden
picture-rotate = Drehen

## A table in words, for screen readers and channels without pictures

text-to-move = { $player } ist am Zug.
text-winner = { $player } hat gewonnen.
text-stopped = Die Partie wurde beendet.
text-resigned = { $player } hat aufgegeben.
text-pile =
    { $count ->
        [one] Im Stapel liegt { $count } Karte.
       *[other] Im Stapel liegen { $count } Karten.
    }

## Finding a table

no-table = Du spielst hier gerade nicht. Drück in einer Lobby **Mitspielen** oder starte mit `/chromeld new` oder `/chromawerks new`.
no-games = Du hast keine offenen Partien. Eröffne eine mit `/chromeld new` oder `/chromawerks new`. `/play` findet ein Gegenüber.
tables-elsewhere = In diesem Kanal sitzt du an keinem Tisch. `/games` zeigt, wo du spielst.
which-table = Dafür kommen { $count } deiner Partien infrage. Wähl eine unter `/games` und nutze ihre Buttons.
other-game-here = Du spielst hier { $title }, nutze also die Befehle unter `/{ $game }`.
table-unknown = Diesen Tisch gibt es hier nicht. `/games` listet deine offenen Partien auf.

## Opening and joining

wrong-channel = Auf diesem Server wird hier gespielt: { $channels }
bot-lacks = In diesem Kanal kann der Bot noch keine Partie starten. Bitte die Moderation, ihm diese Berechtigungen zu geben: { $permissions }.
bot-not-in-server = Der Bot ist noch nicht auf diesem Server, nur seine Befehle. Wer „Server verwalten“ darf, kann ihn hier hinzufügen: { $link }
bot-not-in-thread = Der Bot ist nicht im privaten Thread { $thread }. Erwähne dort { $mention } in einer Nachricht, um ihn hinzuzufügen, oder bitte die Moderation darum. Versuch es dann noch einmal.
locked-thread = Dieser Thread ist gesperrt, daher kann der Bot hier keine Partie leiten. Entsperre ihn oder nimm einen anderen Kanal.
seated-in-this-channel = Du sitzt in diesem Kanal schon an einem Tisch. Hol ihn mit `/table` zurück, verlass ihn mit `/resign` oder nimm einen anderen Kanal.
too-many-tables =
    { $limit ->
        [one] Du hast das Limit von { $limit } offenen Tisch erreicht. Beende oder verlass erst eine Partie: `/games` listet sie auf.
       *[other] Du hast das Limit von { $limit } offenen Tischen erreicht. Beende oder verlass erst eine Partie: `/games` listet sie auf.
    }
too-many-tables-here =
    { $limit ->
        [one] Dieser Server hat das Limit von { $limit } offenen Tisch erreicht. Versuch es wieder, wenn eine Partie vorbei ist.
       *[other] Dieser Server hat das Limit von { $limit } offenen Tischen erreicht. Versuch es wieder, wenn eine Partie vorbei ist.
    }
already-joined = Du bist schon in dieser Lobby. Drück „Starten“, wenn alle da sind.
already-started = Diese Partie läuft schon. Starte eine neue mit `/chromeld new` oder `/chromawerks new`. Spielst du mit und willst raus, nutze `/resign`.
table-full = An diesem Tisch sind alle Plätze besetzt. Eröffne einen neuen mit `/chromeld new` oder `/chromawerks new`.
not-in-lobby = Du bist nicht in dieser Lobby. Drück zuerst „Mitspielen“.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Das kann nur der Host dieser Lobby.
lobby-changed = Die Lobby hat sich gerade geändert. Sieh sie dir noch einmal an.
too-few-players = Dieses Spiel braucht { $count } Mitspielende. Warte, bis jemand dazukommt, oder drück „Computer dazu“.
no-rematch = An diesem Tisch gibt es keine Revanche. Eröffne einen neuen.
rematch-players-only = Eine Revanche gibt es nur für alle, die mitgespielt haben. Eröffne mit `/{ $game } new` einen eigenen Tisch.

## Playing

not-started = Diese Partie hat noch nicht begonnen. Drück in der Lobby „Starten“.
no-seat = Du spielst in dieser Partie nicht mit. Eröffne mit `/{ $game } new` einen Tisch oder drück in einer Lobby „Mitspielen“.
stale-move = Ein anderer Zug war schneller, deiner wurde nicht ausgeführt. Jetzt ist { $player } am Zug.
table-paused = Dieser Tisch pausiert, weil der Bot in seinem Kanal nicht schreiben kann. Bitte die Moderation, dort `/settings` zu prüfen.
game-not-finished = Nur beendete Partien lassen sich abspielen oder exportieren.

## Names

seat-number = Platz { $number }
color-red = Rot
color-green = Grün
color-blue = Blau
color-yellow = Gelb
rank-skip = Aussetzen
rank-reverse = Retour
rank-draw-2 = +2
rank-wild = Joker
rank-wild-draw-4 = Joker +4
card = { $color } { $rank }
rule-stacking = Stapeln
rule-jump_in = Reinwerfen
rule-draw_until_playable = Weiterziehen
rule-seven_zero = Sieben-Null
rule-free_draw = Freies Ziehen
mode-duel = Duell
mode-draft = Draft
mode-solo1 = Solo 1 (Stapel)
mode-solo2 = Solo 2 (Großraster)

## Refusals in either game

game-over = Diese Partie ist vorbei.
no-such-seat = An diesem Tisch gibt es keinen Platz { $number }.
already-resigned = Du hast diese Partie schon verlassen.
not-your-turn = Du bist nicht dran: { $player } ist am Zug.
move-too-long = Dieser Zug ist zu lang. Das Limit liegt bei { $limit } Zeichen.
option-unknown = Unbekannte Option „{ $typed }“. Möglich sind: { $choices }.
option-bad-value = Die Option { $option } kann nicht { $typed } sein. Möglich sind: { $choices }.
option-other-mode = Die Option { $option } passt nicht zum Modus { $mode }. Sie gilt in: { $choices }.

## Which game is meant, who can play, and answers to invitations

which-game = **Welche Partie meinst du?** Du spielst mehrere. Tippe auf die richtige, dann geht es weiter.
absentees-unseated = **{ $typed }**: Mitspielen ist in diesem Kanal nicht mehr möglich, der Platz wurde frei. Sieh dir die Lobby noch einmal an.
absentees-not-invited = **{ $typed }**: Mitspielen ist in dem Kanal gerade nicht möglich, darum wurde niemand eingeladen. `/play` findet jemand anderen.
closed-challenge-declined = **{ $player }** hat die Herausforderung abgelehnt, darum ist diese Lobby geschlossen. `/play` findet jemand anderen.
closed-challenge-ignored = Von **{ $players }** kam keine Antwort, darum ist diese Herausforderung beendet. `/play` findet jemand anderen.
closed-rematch-ignored = Von **{ $players }** kam keine Antwort, darum fällt diese Revanche aus. `/play` findet jemand anderen.
declined-closed = { $mention }, **{ $player }** hat deine Herausforderung abgelehnt.
declined-others-asked = { $mention }, **{ $player }** hat abgelehnt. Es geht los, sobald die anderen annehmen.
declined-lobby-open = { $mention }, **{ $player }** hat abgelehnt. Deine Lobby steht jetzt allen offen. Drück **Starten**, wenn ihr bereit seid, oder schließ sie.
offer-from = { $mention }, **{ $player }** will eine Revanche bei { $game }!
offer-from-by-dm = **{ $player }** will eine Revanche bei { $game }! Hier geht’s hin: { $link }.
offer-from-private = **{ $player }** will eine Revanche bei { $game }!
rematch-offered = Du hast in { $link } eine Revanche angeboten. Jetzt fehlt nur die Antwort.
rematch-already-in = Du bist bei dieser Revanche schon dabei. Es fehlen noch die anderen.

## Names and options

computer = Computer
computer-numbered = Computer { $number }
former-player = Gelöschtes Profil
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-expert = Profi
pace-fast = Schnell: 30 Sekunden pro Zug
pace-normal = Normal: 2 Minuten pro Zug
pace-relaxed = Gemütlich: 1 Stunde pro Zug
pace-slow = Langsam: 24 Stunden pro Zug
table-level = Computer: { $level }
table-limit =
    { $count ->
        [0] Kein Aktionslimit
        [one] Je { $count } Aktion
       *[other] Je { $count } Aktionen
    }
rule-stacking-summary = Kontere +2 oder Joker +4 mit einer weiteren solchen Karte und gib die Strafkarten weiter.
rule-jump_in-summary = Leg auf eine eben gespielte Zahlenkarte genau die gleiche, auch außer der Reihe.
rule-draw_until_playable-summary = Zieh, bis eine Karte passt.
rule-seven_zero-summary = Bei einer 7 tauschst du die Hand, mit wem du willst; bei einer 0 wandern alle Hände weiter.
rule-free_draw-summary = Du darfst auch ziehen, wenn du legen könntest.
mode-duel-summary = Sofort loslegen, mit zufälligen Karten in beiden Rastern.
mode-draft-summary = Legt abwechselnd je eine Karte in eines der Raster, dann folgt das Duell.
thread-name = { $game } mit { $player }

## A running table

status-turn = **{ $player }** ist am Zug. Frist: { $time }.
status-your-turn = **Du bist am Zug!** Frist: { $time }.
status-thinking = **{ $player }** denkt nach…
status-solitaire = **{ $player }** spielt. Ohne Zug endet die Partie { $time }.
status-idle = Ohne Zug: Ende { $time }.
status-paused = Dieser Tisch pausiert, weil der Bot in seinem Kanal nicht schreiben kann. Bleibt das so, schließt der Tisch { $time }.
turn-missed = Zeit abgelaufen: { $events }
turns-left-out = Nicht gezeigte Züge: { $number }.
turn-you-drew = Du ziehst { $cards }.
you-resigned = Du hast diese Partie verlassen.
button-resign = Aufgeben
button-resign-now = Ja, aufgeben
button-stop = Beenden
button-stop-now = Ja, beenden

## /games

games-title =
    { $count ->
        [one] Du sitzt an { $count } Tisch.
       *[other] Du sitzt an { $count } Tischen.
    }
games-as-of = Stand: { $time }. Diese Liste aktualisiert sich nicht von selbst.
games-lobby = in der Lobby
games-your-turn = **du bist am Zug**, die Zeit endet { $time }
games-waiting = { $player } ist am Zug

## Tables outside a server's channels: in DMs, through a user install, or private

live-until = Aktualisiert sich nicht mehr: { $time }. Jeder Button verlängert das.
status-unseen = **{ $player }** ist am Zug. Die Uhr läuft, sobald jemand einen Button drückt. Sonst endet die Partie { $time }.
closed-unseen = Eine Woche lang kam niemand zurück, darum ist die Partie vorbei. Sie wird nicht gewertet.
table-follows = Deine Partie steht gleich hier unten.
lobby-alone = Drücke **Starten**, um gegen den Computer zu spielen.
lobby-hands-here = Drück **Meine Hand** für deine Karten. Nur du siehst sie.
answers-are-hidden = Auf diesem Server siehst nur du die Antworten der App, daher könnte niemand beitreten. Bitte die Moderation um „Externe Apps verwenden“, spiele gegen den Computer oder in einer DM oder Gruppen-DM.
no-guests-in-own-dm = In dieser DM seid nur ihr zwei, du und der Bot. Lass den Gegner weg, um gegen den Computer zu spielen, oder nutze einen gemeinsamen Kanal.
reminder-private = Du bist bei { $game } am Zug. Die Zeit endet { $time }.
missed-turn-private = Du hast bei { $game } einen Zug verpasst, daher wurde er für dich gespielt.

## Pause

button-pause = Pause
button-pause-agree = Ja, Pause
button-resume = Weiter
status-intermission = ⏸️ **{ $player }** hat das Spiel pausiert. Es geht { $time } weiter, dann ist { $mover } am Zug.
pause-asked = ⏸️ **{ $player }** bittet um fünf Minuten Pause. Tippe auf **Ja, Pause** oder spiel weiter, um abzulehnen.
pause-you-asked = ⏸️ Du hast um eine Pause gebeten. Die Uhr läuft, bis dein Gegenüber zustimmt.
pause-under-way = { $player } hat das Spiel für bis zu fünf Minuten pausiert. Danach kannst du weiterspielen.
pause-used = Du hattest deine Pause in diesem Spiel schon. Es gibt eine pro Person.
pause-already-asked = Du hast schon gefragt. Die Pause beginnt, sobald dein Gegenüber zustimmt.
pause-not-asked = Niemand bittet mehr um eine Pause, spiel also weiter.
pause-over = Das Spiel ist nicht pausiert, spiel also weiter.
pause-not-yours = Nur { $player } kann die eigene Pause vorzeitig beenden.
pause-in-tournament = Turnierspiele lassen sich nicht pausieren, weil die anderen Tische warten müssten.
pause-alone = Nicht nötig: Niemand wartet auf dich, lass dir also Zeit.
pause-slow-pace = Pausen gibt es beim schnellen und normalen Tempo. Hier hat jeder Zug mindestens eine Stunde.
games-intermission = pausiert, weiter { $time }

## A player who is away

button-im-back = Bin zurück
status-turn-short = **{ $player }** ist nicht da, daher wird dieser Zug { $time } automatisch gespielt.
status-your-turn-short = **Du bist am Zug!** Tippe auf **Bin zurück**, sonst wird { $time } für dich gespielt.
missed-turn-here = { $mention }, du hast bei { $game } einen Zug verpasst, daher wurde er für dich gespielt.
warning-away = ⚠️ Tippe auf **Bin zurück**, um deine volle Zugzeit zu behalten. Bleibst du weg, gibst du auf, frühestens { $time }.
warning-back = ⚠️ Willkommen zurück! Mach deinen nächsten Zug rechtzeitig, um deinen Platz zu behalten.

## A game that waits for its one player

button-resume-waiting = Das Spiel fortsetzen
button-end-waiting = Das Spiel aufgeben
status-turn-untimed = **{ $player }** ist am Zug, ohne Uhr.
status-your-turn-untimed = **Du bist am Zug!** Du hast eine Woche.
games-untimed = **wartet auf dich**, schließt { $time }
closed-left-waiting = Dieses Spiel hat eine Woche auf einen Zug gewartet und wurde ohne Sieg oder Niederlage geschlossen.
closed-made-room = Der Server hat sein Limit offener Tische erreicht. Dieses Spiel wartete am längsten und wurde ohne Sieg oder Niederlage geschlossen.
waiting-game-here = Dein Spiel { $game } wartet noch in diesem Kanal, und du hast hier nur einen Platz. Setz es fort, oder gib es auf und versuch es noch einmal.
waiting-games-at-limit = Du hast das Limit von { $limit } offenen Tischen erreicht. Ein Spiel { $game } wartet am längsten: Setz es fort, oder gib es auf und versuch es noch einmal.

## In place of a name that a picture cannot draw

name-seat = Platz { $number }
name-player = Person { $number }

## Party tables

party-switch = Party
party-lobby = 🎉 **Partytisch:** bis zu { $most } Plätze. Die Partie ist ungewertet, keine Wertung ändert sich.
party-question = 🙋 Auf einen Platz wartet: { $players }. { $host }, soll das ein Partytisch werden? Er hat bis zu { $most } Plätze, und die Partie ist dann ungewertet.
party-call = { $mention }, noch jemand möchte an deinen Tisch für **{ $game }**. Soll es ein Partytisch werden? Er hat bis zu { $most } Plätze, und die Partie ist dann ungewertet.
party-button-yes = Ja, Platz machen
party-button-no = Nein
party-seat-free = 🙋 { $players }: Jetzt ist ein Platz frei. Drücke **Mitspielen**.
party-kept-small = { $host } belässt es an diesem Tisch bei { $seats } Plätzen.
party-you-asked = Alle Plätze sind besetzt, daher wurde der Host gebeten, Platz zu machen. Bei einem Ja sitzt du am Tisch, und die Partie ist ungewertet. Die Lobby zeigt die Antwort, und **Verlassen** zieht deine Bitte zurück.
party-you-agreed = Das ist jetzt ein Partytisch. Starte, sobald alle da sind.
party-you-refused = Der Tisch bleibt, wie er ist, und du wirst nicht mehr gefragt. Mit **Party** kannst du es dir anders überlegen.
party-already-asked = Du hast schon um einen Platz gebeten. Die Lobby zeigt die Antwort des Hosts.
party-refused = Alle Plätze sind besetzt, und der Host möchte keine weiteren. Du kannst einen eigenen Tisch eröffnen.
party-nobody-waits = Niemand braucht mehr einen weiteren Platz, daher bleibt der Tisch, wie er ist.
party-too-many-seated = Ein normaler Tisch hat { $most } Plätze. Mach erst die übrigen frei.
result-party = Ein Partytisch ist ungewertet, daher ändert sich keine Wertung.

## The computer's levels

level-auto = Auto
level-beginner = Einsteiger
auto-at = Auto, { $strength } von 100
auto-between = zwischen { $weaker } und { $stronger }
auto-result = { $player } · Stufe gegen den Computer: **{ $level }**
auto-uncounted-company = Auto richtet sich nur nach Partien, die eine Person allein gegen den Computer spielt.
auto-uncounted-helped = Mit Tipp oder zurückgenommenem Zug ändert nur eine Niederlage deine Stufe gegen den Computer.
auto-uncounted-short = Die Partie war zu kurz, um deine Stufe gegen den Computer zu ändern.
auto-held-back = Auto spielt höchstens auf Stufe Schwer, bis Numba für den Bot installiert ist.

## Stand-ins

seat-handed-over = Du hast deinen Platz dem Computer übergeben und siehst seine Karten nicht mehr.
button-hand-over = Übergeben
button-hand-over-now = Ja, übergeben
ask-hand-over = Deinen Platz in { $game } dem Computer übergeben? Die anderen spielen weiter, und für dich zählt weder Sieg noch Niederlage.
ask-hand-over-series = Die Serie endet dann nach dieser Partie.
hand-over-done = Der Computer hat jetzt deinen Platz. Mit **Platz nehmen** am Tisch bekommst du ihn zurück: { $link }
hand-over-last = Außer dir spielt hier kein Mensch mehr, also wartet niemand. Komm später wieder oder gib auf.
stand-ins-casual-only = In dieser Partie werden keine Plätze übergeben. Das geht nur in freien Partien mit Handkarten, außerhalb von Turnieren.
button-take-over = { $player } ablösen
ask-which-seat = Übernimm jetzt die Karten eines Computers, ohne Sieg oder Niederlage für dich, oder warte auf die nächste Partie.
take-over-seen-a-hand = Du hast in dieser Partie schon eine Hand gesehen und kannst keinen anderen Platz nehmen. In der nächsten Partie bist du willkommen.
take-over-seat-taken = Auf diesem Platz sitzt kein Computer mehr. **Platz nehmen** zeigt, was frei ist.
take-over-in-series = Eine Serie behält ihre Besetzung bis zum Schluss. Du kannst in der Partie danach mitspielen.
take-over-closed = In dieser Partie kann kein Platz mehr übernommen werden. Du kannst in der nächsten mitspielen.
seat-taken-over = { $player } hat den Computer abgelöst.
seat-left-to-computer = Der Computer spielt für { $player } weiter.
ask-leave-stand-in = In { $game } aufgeben? Du hast diesen Platz übernommen, also zählt es nicht als Niederlage.
result-stand-in = { $player }: Dieser Platz wurde übergeben und bringt weder Sieg noch Niederlage.
history-stand-in = Eingesprungen: nicht gewertet
review-before-you = { $move } (gespielt, bevor du übernommen hast)

## A seat in the next game

button-take-a-seat = Platz nehmen
button-next-seat = Nächste Partie mitspielen
button-withdraw-request = Doch nicht
button-let-in = Dazuholen
button-let-in-now = Ja, dazuholen
seat-in-line = Du bist Nummer { $number } auf der Warteliste. Sobald jemand **Revanche** drückt, wirst du eingeladen.
seat-in-line-full = Du bist Nummer { $number } auf der Warteliste. Der Tisch ist voll: Du wirst eingeladen, wenn jemand eine Revanche ablehnt.
seat-after-series = Zuerst wird die Serie zu Ende gespielt.
seat-line = Für die nächste Partie vorgemerkt: { $players }
seat-line-full = Die Warteliste dieses Tischs ist voll (höchstens { $limit }). Eröffne mit `/menu` einen eigenen Tisch.
seat-asked = { $player } spielt allein gegen den Computer und wurde darum gefragt. Ein Ja siehst du am Tisch.
seat-asks-to-join = 👋 **{ $player }** möchte mitspielen.
ask-let-in-now = Darf **{ $player }** in dieser Partie einen Computer ablösen? Dann können auch andere einsteigen.
ask-let-in-next = Soll **{ $player }** zu deiner Revanche eingeladen werden? Ist der Tisch voll, macht ein Computer Platz.
seat-let-in = Abgemacht. Viel Spaß!
seat-turned-away = Die Partie bleibt deine. Solange sie läuft, kommt von dieser Person keine Anfrage mehr.
seat-guest-unable = Diese Person kann hier gerade nicht Platz nehmen. Spiel weiter!
seat-request-gone = Diese Anfrage nach einem Platz ist nicht mehr offen.
seat-request-withdrawn = Du wartest hier nicht mehr auf einen Platz.
seat-already-yours = Du hast hier schon einen Platz. Dieser Button ist für alle, die zuschauen.
seat-given-up = Du hast diese Partie verlassen und kannst darin keinen anderen Platz nehmen. Zur Revanche wirst du eingeladen.
seat-unavailable = An diesem Tisch ist kein Platz für dich. Eröffne mit `/menu` einen eigenen.
seat-in-tournament = Wer hier sitzt, bestimmt das Turnier. `/tournament show` zeigt, ob du noch einsteigen kannst.

## A draw by agreement

button-offer-draw = Remis anbieten
button-accept-draw = Remis annehmen
button-accept-abort = Annehmen, abbrechen
draw-offered = 🤝 **{ $player }** bietet ein Remis an.
draw-offered-early = 🤝 **{ $player }** bietet ein Remis an. Vor Zug { $count } bricht es die Partie ab.
draw-declined = { $player } hat das Remis abgelehnt.
result-draw-agreed = 🤝 **Remis vereinbart.**
result-draw-aborted = **Einvernehmlich abgebrochen.** Die Partie zählt nicht, denn ein Remis zählt erst nach Zug { $count } von beiden.
history-ends-by-agreement = Diese Partie wurde einvernehmlich beendet. Die Datei enthält nur die Züge und hört dort auf.
draw-too-early = In Turnieren und Serien kannst du ein Remis anbieten, sobald ihr beide Zug { $count } gemacht habt.
draw-already-offered = Du hast schon ein Remis angeboten. Nach deinem nächsten Zug geht es wieder.
draw-own-offer = Dein Remisangebot steht. Antworten muss dein Gegenüber.
draw-no-offer = Gerade wird kein Remis angeboten. Du kannst selbst eines anbieten.
draw-now-counts = Inzwischen wurde gezogen, ein Remis würde jetzt zählen. Drück **Remis annehmen**, wenn du es noch willst.
draw-not-here = Ein Remis lässt sich nur in einem Duell zwischen zwei Menschen vereinbaren.

## Undo

button-take-back = Rückgängig
button-take-back-now = Ja, zurücknehmen
ask-take-back = Deine letzte Aktion in **{ $game }** zurücknehmen? Diese Partie kommt dann in keine Rangliste.
ask-take-back-daily = Deine letzte Aktion in **{ $game }** zurücknehmen? Dieser Versuch kommt dann nicht in die Rangliste und zählt nicht für deine Serie.
result-undone = Eine Aktion wurde zurückgenommen, daher kommt diese Partie in keine Rangliste.
undo-not-here = In dieser Partie lässt sich nichts zurücknehmen. Das geht nur allein oder im Duell gegen den Computer, außerhalb von Turnieren.
undo-nothing = Du hast noch keine Aktion, die du zurücknehmen könntest.
undo-card-shown = Dieser Zug hat eine verdeckte Karte gezeigt und lässt sich nicht zurücknehmen.
undo-stale = Die Partie hat sich inzwischen geändert, daher wurde nichts zurückgenommen. Nimm das neueste **Rückgängig**.
