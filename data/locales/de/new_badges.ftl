## rankings: badges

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

## rankings: news on a result

feat-badge = Abzeichen für { $player }: **{ $badge }**
feat-place = { $player } ist jetzt auf **Platz { $place }** der Rangliste.
feat-streak = { $player } gewinnt **{ $wins }-mal in Folge**.
feat-rated-streak = { $player } gewinnt **{ $wins } gewertete Partien in Folge**.
feat-rivals = Gesamtbilanz: { $player } **{ $wins }:{ $losses }** { $other }

## rankings: the profile card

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

## help: badges

topic-badges = Abzeichen und dein Profil
help-badges =
    ### Abzeichen und dein Profil
    - Es gibt zwölf Abzeichen: gegen Menschen, gegen den Computer und in Solospielen. Öffne `/stats` und tippe auf **Abzeichen**, um zu sehen, wofür es sie gibt und wie weit du bist.
    - Ein Sieg zählt, wenn die Partie zu Ende gespielt wurde, ohne Aufgabe, Tipp, Zurücknehmen oder Platzwechsel. Partytische und Duelle mit weniger als 10 Aktionen zählen nicht.
    - Frühere Partien zählen mit, und eine annullierte nimmt ihr Abzeichen zurück. Gewertete Siege zählen auf ihrem Server. Die anderen Abzeichen hast du überall.
    - Das Ergebnis einer Partie nennt die beste Neuigkeit: ein Abzeichen, einen Aufstieg in den Top Ten, eine Siegesserie oder die Gesamtbilanz zweier Gegner.
    - **Teilen** in `/stats` postet dein Profil als Karte.
    - Hältst du dich in `/preferences` aus den Ranglisten heraus, sehen andere keine Neuigkeiten über dich.
