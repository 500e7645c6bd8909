challenge-unavailable = Impossible de défier cette personne ici pour le moment. Ouvre plutôt un lobby sans adversaire.
challenge-own-block = Tu as bloqué cette personne. `/block` permet de la débloquer.
challenge-yourself = Tu ne peux pas te défier toi-même. Essaie `/chromawerks solo`.
challenge-bot = Ce bot ne joue pas. Pour affronter un de nos robots, choisis plutôt un niveau.
challenge-or-computer = Choisis soit une personne à défier, soit un niveau de robot, pas les deux.

## Challenges, second games and watching

menu-challenge = Défier
challenge-which = À quoi veux-tu jouer avec **{ $player }** ?
challenge-twice = Tu as nommé deux fois la même personne. Nomme chaque adversaire une seule fois.
challenge-too-many = Une table a { $limit } places, la tienne comprise. Choisis moins d’adversaires ou de robots.
challenge-seats-kept = Des places sont réservées aux invités. Seul l’hôte peut lancer la partie sans eux.
challenge-not-accepted = Toutes les places sont prises ou réservées. La partie ne peut commencer que si les invités acceptent.
no-thread-here = Tu es déjà à une table ici, et aucun fil ne peut s’ouvrir ici pour une autre. Change de salon ou quitte cette table avec `/resign`.
no-thread-lacking = Tu es déjà à une table ici. Une autre s’ouvrirait dans un fil, mais il manque ces permissions au bot : { $permissions }. Change de salon.
no-thread-came = Tu es déjà à une table ici, et Discord n’a pas ouvert de fil pour une autre. Réessaie ou change de salon.
lobby-moved = **{ $player }** a pris place et a déjà une partie ici, donc cette table passe dans { $link }.
watch-title = ### Tables à regarder
watch-lobby = pas encore lancée
watch-more = Et { $count } de plus.
button-watch = Voir la table { $number }

## /play, its queue, and alerts

command-play = Trouve un adversaire : rejoins un lobby ouvert ou attends dans la file
option-play-game = Le jeu
option-play-anywhere = Inclure les autres serveurs, où l’on ne verra que ton nom d’affichage
option-play-pace = La durée maximale d’un tour
search-waiting-here = Tu as rejoint la file de ce serveur { $time }.
search-waiting-anywhere = Tu as rejoint la file de tous les serveurs { $time }. La recherche part de ta cote, puis s’élargit.
search-others-here = Attendent aussi sur ce serveur :
search-nobody-here = Personne d’autre n’attend sur ce serveur.
search-others-anywhere = Autres personnes en attente pour ce jeu et ce rythme : { $number }
search-lobby-open = Un lobby est ouvert pour ce jeu dans { $link }.
search-computer-soon = Si personne ne vient, tu pourras affronter un robot { $time }.
search-name-only = Sur les autres serveurs, on ne voit que ton nom, { $player }. Tes tours arrivent ici et en MP, et tu les retrouves toujours avec `/games`.
search-alerts-tip = Active les alertes pour recevoir un MP quand quelqu’un cherche une partie ici.
search-not-live = Tu es toujours dans la file, mais ce message n’est plus mis à jour. Dès qu’une partie est trouvée, tu reçois un MP, ou une mention sur le serveur si tes MP sont fermés. Garde les **Alertes de tour** activées dans `/preferences`.
search-asked = **Tu es toujours là ?** Ta recherche est en pause. Appuie sur **Oui, j’attends**, sinon elle s’arrête { $time }.
search-call = { $mention }, es-tu toujours là pour une partie de { $game } ?
search-found = { $mention }, tu as un adversaire ! Ta partie de { $game } a commencé.
search-joined = Tu as rejoint un lobby ouvert dans { $link }. Appuie là-bas sur **Lancer** quand tout le monde est prêt.
search-ended-left = Tu as quitté la file de { $game }.
search-ended-unanswered = Tu n’as pas répondu, donc ta recherche de { $game } est terminée.
search-ended-stopped = Ta recherche de { $game } est terminée : tu es sous le coup d’une exclusion, tu ne peux plus jouer là où tu cherchais, ou tu es à la limite de tables ouvertes.
search-ended-seated = Tu as pris place à une table, donc ta recherche de { $game } est terminée.
search-reminders-need-dms = Cette table n’a pas de salon, donc seul un MP peut t’annoncer ton tour. **MP fermés, rien ne te le rappelle :** regarde dans `/games` avant la fin de ton temps.
search-already = Tu es déjà dans la file du jeu ci-dessus. Pour chercher ou accepter une autre partie, appuie d’abord sur **Quitter la file**.
search-just-matched = Un adversaire vient de t’être attribué pour ce jeu. `/hand` affiche la partie.
search-in-lobby = Tu es déjà dans un lobby de ce jeu, dans { $link }. Lance-le ou quitte-le là-bas avec `/resign`.
search-over = Cette recherche est terminée. `/games` liste tes parties, et `/play` en lance une autre.
search-not-yours = Cette recherche est celle de quelqu’un d’autre. `/play` lance la tienne.
search-gone = Cette partie ne t’est plus ouverte. `/play` en cherche une autre.
search-needs-anywhere = Ici, ce n’est pas un serveur du bot, donc `/play` cherche sur tous les serveurs. Réessaie sans l’option `anywhere`.
anywhere-is-off = Ce serveur a désactivé les parties entre serveurs. Utilise `/play` sans `anywhere`.
button-search-leave = Quitter la file
button-search-stay = Oui, j’attends
button-search-show = Voir ma recherche
button-search-again = Chercher à nouveau
button-search-computer = Affronter un robot
button-search-lobby = Rejoindre le lobby
button-search-with = Jouer
alerts-welcome = Alertes activées ! Tu recevras un MP quand quelqu’un cherche une partie sur **{ $server }**, une fois par heure au plus.
alerts-search = **{ $player }** a commencé à chercher une partie de { $game } { $time }.
alerts-lobby = **{ $player }** a ouvert un lobby de { $game } { $time } et cherche des joueurs.
alerts-stopped = Tu ne recevras plus d’alertes de ce serveur. `/preferences` là-bas les rétablit.
alerts-need-dms = Les alertes arrivent en MP, et le bot ne peut pas t’en envoyer : elles restent désactivées. Autorise les MP de ce serveur, puis réessaie.
alerts-quarantined = Les alertes arrivent en MP, et Discord ne laisse pas le bot en ouvrir pour le moment. Elles restent donc désactivées. Tes réglages n’y sont pour rien. Réessaie plus tard.
alerts-not-yours-to-stop = Ces mentions visent un rôle : les arrêter demande Gérer le serveur. Pour toi, quitte le rôle ou coupe les mentions de rôle dans les notifications de ce serveur.
button-alerts-stop = Arrêter les alertes
button-no-alert-role = Arrêter les mentions
alert-role-everyone = Ça mentionnerait tout le monde. Choisis un rôle facultatif.
alert-role-unmentionable = Le bot ne peut pas mentionner { $role }. Dans les paramètres du rôle, permets à tout le monde de le mentionner.
pool-board = Parties entre serveurs (`/play` avec `anywhere`) :
pool-board-own = **Sur tes serveurs :**
button-block = Bloquer
button-block-player = Bloquer { $player }
button-block-now = Oui, bloquer
rematch-waiting = **{ $player }** veut une revanche ! On attend la réponse de { $players }.
rematch-needs-dms = L’offre part en MP. Si les MP sont fermés, il suffit d’appuyer aussi sur **Revanche**.
closed-declined = La revanche a été refusée. `/play` trouve un autre adversaire.

## A search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** cherche une partie de **{ $game }**. Touche **Rejoindre** pour jouer.
search-other-paces = Ou rejoins quelqu’un tout de suite, à un autre rythme :
search-other-pace-lobby = 👥 Un lobby dans { $link } · { $pace }
button-search-pace = Rejoindre · { $pace }
