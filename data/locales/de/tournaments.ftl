## /tournament

command-tournament = Turniere, die von selbst laufen
command-tournament-new = Ein Turnier zur Anmeldung öffnen
option-tournament-new-game = Das Spiel
option-tournament-new-format = Wie gepaart wird
option-tournament-new-rounds = Runden im Schweizer System; sonst passend zur Teilnehmerzahl
option-tournament-new-minutes = Dauer einer Arena oder Höchstdauer einer Runde
option-tournament-new-starts_in = Startet nach dieser Zeit von selbst, etwa 15m, 1h30 oder 2d
option-tournament-new-pace = { option-chromeld-new-pace }
option-tournament-new-name = Der Name des Turniers
option-tournament-new-computers = Wie viele Computer teilnehmen
option-tournament-new-level = { option-chromeld-new-level }
option-tournament-new-rated = Mit False ändern die Partien keine Wertung
option-tournament-new-stacking = { option-chromeld-new-stacking }
option-tournament-new-jump_in = { option-chromeld-new-jump_in }
option-tournament-new-draw_until_playable = { option-chromeld-new-draw_until_playable }
option-tournament-new-seven_zero = { option-chromeld-new-seven_zero }
option-tournament-new-free_draw = { option-chromeld-new-free_draw }
option-tournament-new-setup = ChromaWerks · { option-chromawerks-new-setup }
option-tournament-new-limit = ChromaWerks · { option-chromawerks-new-limit }
command-tournament-show = Den Stand eines Turniers zeigen, auch eines vergangenen
option-tournament-show-event = Welches Turnier; sonst das laufende
tournament-choice-swiss = Schweizer System: alle spielen jede Runde
tournament-choice-arena = Arena: so viele Partien, wie die Zeit erlaubt
tournament-choice-knockout = K.-o.: nur wer gewinnt, kommt weiter
tournament-needs-permission = Für ein Turnier brauchst du die Berechtigung „Events verwalten“ oder „Server verwalten“, außer `/settings` erlaubt es allen.
tournament-unreadable-start = „{ $typed }“ ist keine Zeitspanne. Gib bei `starts_in` die Zeit bis zum Start an, etwa `15m`, `1h30` oder `2 Tage`.
tournament-foreign-option = { $title } hat keine Option `{ $option }`. Lass sie weg.
tournament-none = Hier gibt es noch kein Turnier. `/tournament new` öffnet eines.
tournament-not-found = Hier heißt kein Turnier „{ $typed }“. Wähle einen der Vorschläge.
tournament-is-in = Das Turnier läuft in { $link }.
menu-tournament = Ein anderes Turnier
tournament-stage-sign-up = Anmeldung
tournament-stage-running = Läuft
tournament-stage-finished = Beendet
tournament-stage-cancelled = Abgesagt

## The tournament’s message

tournament-format-swiss = Schweizer System
tournament-format-arena = Arena
tournament-format-knockout = K.-o.
tournament-title-swiss = { $game }: Schweizer System
tournament-title-arena = { $game }-Arena
tournament-title-knockout = { $game }-K.-o.-Turnier
tournament-about-swiss = Alle spielen jede Runde, gegen ähnlich Punktende.
tournament-about-arena = Partie um Partie, bis die Zeit um ist. Nach zwei Siegen in Folge zählen Siege doppelt.
tournament-about-knockout = Wer seinen Tisch gewinnt, kommt weiter, bis nur eine Person bleibt.
tournament-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
tournament-round-cap = Höchstens { $length } pro Runde
tournament-by = Ausgerichtet von { $mention }
tournament-no-entrants = Noch niemand angemeldet.
tournament-entrants = **Angemeldet ({ $count }):** { $names }
tournament-starts = Drücke **Mitspielen**, um dabei zu sein. Start { $time }.
tournament-awaits-start = Drücke **Mitspielen**, um dabei zu sein. Die Turnierleitung drückt **Starten**, sonst verfällt es { $time }.
tournament-round = Runde { $number } von { $rounds }
tournament-round-ends = { $round } endet spätestens { $time }.
tournament-arena-ends = Die Arena endet { $time }.
tournament-field = Teilnehmende: { $count }
tournament-rated-among-people = Gewertet, wo kein Computer spielt
tournament-past-the-arena = Die Arena ist vorbei, darum bringt diese Partie keine Punkte.
tournament-table = Tisch { $number }
tournament-more-tables = und { $count } weitere unter „Stand“
tournament-no-tables = Gerade wird an keinem Tisch gespielt.
tournament-won = 🎉 { $name } ist vorbei. Erster Platz: { $players }
tournament-call = Eure Partie beginnt, { $mentions }!
button-tournament-join = { button-join }
button-tournament-my-game = Meine Partie
button-tournament-standings = Stand
button-tournament-tables = Laufende Tische
button-tournament-pause = Pausieren
button-tournament-withdraw = Aussteigen
button-tournament-withdraw-now = Ja, aussteigen
button-tournament-return = Zurückkehren
button-tournament-manage = Verwalten

## What an entrant is told

tournament-joined = Du bist dabei. Zur nächsten Runde wirst du an deinen Tisch gerufen.
tournament-awaiting-opponent = Du bist dabei. Sobald andere frei sind, wirst du an einen Tisch gerufen.
tournament-not-entered = Du nimmst an diesem Turnier nicht teil.
tournament-table-coming = Dein Tisch wird vorbereitet. Du wirst gerufen.
tournament-bye = Du hast ein Freilos: Du setzt diese Runde aus, und sie zählt als gewonnen.
tournament-knocked-out = Du bist ausgeschieden. Zuschauen kannst du weiterhin.
tournament-awaiting-round = Die nächste Runde beginnt, wenn alle Tische fertig sind. Du wirst gerufen.
tournament-awaiting-end = Du hast keine Partie mehr. Das Podest folgt, wenn alle Tische fertig sind.
tournament-your-place = Das Turnier ist vorbei. Dein Platz: { $place } von { $count }.
tournament-you-paused = Du pausierst und bekommst keine neue Partie, bis du zurückkehrst. Deine Punkte bleiben.
tournament-you-withdrawn = Du bist ausgestiegen und bekommst keine neue Partie. Deine Ergebnisse bleiben.
tournament-you-no-show = Deine Zeit lief ab, bevor du gezogen hattest. Darum bist du nicht mehr dabei.
tournament-you-removed = Die Turnierleitung hat dich aus diesem Turnier genommen.
tournament-game-goes-on = Deine laufende Partie geht weiter: Spiele sie zu Ende oder gib auf.
tournament-withdraw-confirm = **Aus diesem K.-o.-Turnier aussteigen?** Du kannst nicht zurückkehren.
tournament-resigning = Du bleibst im Turnier, ohne Punkte für diese Partie.
tournament-ending-a-table = Das Turnier teilt neu aus. Um den Tisch stattdessen zu entscheiden, drücke dort **Verwalten**.
tournament-resigning-knockout = Damit scheidest du aus dem Turnier aus.
no-hints-in-tournaments = Im Turnier gibt es keine Tipps. Nach der Partie gibt es die Analyse.

## The organiser’s tools

menu-tournament-computer = Einen Computer hinzufügen
menu-tournament-table = Einen Tisch zusprechen oder wiederholen
menu-tournament-remove = Jemanden entfernen
button-tournament-cancel = Turnier absagen
button-tournament-cancel-now = Ja, absagen
button-tournament-remove-now = Ja, entfernen
button-tournament-award = Sieg für { $player }
button-tournament-replay = Neu austeilen
button-tournament-start-shorter =
    { $count ->
        [one] Ja, nur { $count } Runde
       *[other] Ja, nur { $count } Runden
    }
tournament-started = Das Turnier hat begonnen.
tournament-added = { $player } ist dabei.
tournament-table-confirm = **{ $table } zusprechen oder wiederholen?** Die Partie endet so oder so ungewertet.
tournament-awarded = Der Tisch geht an { $player }.
tournament-replayed = Der Tisch wird neu ausgeteilt.
tournament-remove-confirm = **{ $player } entfernen?** Eine laufende Partie ist dann verloren, und es gibt kein Zurück.
tournament-removed = { $player } ist nicht mehr im Turnier.
tournament-cancel-confirm = **{ $name } absagen?** Die Tische schließen ungewertet, und es gibt kein Podest.

## /settings, /stats and /help

settings-anyone-organises = Turniere für alle
stats-honours = **Turniere** · Titel: { $titles } · Podestplätze: { $podiums }
topic-tournaments = Turniere
help-tournaments =
    ### Turniere
    `/tournament new` öffnet die Anmeldung. Drücke **Mitspielen**; die Turnierleitung drückt **Starten** oder setzt `starts_in`. Du wirst dann an jeden deiner Tische gerufen, und **Meine Partie** führt hin.
    - **Schweizer System:** Jede Runde treffen sich ähnliche Punktstände. Einsteigen kannst du, bis die Hälfte der Runden vorbei ist. Bei Gleichstand zählen die Punkte deiner Gegner, dann die Siege.
    - **Arena:** Wer frei ist, wird sofort gepaart, bis die Zeit um ist. Nach zwei Siegen in Folge zählen Siege doppelt. Steig ein, pausiere und kehre zurück, wann du willst.
    - **K.-o.:** Wer seinen Tisch gewinnt, kommt weiter. Ein Remis im Duell wird einmal wiederholt; danach kommt weiter, wer höher gesetzt ist.

    Ein Sieg bringt so viele Punkte, wie der Tisch Plätze hat, ein Remis 1, ein Freilos 2. Läuft die Zeit einer Runde ab, gewinnt, wer vorn liegt. Läuft deine Zeit ohne eigenen Zug ab, bist du nicht mehr dabei. Aufs Podest kommt nur, wer einen Tisch gewinnt oder, außer im K.-o., dort punktet. Ein Freilos reicht nicht.
    Unter **Verwalten** kann die Turnierleitung Computer hinzufügen, jemanden entfernen, einen Tisch zusprechen oder wiederholen und absagen. `/tournament show` zeigt den Stand, auch vergangener Turniere.
    -# Ausrichten braucht „Events verwalten“ oder „Server verwalten“, außer `/settings` erlaubt es allen.
