## Messages that call a player to a table

## /play, its queue, and alerts

command-play = Trouve un adversaire : rejoins un lobby ouvert ou attends dans la file
option-play-game = Le jeu
option-play-anywhere = Inclure les autres serveurs, où l’on ne verra que ton nom d’affichage
option-play-pace = La durée maximale d’un tour
seek-waiting-here = Tu as rejoint la file de ce serveur { $time }.
seek-waiting-anywhere = Tu as rejoint la file de tous les serveurs { $time }. La recherche part de ta cote, puis s’élargit.
seek-others-here = Attendent aussi sur ce serveur :
seek-nobody-here = Personne d’autre n’attend sur ce serveur.
seek-others-anywhere = Autres personnes en attente pour ce jeu et ce rythme : { $number }
seek-lobby-open = Un lobby est ouvert pour ce jeu dans { $link }.
seek-computer-soon = Si personne ne vient, un robot te sera proposé { $time }.
seek-name-only = Une personne d’ailleurs ne voit que ton nom, { $player }. Tes tours arrivent ici et en MP ; MP fermés, ils sont dans /games.
seek-alerts-tip = Les alertes t’envoient un MP quand quelqu’un ici cherche une partie.
seek-not-live = Ce message n’est plus mis à jour. Quand une partie est trouvée, tu reçois un MP ou, MP fermés, une mention sur le serveur de ta recherche. Il faut pour cela que les **Alertes de tour** soient activées, dans /preferences.
seek-asked = **Es-tu toujours là ?** Tant que tu ne réponds pas, personne ne t’est attribué. Sinon, ta recherche s’arrête { $time }.
seek-call = { $mention }, es-tu toujours là pour une partie de { $game } ?
seek-found = { $mention }, un adversaire a été trouvé, et ta partie de { $game } a commencé.
seek-joined = Tu as rejoint un lobby ouvert dans { $link }. Appuie là-bas sur **Lancer** quand tout le monde est prêt.
seek-ended-left = Tu as quitté la file de { $game }.
seek-ended-unanswered = Tu n’as pas répondu, donc ta recherche de { $game } est terminée.
seek-ended-stopped = Ta recherche de { $game } est terminée : tu es sous le coup d’une exclusion, tu ne peux plus jouer là où tu cherchais, ou tu es à la limite de tables ouvertes.
seek-ended-seated = Tu as pris place à une table, donc ta recherche de { $game } est terminée.
seek-reminders-need-dms = Cette table n’a pas de salon, donc seul un MP peut t’annoncer ton tour. **MP fermés, rien ne te le rappelle :** regarde dans /games avant la fin de ton temps.
seek-already = Tu es déjà dans la file, pour le jeu ci-dessus. Tu n’as qu’une recherche à la fois. Quitte celle-ci pour chercher ou accepter une autre partie.
seek-just-matched = Un adversaire vient de t’être attribué pour ce jeu. /hand affiche la partie.
seek-in-lobby = Tu es déjà dans un lobby de ce jeu, dans { $link }. Lance-le ou quitte-le là-bas avec /resign.
seek-over = Cette recherche est terminée. /games liste tes parties, et /play en lance une autre.
seek-not-yours = Cette recherche est celle de quelqu’un d’autre. /play lance la tienne.
seek-gone = Cette partie ne t’est plus ouverte. /play en cherche une autre.
seek-needs-anywhere = Hors des serveurs du bot, /play ne peut chercher que partout. Omets l’option anywhere.
anywhere-is-off = Ce serveur a désactivé les parties entre serveurs. Utilise /play sans `anywhere`.
button-seek-leave = Quitter la file
button-seek-stay = Oui, j’attends
button-seek-show = Voir ma recherche
button-seek-again = Chercher à nouveau
button-seek-computer = Affronter un robot
button-seek-lobby = Rejoindre le lobby
button-seek-with = Jouer
prefer-alerts = Alertes
prefer-alerts-summary = **Alertes :** un MP quand quelqu’un cherche une partie sur ce serveur, un par heure au plus.
alerts-welcome = Tu as demandé un MP quand quelqu’un cherche une partie sur **{ $server }**. Il y en a un par heure au plus.
alerts-search = **{ $player }** a commencé à chercher une partie de { $game } { $time }.
alerts-lobby = **{ $player }** a ouvert un lobby de { $game } { $time } et cherche des joueurs.
alerts-stopped = Tu ne recevras plus d’alertes de ce serveur. /preferences là-bas les rétablit.
alerts-need-dms = Les alertes arrivent en MP, et le bot ne peut pas t’en envoyer : elles restent désactivées. Autorise les MP de ce serveur, puis réessaie.
alerts-not-yours-to-stop = Ces mentions visent un rôle : les arrêter demande Gérer le serveur. Pour toi, quitte le rôle ou coupe les mentions de rôle dans les notifications de ce serveur.
button-alerts-stop = Arrêter les alertes
button-no-alert-role = Arrêter les mentions
option-settings-anywhere = Si /play peut associer des gens d’ici à ceux d’autres serveurs
option-settings-alert_role = Un rôle à mentionner, une fois par heure au plus, quand quelqu’un cherche une partie
settings-across-on = `/play` peut chercher entre serveurs (`/settings anywhere`)
settings-across-off = `/play` se limite à ce serveur (`/settings anywhere`)
settings-alert-role = { $role } est mentionné quand quelqu’un cherche une partie, une fois par heure au plus
settings-alert-role-off = Aucun rôle n’est mentionné pour jouer (`/settings alert_role`)
alert-role-everyone = Choisis un rôle que l’on prend par choix, pas tout le monde.
alert-role-unmentionable = Le bot ne peut pas mentionner { $role }. Dans les paramètres du rôle, permets à tout le monde de le mentionner.
privacy-seeking = Tant que tu es dans la file, il garde ta recherche et son lieu, ainsi que les serveurs dont tu as demandé les alertes. Entre serveurs, les autres ne voient que ton nom d’affichage.
pool-board = Parties entre serveurs, avec `/play anywhere` :
pool-board-own = **Sur tes serveurs :**
button-block = Bloquer
button-block-player = Bloquer { $player }
button-block-now = Oui, bloquer
block-ask = Bloquer **{ $player }** ? Vous ne serez plus jamais associés, et cette personne n’est pas prévenue. Une partie en cours continue.
rematch-waiting = **{ $player }** propose une revanche et attend { $players }. Elle commence quand tout le monde a accepté.
rematch-needs-dms = L’offre part en MP. MP fermés, on accepte en appuyant soi-même sur Revanche.
block-nobody-there = Cette personne est partie pour de bon : il n’y a personne à bloquer.
end-confirm-private = **Fermer cette table privée de { $game } ?** À la table : { $players }. La partie ne sera pas classée et ne pourra pas reprendre.
end-done-private = La table privée est fermée. La partie n’est pas classée.
closed-declined = La revanche a été refusée. /play trouve un autre adversaire.
topic-finding = Trouver une partie
help-finding =
    ### Trouver une partie
    - `/play` te place dans un lobby ouvert, ou dans la file jusqu’à ce que quelqu’un arrive. Après une minute, il propose un robot.
    - Avec `anywhere`, tu rencontres à une table privée des gens de tout serveur, proches de ta cote. Ils ne voient que ton nom d’affichage, et `/block` y fonctionne. `/leaderboard` en MP classe ces parties.
    - Les **Alertes**, dans `/preferences`, envoient un MP quand quelqu’un cherche une partie sur ce serveur.
    - Défie quelqu’un avec `opponent`, ou par **Applications › Défier** dans son menu. Sa place est réservée.
    - Ta deuxième partie dans un salon s’ouvre dans un fil. `/table` liste les tables à regarder.
