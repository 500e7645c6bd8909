## Which game is meant, who can play, and answers to invitations

which-game = **De quelle partie s’agit-il ?** Plusieurs conviennent, donc rien n’a encore été fait. Appuie sur la bonne.
absentees-unseated = **{ $typed }** : jouer dans ce salon n’est plus possible, la place est donc libérée. Regarde à nouveau le lobby avant de continuer.
absentees-not-invited = **{ $typed }** : jouer dans ce salon n’est pas possible pour le moment, personne n’a donc été invité. /play trouve un autre adversaire.
closed-challenge-declined = **{ $player }** a refusé le défi, ce lobby est donc fermé. /play trouve un autre adversaire.
closed-challenge-ignored = Pas de réponse de **{ $players }**, ce défi est donc clos. /play trouve un autre adversaire.
closed-rematch-ignored = Pas de réponse de **{ $players }**, cette revanche n’aura donc pas lieu. /play trouve un autre adversaire.
declined-closed = { $mention }, **{ $player }** a refusé ton défi.
declined-others-asked = { $mention }, **{ $player }** a refusé. La partie commence quand les autres ont accepté.
declined-lobby-open = { $mention }, **{ $player }** a refusé. Tout le monde peut maintenant rejoindre ton lobby. Appuie sur **Lancer** quand tu veux, ou ferme-le.
offer-from = { $mention }, **{ $player }** te propose une revanche à { $game }.
offer-from-by-dm = **{ $player }** te propose une revanche à { $game }, dans { $link }.
offer-from-private = **{ $player }** te propose une revanche à { $game }.
rematch-offered = Tu as proposé une revanche dans { $link }. Elle attend une réponse.
rematch-already-in = Tu participes déjà à cette revanche. Elle attend la réponse des autres.
ask-leave-series = Quitter la série ? Elle s’arrête pour tout le monde, sans vainqueur. Pour rester, rejette simplement ce message.
button-leave-series-now = Oui, quitter
series-you-left = Tu as quitté la série.
series-left = Départ de **{ $players }** : la série s’arrête ici, sans vainqueur.
block-unnamed = La personne portant ce numéro ci-dessus
