## tables: Pause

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

## tables: a player who is away

button-im-back = Bin zurück
status-turn-short = **{ $player }** ist nicht da, daher wird dieser Zug { $time } automatisch gespielt.
status-your-turn-short = **Du bist am Zug!** Tippe auf **Bin zurück**, sonst wird { $time } für dich gespielt.
missed-turn-here = { $mention }, du hast bei { $game } einen Zug verpasst, daher wurde er für dich gespielt.
warning-away = ⚠️ Tippe auf **Bin zurück**, um deine volle Zugzeit zu behalten. Bleibst du weg, gibst du auf, frühestens { $time }.
warning-back = ⚠️ Willkommen zurück! Mach deinen nächsten Zug rechtzeitig, um deinen Platz zu behalten.

## tables: a game that waits for its one player

button-resume-waiting = Das Spiel fortsetzen
button-end-waiting = Das Spiel aufgeben
status-turn-untimed = **{ $player }** ist am Zug, ohne Uhr.
status-your-turn-untimed = **Du bist am Zug!** Es läuft keine Uhr: Das Spiel wartet eine Woche auf dich.
games-untimed = **wartet auf dich**, schließt { $time }
closed-left-waiting = Dieses Spiel hat eine Woche auf einen Zug gewartet und wurde ohne Sieg oder Niederlage geschlossen.
closed-made-room = Der Server hat sein Limit offener Tische erreicht. Dieses Spiel wartete am längsten und wurde ohne Sieg oder Niederlage geschlossen.
waiting-game-here = Dein Spiel { $game } wartet noch in diesem Kanal, und du hast hier nur einen Platz. Setz es fort, oder gib es auf und versuch es noch einmal.
waiting-games-at-limit = Du hast das Limit von { $limit } offenen Tischen erreicht. Ein Spiel { $game } wartet am längsten: Setz es fort, oder gib es auf und versuch es noch einmal.

## help: pauses and missed turns

topic-breaks = Pausen und verpasste Züge
help-breaks =
    ### Pausen und verpasste Züge
    - **Allein läuft keine Uhr.** Gegen den Computer oder im Solospiel wartet das Spiel nach deinem letzten Zug eine Woche, und `/games` holt es zurück. Das Tagesrätsel wartet einen Tag.
    - **Pause** hält ein schnelles oder normales Spiel fünf Minuten an, einmal pro Person. Wer pausiert hat, kann früher auf **Weiter** tippen. Im gewerteten Duell muss dein Gegenüber zustimmen. In Turnierspielen gibt es keine Pause.
    - **Verpasst du einen Zug,** wird er für dich gespielt, und deine Züge bleiben kurz, damit niemand warten muss. Tippe auf **Bin zurück** oder irgendetwas anderes in diesem Spiel, dann hast du wieder die volle Zeit.
    - Dein Platz bleibt dir noch mindestens zwei volle Zugzeiten. Danach gilt Wegbleiben als Aufgabe.
    - Kannst du nur ziehen, zieht der Bot für dich, außer mit der Hausregel für freies Ziehen. In `/preferences` schaltest du das aus.
    - In einer Arena steht **Pausieren** bei jedem Ergebnis. Tippe binnen 8 Sekunden darauf, um das nächste Spiel auszusetzen.
