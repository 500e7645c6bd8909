## Which game is meant, who can play, and answers to invitations

which-game = **Which game do you mean?** That fits more than one, so nothing has happened yet. Tap the right one.
absentees-unseated = **{ $typed }** can no longer play in this channel, and left the lobby. Look at it again before you go on.
absentees-not-invited = **{ $typed }** cannot play in that channel just now, so nobody was invited. /play finds another opponent.
closed-challenge-declined = **{ $player }** declined the challenge, so this lobby is closed. /play finds another opponent.
closed-challenge-ignored = No answer came from **{ $players }**, so this challenge is closed. /play finds another opponent.
closed-rematch-ignored = No answer came from **{ $players }**, so this rematch is off. /play finds another opponent.
declined-closed = { $mention }, **{ $player }** declined your challenge.
declined-others-asked = { $mention }, **{ $player }** declined. The game begins once the others accept.
declined-lobby-open = { $mention }, **{ $player }** declined. Anyone may join your lobby now. Press **Start** when you are ready, or close it.
offer-from = { $mention }, you are offered a rematch in { $game } by **{ $player }**.
offer-from-by-dm = You are offered a rematch in { $game } by **{ $player }**, in { $link }.
offer-from-private = You are offered a rematch in { $game } by **{ $player }**.
rematch-offered = You offered a rematch in { $link }. It is waiting for an answer.
rematch-already-in = You are already in this rematch. It is waiting for an answer from the others.
ask-leave-series = Leave the series? It stops undecided for everyone. To stay, just dismiss this message.
button-leave-series-now = Yes, leave
series-you-left = You left the series.
series-left = **{ $players }** left, so the series stops here, undecided.
block-unnamed = The player with this number above
