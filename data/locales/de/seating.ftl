## Which game is meant, who can play, and answers to invitations

which-game = **Welche Partie meinst du?** Das passt zu mehreren, darum ist noch nichts passiert. Tippe auf die richtige.
absentees-unseated = **{ $typed }**: Mitspielen ist in diesem Kanal nicht mehr möglich, der Platz wurde frei. Sieh dir die Lobby noch einmal an.
absentees-not-invited = **{ $typed }**: Mitspielen ist in dem Kanal gerade nicht möglich, darum wurde niemand eingeladen. /play findet jemand anderen.
closed-challenge-declined = **{ $player }** hat die Herausforderung abgelehnt, darum ist diese Lobby geschlossen. /play findet jemand anderen.
closed-challenge-ignored = Von **{ $players }** kam keine Antwort, darum ist diese Herausforderung beendet. /play findet jemand anderen.
closed-rematch-ignored = Von **{ $players }** kam keine Antwort, darum fällt diese Revanche aus. /play findet jemand anderen.
declined-closed = { $mention }, **{ $player }** hat deine Herausforderung abgelehnt.
declined-others-asked = { $mention }, **{ $player }** hat abgelehnt. Es geht los, sobald die anderen annehmen.
declined-lobby-open = { $mention }, **{ $player }** hat abgelehnt. Deine Lobby steht jetzt allen offen. Drück **Starten**, wenn ihr bereit seid, oder schließ sie.
offer-from = { $mention }, **{ $player }** bietet dir eine Revanche bei { $game } an.
offer-from-by-dm = **{ $player }** bietet dir eine Revanche bei { $game } in { $link } an.
offer-from-private = **{ $player }** bietet dir eine Revanche bei { $game } an.
rematch-offered = Du hast in { $link } eine Revanche angeboten. Sie wartet auf eine Antwort.
rematch-already-in = Du bist bei dieser Revanche schon dabei. Sie wartet auf die Antwort der anderen.
ask-leave-series = Die Serie verlassen? Sie endet dann für alle ohne Entscheidung. Um zu bleiben, verwirf einfach diese Nachricht.
button-leave-series-now = Ja, verlassen
series-you-left = Du hast die Serie verlassen.
series-left = Nicht mehr dabei: **{ $players }**. Die Serie endet hier, ohne Entscheidung.
block-unnamed = Die Person mit dieser Nummer oben
