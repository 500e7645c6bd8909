## Tables hors des salons d’un serveur : en MP, par l’appli d’un utilisateur, ou privées

live-until = Fin des mises à jour : { $time }. Tout bouton les relance.
status-unseen = À **{ $player }** de jouer. L’horloge attend un appui ; sinon, cette table ferme { $time }.
closed-unseen = Personne n’est revenu depuis une semaine, cette table est donc fermée. La partie n’est pas classée.
table-follows = Ta table suit ci-dessous.
lobby-alone = Appuie sur **Lancer** pour jouer contre l’ordinateur.
lobby-hands-here = **Ma main** ne montre tes cartes qu’à toi.
answers-are-hidden = Sur ce serveur, les réponses de l’appli ne sont visibles que par toi, donc personne ne pourrait te rejoindre. Demande à la modération « Utiliser des applications externes », joue contre l’ordinateur, ou joue en MP ou en groupe privé.
no-guests-in-own-dm = Personne ne peut te rejoindre dans les MP du bot. Omets l’adversaire pour jouer contre l’ordinateur, ou utilise un salon commun.
reminder-private = C’est ton tour à { $game }. Il se termine { $time }.
missed-turn-private = Tu as manqué un tour à { $game }, il a donc été joué pour toi.
share-is-hidden = Sur ce serveur, les réponses de l’appli ne sont visibles que par toi. Copie la ligne pour la partager.
board-share-needs-bot = Un classement ne se partage que sur un serveur qui a ajouté le bot.
history-own-only = Hors des serveurs du bot, /history ne montre que tes propres parties.
for-its-players = Seuls ses joueurs peuvent ouvrir une partie jouée hors des serveurs du bot.

topic-venues = MP et groupes privés
help-venues =
    ### MP et groupes privés
    - Dans les MP du bot, `/chromeld new` et `/chromawerks new` te font jouer contre l’ordinateur, en un seul message. Les solitaires et le défi du jour y marchent aussi.
help-user-install =
    - [Ajoute l’appli à ton compte](<{ $link }>) pour jouer entre amis dans tout MP, groupe ou serveur. Il leur suffit d’appuyer sur **Rejoindre**. Ces parties sont amicales.
    - Là, ta main n’est visible que par toi, et la table reste à jour 14 minutes après un appui. Tout bouton la relance.
    - Un tour qui n’a pas pu s’afficher n’est jamais perdu : son horloge part au prochain appui. Après une semaine sans appui, la table ferme.
