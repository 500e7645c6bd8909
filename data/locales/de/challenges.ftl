### German (du): a model-made translation of en/calls.ftl.

## Challenges, second games and watching

menu-challenge = Herausfordern
challenge-which = Zu welchem Spiel forderst du **{ $player }** heraus?
option-chromeld-new-opponent = Wen du herausforderst; der Platz wird freigehalten
option-chromeld-new-opponent_2 = Eine zweite Person, die du herausforderst
option-chromeld-new-opponent_3 = Eine dritte Person, die du herausforderst
challenge-twice = Du hast eine Person zweimal genannt. Nenn jede nur einmal.
challenge-too-many = Ein Tisch hat { $limit } Plätze, deinen mitgezählt. Wähl weniger Gäste oder Computer.
challenge-seats-kept = Für die Eingeladenen sind Plätze reserviert. Ohne sie kann nur starten, wer die Lobby leitet.
challenge-not-accepted = Alle Plätze sind besetzt oder reserviert. Das Spiel kann erst beginnen, wenn die Eingeladenen annehmen.
no-thread-here = Du sitzt hier schon an einem Tisch, und für einen weiteren lässt sich hier kein Thread öffnen. Nimm einen anderen Kanal oder verlass den Tisch mit /resign.
no-thread-lacking = Du sitzt hier schon an einem Tisch. Ein weiterer käme in einen Thread, aber dem Bot fehlen diese Berechtigungen: { $permissions }. Nimm einen anderen Kanal.
no-thread-came = Du sitzt hier schon an einem Tisch, und Discord hat für einen weiteren keinen Thread geöffnet. Versuch es erneut oder nimm einen anderen Kanal.
lobby-moved = **{ $player }** spielt mit und hat hier schon eine Partie, daher ist dieser Tisch nach { $link } umgezogen.
watch-title = ### Tische zum Zuschauen
watch-lobby = noch nicht gestartet
watch-more = Und { $count } weitere.
button-watch = Tisch { $number } zeigen
