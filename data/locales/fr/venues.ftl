## Tables hors des salons d’un serveur : en MP, par l’appli d’un utilisateur, ou privées

live-until = Fin des mises à jour : { $time }. Tout bouton les relance.
status-unseen = À **{ $player }** de jouer. L’horloge attend un appui ; sinon, cette table ferme { $time }.
closed-unseen = Personne n’est revenu depuis une semaine, cette table est donc fermée. La partie n’est pas classée.
table-follows = Ta table suit ci-dessous.
lobby-alone = Appuie sur **Lancer** pour jouer contre l’ordinateur.
lobby-hands-here = Ma main ne montre tes cartes qu’à toi.
answers-are-hidden = Sur ce serveur, les réponses de l’appli ne sont visibles que par toi, donc personne ne pourrait te rejoindre. Demande à la modération « Utiliser des applications externes », joue contre l’ordinateur, ou joue en MP ou en groupe privé.
no-guests-in-own-dm = Personne ne peut te rejoindre dans les MP du bot. Omets l’adversaire pour jouer contre l’ordinateur, ou utilise un salon commun.
reminder-private = C’est ton tour à { $game }. Il se termine { $time }.
missed-turn-private = Tu as manqué un tour à { $game }, il a donc été joué pour toi.
offer-by-dm-private = On te propose une revanche à { $game }.
share-is-hidden = Sur ce serveur, les réponses de l’appli ne sont visibles que par toi. Copie la ligne pour la partager.
