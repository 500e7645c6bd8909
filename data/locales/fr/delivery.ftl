## Where a server's AutoMod blocks the app's messages

automod-player = Joueur { $number }
automod-no-names = AutoMod a bloqué un nom
automod-no-text = AutoMod a bloqué le texte de cette table. Les boutons marchent toujours, et `/hand` te montre toute la partie.
automod-blocked = L’AutoMod de ce serveur a bloqué le message de l’appli. Si tu es en pleine partie, `/hand` te la montre. Tu peux aussi jouer en MP ou en groupe privé.
