# French (tu): a model-made translation of en/refusals.ftl.

## Finding a table

no-table = Tu n’es à aucune table ici. Appuie sur Rejoindre dans un lobby, ou ouvres-en un avec /chromeld new ou /chromawerks new.
no-games = Tu n’as aucune partie en cours. Ouvres-en une avec /chromeld new ou /chromawerks new. /play trouve un adversaire.
tables-elsewhere = Tu n’es à aucune table dans ce salon. /games indique où tu joues.
which-table = Cela peut concerner { $count } tables. Utilise les boutons ou le salon de la table : /games en donne la liste.
other-game-here = Ici, tu joues à { $title }. Ses coups sont sous /{ $game }.
table-unknown = Cette table n’existe pas ici. /games liste tes parties en cours.
button-unknown = Ce bouton ne fonctionne plus. Relance sa commande pour en obtenir un nouveau.
command-outdated = Cette commande a changé. Attends un instant, puis saisis-la de nouveau.

## Opening and joining

wrong-channel = Sur ce serveur, on ne joue que dans ces salons : { $channels }
bot-lacks = Impossible d’ouvrir une table dans ce salon. Il manque ces permissions au bot : { $permissions }.
bot-not-in-server = Ce serveur a les commandes, mais pas le bot, dont les tables ont besoin. Quelqu’un qui peut gérer le serveur peut l’ajouter ici : { $link }
bot-not-in-thread = Le bot n’est pas dans le fil privé { $thread }. Pour l’y ajouter, mentionne { $mention } dans un message de ce fil, ou demande-le à la modération. Puis réessaie.
locked-thread = Ce fil est verrouillé, le bot ne peut donc pas y tenir une table à jour. Déverrouille-le, ou utilise un autre salon.
challenge-yourself = Tu ne peux pas te défier toi-même. Essaie /chromawerks solo.
challenge-bot = Ce bot ne joue pas. Pour affronter un de nos robots, choisis plutôt un niveau.
challenge-or-computer = Choisis soit une personne à défier, soit un niveau de robot, pas les deux.
seated-in-this-channel = Tu es déjà à une table dans ce salon. Ramène-la avec /table, quitte-la avec /resign ou change de salon.
too-many-tables = Tu as atteint la limite de { $limit } tables ouvertes. Termine ou quitte d’abord une partie : /games en donne la liste.
too-many-tables-here = Ce serveur a atteint la limite de { $limit } tables ouvertes. Réessaie quand l’une d’elles sera fermée.
already-joined = Tu es déjà dans ce lobby. Appuie sur Lancer quand tout le monde est là.
already-started = Cette partie a déjà commencé. Ouvres-en une autre avec /chromeld new ou /chromawerks new, ou quitte-la avec /resign.
table-full = Cette table est complète. Ouvres-en une autre avec /chromeld new ou /chromawerks new.
not-in-lobby = Tu n’es pas dans ce lobby. Appuie d’abord sur Rejoindre.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Cette action est réservée à l’hôte du lobby.
lobby-changed = Le lobby a changé juste avant que tu appuies. Regarde-le de nouveau.
too-few-players = Il faut être { $count } pour jouer. Attends que quelqu’un arrive, ou appuie sur Ajouter un robot.
no-rematch = Pas de revanche à cette table. Ouvres-en une nouvelle.
rematch-players-only = La revanche est réservée aux personnes qui ont joué cette partie. Ouvre ta propre table avec /{ $game } new.

## Playing

not-started = Cette partie n’a pas commencé. Appuie sur Lancer dans le lobby.
no-seat = Tu ne participes pas à cette partie. Ouvre une table avec /{ $game } new, ou appuie sur Rejoindre dans un lobby.
stale-move = Un autre coup est arrivé avant, donc celui-ci n’a pas été joué. C’est maintenant à { $player } de jouer.
table-paused = Cette table est en pause, car le bot ne peut pas écrire dans son salon. Demande à la modération d’y vérifier /settings.
chromeld-two-colors = Tu as indiqué deux couleurs différentes. Choisis-en une seule.
chromeld-unknown-color = « { $typed } » n’est pas une couleur du jeu. Choisis rouge, vert, bleu ou jaune.
chromeld-which-card = Quelle carte veux-tu jouer : { $choices } ? Écris-la avec sa couleur.
chromeld-no-such-rank = Tu n’as aucun { $rank }, dans aucune couleur. Choisis une carte de ta main.
chromeld-unknown-player = « { $typed } » ne désigne pas une personne précise à cette table. Choisis dans la liste.
no-hints-when-rated = Pas d’indices dans une partie classée. Pour en avoir, joue contre un robot ou en solo.
no-hints-in-draft = Les indices commencent une fois le draft terminé.
no-review = Seule une partie terminée contre un adversaire a une analyse.
game-not-finished = Seule une partie terminée peut être revue ou exportée.
daily-is-private = Ce défi est encore en cours : pour l’instant, seule la personne qui l’a joué peut le voir.
profile-private = Cette personne garde ses résultats privés.

## Moderating

needs-manage-server = Les réglages demandent la permission Gérer le serveur.
moderators-only = Seule la modération, avec Gérer les messages ou Gérer le serveur, peut fermer une table. Pour quitter la tienne, utilise /resign.
nothing-to-end = Ce serveur n’a aucune table ouverte.

## Trouble

too-fast = Tu dépasses la limite de { $limit } appuis par seconde. Attends un instant.
still-working = Ta dernière demande est encore en cours. Attends d’abord sa réponse.
restarting = Le bot redémarre. Tes parties sont conservées : réessaie dans un instant.
store-unavailable = La base de données est injoignable, donc cela n’a pas été enregistré. Ta partie est conservée : réessaie dans un instant.
discord-failed = Discord n’a pas accepté la réponse. Si tu as joué un coup, il est enregistré : vois /table ou /hand.
unexpected-error = Une erreur s’est produite de notre côté, et elle a été consignée. Ta partie est conservée : vois /table ou /hand.
