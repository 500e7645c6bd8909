closed-damaged = Désolé, la sauvegarde est endommagée et la partie ne peut pas continuer. Aucune cote ne change, et tu peux en lancer une autre.
level-needs-numba = Ce niveau n’est pas disponible ici : choisis-en un plus facile. Le propriétaire du bot peut l’ajouter en installant Numba.
level-weakened = Le robot joue à peu près au niveau Normal tant que Numba n’est pas installé sur le bot.

## Messages that call a player to a table

nudge = { $mention }, c’est ton tour à { $game }. Il se termine { $time }.
reminder = C’est ton tour à { $game }, dans { $link }. Il se termine { $time }.
missed-turn = Tu as manqué un tour à { $game }, dans { $link }, il a donc été joué pour toi.
lobby-filled = { $mention }, ton lobby { $game } est complet et prêt à être lancé.
button-accept = Accepter
button-decline = Refuser
button-show-table = Voir la table
button-show-lobby = Voir le lobby
button-go-to-table = Aller à la table

## Slash commands, their options and their choices: at most 100 characters each.

direction-h = horizontal
direction-v = vertical
grid-mine = ma grille
grid-theirs = grille adverse
command-hand = Affiche ta main ou ton pupitre, en privé
command-table = Ramène la table en bas du salon
command-games = Affiche tes parties en cours
command-resign = Quitte ta partie ou ton lobby

## The end

result-winner = 🏆 **{ $player } gagne !**
result-draw = **Égalité !**
result-provisional = Au début, une cote bouge beaucoup, puis elle se stabilise.
result-unrated = Les parties avec un robot ne changent pas ta cote.
result-gave-up = **Partie arrêtée avant la fin.**
result-solo1 =
    { $actions ->
        [one] 🏆 **Terminé en { $actions } action.** Score : { $score }, soit les cartes restées dans la pioche.
       *[other] 🏆 **Terminé en { $actions } actions.** Score : { $score }, soit les cartes restées dans la pioche.
    }
result-solo2 =
    { $score ->
        [one] **Score : { $score } bloc sur 9**
       *[other] **Score : { $score } blocs sur 9**
    }, en { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }.
result-par-chromawerks = Par : { $count }, la solution la plus courte avec seulement Retourner, Pivoter et Glisser.
result-par-best-found = Par : { $count } (meilleure solution trouvée).
result-hinted = Un indice a été utilisé, donc cette partie reste hors des classements.
button-rematch = Revanche
button-review = Analyse
button-replay = Revoir
button-leaderboard = Classement
closed-empty = Tout le monde est parti, ce lobby est donc fermé.
closed-cancelled = L’hôte a fermé ce lobby.
closed-expired = Ce lobby a fermé, car personne n’a lancé la partie.
closed-abandoned = Tout le monde est parti, la partie s’arrête donc. Aucune cote ne change.
closed-moderator = La modération a arrêté cette partie. Aucune cote ne change.
closed-no-access = La partie s’est arrêtée, car le bot ne pouvait pas écrire dans son salon. Aucune cote ne change.
closed-channel-gone = La partie s’est arrêtée, car son salon a été supprimé. Aucune cote ne change.
closed-bot-removed = La partie s’est arrêtée, car le bot a été retiré du serveur. Aucune cote ne change.
closed-too-long = La partie a atteint la limite de coups et s’arrête là. Aucune cote ne change.

## Either game

# French (tu): a model-made translation of en/events.ftl.
event-resigned = { $player } a abandonné.

## The lobby

lobby-host = { $player } (hôte)
lobby-seat = { $player }
lobby-invited = { $player } (invitation envoyée)
lobby-free =
    { $count ->
        [0] Toutes les places sont prises. Appuie sur **Lancer**.
        [one] Il reste { $count } place. Appuie sur **Rejoindre** pour t’asseoir, puis sur **Lancer**.
       *[other] Il reste { $count } places. Appuie sur **Rejoindre** pour t’asseoir, puis sur **Lancer**.
    }
lobby-rematch = **{ $player }** veut une revanche ! On attend { $players } : appuie sur **Rejoindre**.
lobby-challenge = { $mention }, on te défie ! Accepte avec **Rejoindre** ou refuse avec **Quitter**.
lobby-hands = Tes cartes arrivent en MP, ou appuie ici sur **Ma main**.
lobby-closes = Si la partie n’est pas lancée, ce lobby ferme { $time }.
button-join = Rejoindre
button-leave = Quitter
button-add-computer = Ajouter un robot
button-start = Lancer
button-close = Fermer le lobby
menu-house-rules = Règles maison
menu-setup = Mise en place
menu-level = Niveau du robot
menu-remove = Retirer quelqu’un
left-lobby = Tu as quitté le lobby.
rematch-accepted = Tu participes à la revanche, dans { $link }.
table-is-at = Ta table est dans { $link }.
lobby-once-accepted = La partie commence dès que le défi est accepté.
lobby-declined = **La revanche a été refusée.** Tout le monde peut maintenant rejoindre ce lobby.
rematch-you-declined = Tu as refusé la revanche dans { $link }.
not-invited = Cette invitation est pour quelqu’un d’autre. Pour jouer aussi, appuie sur **Rejoindre** dans le lobby.
channel-out-of-reach = Le salon de cette partie, { $link }, n’existe plus, ou est fermé pour toi ou pour le bot. Ouvre une nouvelle table dans un autre.
channel-unchecked = Le bot n’a pas pu vérifier si tu as accès à { $link }. Réessaie, ou utilise les boutons là-bas.
bot-lacks-there = Le bot ne peut pas encore lancer de partie dans { $link }. Demande à la modération de lui donner ces permissions : { $permissions }.
locked-there = Le fil { $link } est verrouillé. Lance une partie dans un autre salon.
lobby-rated = Classée
lobby-casual = Amicale
lobby-now-rated = Cette partie vient de passer en classée. Tu veux toujours jouer ? Appuie sur **Rejoindre** dans le lobby.
lobby-unavailable = Tu ne peux pas rejoindre ce lobby pour le moment, mais tu peux ouvrir le tien.
rematch-stays-casual = Cette revanche a été proposée comme partie amicale. Pour une partie classée, ouvre une autre table.
barred-here = La modération t’interdit les parties de ce serveur jusqu’au { $time }.

## Private panels, and questions before something costly

panel-retired = Tu joues toujours à **{ $game }** ? Appuie sur **{ $button }** pour reprendre.
panel-left-behind = Cette main n’est plus mise à jour, car la personne a quitté la partie.
game-with = { $game } avec { $players }
moved-in = Joué dans { $game }.
ask-leave-rated = Abandonner { $game } ? Ça compte comme une défaite, et ta cote peut baisser.
ask-leave-unmoved = Abandonner { $game } ? Tu n’as pas encore joué, donc ta cote ne bouge pas. Mais si tu as déjà quitté deux parties ainsi en 24 heures, ça compte comme une défaite.
ask-leave-resign = Abandonner { $game } ? Cela compte comme une défaite.
ask-leave-stop = Arrêter { $game } ? Tu ne pourras pas reprendre la partie.

## Drawn in pictures. Room is tight: a text up to half as long again is shrunk to fit.

# French (tu): a model-made translation of en/pictures.ftl.
picture-winner = Victoire
picture-resigned = Abandon
picture-draw = Égalité
picture-finished = Terminé
picture-stopped = Arrêt
picture-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
picture-any-color = Couleur libre
picture-just-drawn = Piochée
picture-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
picture-actions-left =
    { $count ->
        [one] Reste { $count } action
       *[other] Reste { $count } actions
    }
picture-card-to-place = Carte à placer
picture-card-to-swap = Carte { $cell } à échanger
picture-other-side = Son verso
picture-score-blocks = Blocs
picture-score-actions = Actions
picture-score-pile = Pioche
picture-preview = Aperçu : pas encore joué
picture-as-it-lies = Actuellement
picture-flip-h = Retourner (horiz.)
picture-flip-v = Retourner (vertic.)
picture-rotate = Pivoter

## A table in words, for screen readers and channels without pictures

text-to-move = C’est à { $player } de jouer.
text-winner = { $player } a gagné.
text-stopped = La partie a été arrêtée.
text-resigned = { $player } a abandonné.
text-pile =
    { $count ->
        [one] La pioche contient { $count } carte.
       *[other] La pioche contient { $count } cartes.
    }

## Finding a table

# French (tu): a model-made translation of en/refusals.ftl.
no-table = Tu n’as pas de partie ici. Appuie sur **Rejoindre** dans un lobby, ou lances-en une avec `/chromeld new` ou `/chromawerks new`.
no-games = Tu n’as aucune partie en cours. Ouvres-en une avec `/chromeld new` ou `/chromawerks new`. `/play` trouve un adversaire.
tables-elsewhere = Tu n’es à aucune table dans ce salon. `/games` indique où tu joues.
which-table = Ça peut concerner { $count } de tes parties. Choisis-en une dans `/games` et utilise ses boutons.
other-game-here = Ici, tu joues à { $title } : utilise les commandes `/{ $game }`.
table-unknown = Cette table n’existe pas ici. `/games` liste tes parties en cours.

## Opening and joining

wrong-channel = Sur ce serveur, on joue dans { $channels }
bot-lacks = Le bot ne peut pas encore lancer de partie dans ce salon. Demande à la modération de lui donner ces permissions : { $permissions }.
bot-not-in-server = Le bot n’est pas encore sur ce serveur, seulement ses commandes. Quelqu’un qui peut gérer le serveur peut l’ajouter ici : { $link }
bot-not-in-thread = Le bot n’est pas dans le fil privé { $thread }. Pour l’y ajouter, mentionne { $mention } dans un message de ce fil, ou demande-le à la modération. Puis réessaie.
locked-thread = Ce fil est verrouillé, le bot ne peut donc pas y lancer de partie. Déverrouille-le, ou utilise un autre salon.
seated-in-this-channel = Tu es déjà à une table dans ce salon. Ramène-la avec `/table`, quitte-la avec `/resign` ou change de salon.
too-many-tables = Tu as atteint la limite de { $limit } tables ouvertes. Termine ou quitte d’abord une partie : `/games` en donne la liste.
too-many-tables-here = Ce serveur a atteint la limite de { $limit } tables ouvertes. Réessaie quand l’une d’elles sera fermée.
already-joined = Tu es déjà dans ce lobby. Appuie sur Lancer quand tout le monde est là.
already-started = Cette partie a déjà commencé. Lances-en une autre avec `/chromeld new` ou `/chromawerks new`. Si tu y joues et veux partir, utilise `/resign`.
table-full = Cette table est complète. Ouvres-en une autre avec `/chromeld new` ou `/chromawerks new`.
not-in-lobby = Tu n’es pas dans ce lobby. Appuie d’abord sur Rejoindre.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Cette action est réservée à l’hôte du lobby.
lobby-changed = Le lobby a changé juste avant que tu appuies. Regarde-le de nouveau.
too-few-players = Il faut être { $count } pour jouer. Attends que quelqu’un arrive, ou appuie sur Ajouter un robot.
no-rematch = Pas de revanche à cette table. Ouvres-en une nouvelle.
rematch-players-only = La revanche est réservée aux personnes qui ont joué cette partie. Ouvre ta propre table avec `/{ $game } new`.

## Playing

not-started = Cette partie n’a pas commencé. Appuie sur Lancer dans le lobby.
no-seat = Tu ne participes pas à cette partie. Ouvre une table avec `/{ $game } new`, ou appuie sur Rejoindre dans un lobby.
stale-move = Un autre coup est arrivé avant, donc celui-ci n’a pas été joué. C’est maintenant à { $player } de jouer.
table-paused = Cette table est en pause, car le bot ne peut pas écrire dans son salon. Demande à la modération d’y vérifier `/settings`.
game-not-finished = Seule une partie terminée peut être revue ou exportée.

## Names

# French (tu): a model-made translation of en/rules.ftl.
seat-number = place { $number }
color-red = Rouge
color-green = Vert
color-blue = Bleu
color-yellow = Jaune
rank-skip = Blocage
rank-reverse = Inverse
rank-draw-2 = +2
rank-wild = Joker
rank-wild-draw-4 = Joker +4
# Every rank is masculine, so the colour and the article agree with any card.
# The variants are the color-* names above, which go into lower case here.
card =
    { $color ->
        [Rouge] { $rank } rouge
        [Vert] { $rank } vert
        [Bleu] { $rank } bleu
       *[Jaune] { $rank } jaune
    }
rule-stacking = Cumul
rule-jump_in = Interception
rule-draw_until_playable = Pioche continue
rule-seven_zero = Sept-zéro
rule-free_draw = Pioche libre
mode-duel = Duel
mode-draft = Draft
mode-solo1 = Solo 1 (Pioche)
mode-solo2 = Solo 2 (Grand)

## Refusals in either game

game-over = Cette partie est terminée.
no-such-seat = Il n’y a pas de place { $number } à cette table.
already-resigned = Tu as déjà quitté cette partie.
not-your-turn = Ce n’est pas ton tour : c’est à { $player } de jouer.
move-too-long = Ce coup est trop long. La limite est de { $limit } caractères.
option-unknown = Option inconnue : « { $typed } ». Choix possibles : { $choices }.
option-bad-value = L’option { $option } ne peut pas valoir { $typed }. Choix possibles : { $choices }.
option-other-mode = L’option { $option } ne s’applique pas au mode { $mode }. Elle vaut pour : { $choices }.

## Which game is meant, who can play, and answers to invitations

which-game = **De quelle partie s’agit-il ?** Tu en as plusieurs. Appuie sur la bonne pour continuer.
absentees-unseated = **{ $typed }** : jouer dans ce salon n’est plus possible, la place est donc libérée. Regarde à nouveau le lobby avant de continuer.
absentees-not-invited = **{ $typed }** : jouer dans ce salon n’est pas possible pour le moment, personne n’a donc été invité. `/play` trouve un autre adversaire.
closed-challenge-declined = **{ $player }** a refusé le défi, ce lobby est donc fermé. `/play` trouve un autre adversaire.
closed-challenge-ignored = Pas de réponse de **{ $players }**, ce défi est donc clos. `/play` trouve un autre adversaire.
closed-rematch-ignored = Pas de réponse de **{ $players }**, cette revanche n’aura donc pas lieu. `/play` trouve un autre adversaire.
declined-closed = { $mention }, **{ $player }** a refusé ton défi.
declined-others-asked = { $mention }, **{ $player }** a refusé. La partie commence quand les autres ont accepté.
declined-lobby-open = { $mention }, **{ $player }** a refusé. Tout le monde peut maintenant rejoindre ton lobby. Appuie sur **Lancer** quand tu veux, ou ferme-le.
offer-from = { $mention }, **{ $player }** veut une revanche à { $game } !
offer-from-by-dm = **{ $player }** veut une revanche à { $game } ! Ça se passe dans { $link }.
offer-from-private = **{ $player }** veut une revanche à { $game } !
rematch-offered = Tu as proposé une revanche dans { $link }. On attend la réponse.
rematch-already-in = Tu participes déjà à cette revanche. On attend les autres.

## Names and options

# French (tu): a model-made translation of en/tables.ftl.
computer = Robot
computer-numbered = Robot { $number }
former-player = Profil effacé
level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-expert = Expert
pace-fast = Rapide : 30 secondes par tour
pace-normal = Normal : 2 minutes par tour
pace-relaxed = Tranquille : 1 heure par tour
pace-slow = Lent : 24 heures par tour
table-level = Robot : { $level }
table-limit =
    { $count ->
        [0] Actions illimitées
        [one] { $count } action par personne
       *[other] { $count } actions par personne
    }
rule-stacking-summary = Réponds à un +2 ou à un Joker +4 par un autre, et fais passer le cumul.
rule-jump_in-summary = Joue le double d’une carte chiffre qui vient d’être posée, même hors de ton tour.
rule-draw_until_playable-summary = Pioche jusqu’à obtenir une carte jouable.
rule-seven_zero-summary = Un 7 échange ta main avec qui tu veux ; un 0 fait tourner toutes les mains.
rule-free_draw-summary = Tu peux piocher même si tu peux jouer.
mode-duel-summary = On commence tout de suite, avec deux grilles au hasard.
mode-draft-summary = Placez tour à tour chaque carte dans l’une des grilles, puis le duel commence.
thread-name = { $game } avec { $player }

## A running table

status-turn = À **{ $player }** de jouer. Le tour se termine { $time }.
status-your-turn = **À toi de jouer !** Le tour se termine { $time }.
status-thinking = **{ $player }** réfléchit…
status-solitaire = **{ $player }** joue. Sans nouveau coup, la partie s’arrête { $time }.
status-idle = Sans coup, arrêt { $time }.
status-paused = Cette table est en pause, car le bot ne peut pas écrire dans son salon. Si rien ne change, elle ferme { $time }.
turn-missed = Temps écoulé : { $events }
turns-left-out = Coups non affichés : { $number }.
turn-you-drew = Tu as pioché { $cards }.
you-resigned = Tu as quitté cette partie.
button-resign = Abandonner
button-resign-now = Oui, abandonner
button-stop = Arrêter
button-stop-now = Oui, arrêter

## /games

games-title =
    { $count ->
        [one] Tu es à { $count } table.
       *[other] Tu es à { $count } tables.
    }
games-as-of = Mise à jour { $time }. Cette liste ne s’actualise pas toute seule.
games-lobby = dans le lobby
games-your-turn = **à toi de jouer**, fin du tour { $time }
games-waiting = à { $player } de jouer

## Tables outside a server's channels: in DMs, through a user install, or private

live-until = Fin des mises à jour { $time }. Appuie sur un bouton pour les prolonger.
status-unseen = À **{ $player }** de jouer. Le chrono démarre dès que quelqu’un appuie sur un bouton. Sinon, la partie s’arrête { $time }.
closed-unseen = Personne n’est revenu depuis une semaine, la partie s’arrête donc. Aucune cote ne change.
table-follows = Ta partie est juste en dessous.
lobby-alone = Appuie sur **Lancer** pour jouer contre un robot.
lobby-hands-here = Appuie sur **Ma main** pour voir tes cartes. Personne d’autre ne les voit.
answers-are-hidden = Sur ce serveur, les réponses de l’appli ne sont visibles que par toi, donc personne ne pourrait te rejoindre. Demande à la modération « Utiliser des applications externes », joue contre l’ordinateur, ou joue en MP ou en groupe privé.
no-guests-in-own-dm = Dans ce MP, il n’y a que le bot et toi. N’indique pas d’adversaire pour affronter un robot, ou lance ton défi dans un salon commun.
reminder-private = C’est ton tour à { $game }. Il se termine { $time }.
missed-turn-private = Tu as manqué un tour à { $game }, il a donc été joué pour toi.

## Pause

button-pause = Pause
button-pause-agree = Oui, pause
button-resume = Reprendre
status-intermission = ⏸️ **{ $player }** a mis la partie en pause. Elle reprend { $time }, et ce sera à { $mover } de jouer.
pause-asked = ⏸️ **{ $player }** demande cinq minutes de pause. Appuie sur **Oui, pause**, ou joue pour refuser.
pause-you-asked = ⏸️ Tu as demandé une pause. L’horloge tourne jusqu’à l’accord de ton adversaire.
pause-under-way = { $player } a mis la partie en pause pour cinq minutes au plus. Tu pourras jouer à la reprise.
pause-used = Tu as déjà pris ta pause dans cette partie. Il y en a une par personne.
pause-already-asked = Tu l’as déjà demandée. La pause commence dès que ton adversaire accepte.
pause-not-asked = Plus personne ne demande de pause, tu peux donc jouer.
pause-over = La partie n’est pas en pause, tu peux donc jouer.
pause-not-yours = C’est à { $player }, qui a lancé la pause, de l’écourter.
pause-in-tournament = Les parties de tournoi ne se mettent pas en pause, car les autres tables devraient attendre.
pause-alone = Inutile : personne ne t’attend, prends ton temps.
pause-slow-pace = La pause sert aux rythmes rapide et normal. Ici, chaque tour dure une heure ou plus.
games-intermission = en pause, reprise { $time }

## A player who is away

button-im-back = Me revoilà
status-turn-short = **{ $player }** n’est pas là, son tour sera donc joué d’office { $time }.
status-your-turn-short = **À toi de jouer !** Appuie sur **Me revoilà**, sinon ton tour sera joué pour toi { $time }.
missed-turn-here = { $mention }, tu as manqué un tour à { $game }, il a donc été joué pour toi.
warning-away = ⚠️ Appuie sur **Me revoilà** pour garder tes tours entiers. Si tu ne reviens pas, tu abandonnes, au plus tôt { $time }.
warning-back = ⚠️ Te revoilà ! Joue ton prochain coup à temps pour garder ta place.

## A game that waits for its one player

button-resume-waiting = Reprendre cette partie
button-end-waiting = Abandonner cette partie
status-turn-untimed = À **{ $player }** de jouer, sans horloge.
status-your-turn-untimed = **À toi de jouer !** Pas d’horloge : la partie t’attend une semaine.
games-untimed = **t’attend**, fermeture { $time }
closed-left-waiting = Cette partie a attendu un coup pendant une semaine, elle est donc fermée sans victoire ni défaite.
closed-made-room = Le serveur a atteint sa limite de tables ouvertes. Cette partie, qui attendait depuis le plus longtemps, est fermée sans victoire ni défaite.
waiting-game-here = Ta partie de { $game } attend toujours dans ce salon, où tu n’as qu’une place. Reprends-la, ou abandonne-la et réessaie.
waiting-games-at-limit = Tu as { $limit } tables ouvertes, c’est la limite. Une partie de { $game } attend depuis le plus longtemps : reprends-la, ou abandonne-la et réessaie.

## In place of a name that a picture cannot draw

name-seat = Place { $number }
name-player = Joueur { $number }

## Party tables

party-switch = Fête
party-lobby = 🎉 **Table de fête :** jusqu’à { $most } places. La partie est amicale, donc aucune cote ne change.
party-question = 🙋 En attente d’une place : { $players }. { $host }, en faire une table de fête ? Elle a jusqu’à { $most } places, et la partie devient amicale.
party-call = { $mention }, quelqu’un d’autre aimerait une place à ta table de **{ $game }**. En faire une table de fête ? Elle a jusqu’à { $most } places, et la partie devient amicale.
party-button-yes = Oui, faire de la place
party-button-no = Non
party-seat-free = 🙋 { $players } : une place s’est libérée. Appuie sur **Rejoindre**.
party-kept-small = { $host } garde cette table à { $seats } places.
party-you-asked = Toutes les places sont prises, alors l’hôte a été invité à faire de la place. En cas d’accord, tu auras une place et la partie sera amicale. Le lobby affichera sa réponse, et **Quitter** retire ta demande.
party-you-agreed = C’est maintenant une table de fête. Appuie sur **Lancer** quand tout le monde est là.
party-you-refused = La table reste telle quelle, et on ne te le redemandera pas. Si tu changes d’avis, appuie sur **Fête**.
party-already-asked = Tu as déjà demandé une place. Le lobby affichera la réponse de l’hôte.
party-refused = Toutes les places sont prises, et l’hôte préfère ne pas en ajouter. Tu peux ouvrir ta propre table.
party-nobody-waits = Plus personne n’a besoin d’une place en plus, donc la table reste telle quelle.
party-too-many-seated = Une table ordinaire a { $most } places. Libère d’abord les autres.
result-party = Une table de fête est amicale, donc aucune cote ne change.

## The computer's levels

level-auto = Auto
level-beginner = Débutant
auto-at = Auto, { $strength } sur 100
auto-between = entre { $weaker } et { $stronger }
auto-result = { $player } · niveau contre le robot : **{ $level }**
auto-uncounted-company = Auto ne tient compte que des parties d’une seule personne contre le robot.
auto-uncounted-helped = Avec un indice ou un coup annulé, seule une défaite change ton niveau contre le robot.
auto-uncounted-short = Cette partie était trop courte pour changer ton niveau contre le robot.
auto-held-back = Auto ne dépasse pas le niveau Difficile tant que Numba n’est pas installé sur le bot.

## Stand-ins

seat-handed-over = Tu as cédé ta place au robot : tu ne vois plus ses cartes.
button-hand-over = Céder ma place
button-hand-over-now = Oui, céder
ask-hand-over = Céder ta place dans { $game } au robot ? Les autres continuent, et tu n’auras ni victoire ni défaite.
ask-hand-over-series = La série s’arrêtera après cette partie.
hand-over-done = Le robot a pris ta place. Pour la reprendre, appuie sur **Prendre place** à la table : { $link }
hand-over-last = Tu es la dernière personne à cette table, donc personne n’attend. Reviens plus tard, ou abandonne.
stand-ins-casual-only = On ne cède pas sa place dans cette partie. C’est réservé aux parties amicales avec cartes en main, hors tournoi.
button-take-over = Remplacer { $player }
ask-which-seat = Reprends les cartes d’un robot, sans victoire ni défaite pour toi, ou attends la prochaine partie.
take-over-seen-a-hand = Tu as déjà vu une main dans cette partie, donc tu ne peux pas prendre une autre place. Tu peux jouer la prochaine.
take-over-seat-taken = Aucun robot n’occupe plus cette place. Appuie sur **Prendre place** pour voir ce qui est libre.
take-over-in-series = Une série garde ses joueurs jusqu’au bout. Tu peux jouer la partie d’après.
take-over-closed = Plus aucune place ne peut être reprise dans cette partie. Tu peux jouer la prochaine.
seat-taken-over = { $player } remplace le robot.
seat-left-to-computer = Le robot remplace { $player }.
ask-leave-stand-in = Abandonner { $game } ? Tu as repris cette place, donc ce ne sera pas une défaite.
result-stand-in = { $player } : cette place a changé de mains, donc ni victoire ni défaite.
history-stand-in = Remplacement : ne compte pas
review-before-you = { $move } (joué avant que tu prennes la place)

## A seat in the next game

button-take-a-seat = Prendre place
button-next-seat = Jouer la prochaine
button-withdraw-request = Finalement non
button-let-in = Faire entrer
button-let-in-now = Oui, faire entrer
seat-in-line = Tu es numéro { $number } dans la file. Dès que quelqu’un appuie sur **Revanche**, tu recevras une invitation.
seat-in-line-full = Tu es numéro { $number } dans la file. La table est pleine : tu recevras une invitation quand quelqu’un refusera une revanche.
seat-after-series = Ils terminent d’abord leur série.
seat-line = En attente de la prochaine partie : { $players }
seat-line-full = La file de cette table est pleine ({ $limit } au plus). Ouvre ta propre table avec `/menu`.
seat-asked = { $player } joue en solo contre le robot, la question lui a donc été posée. Si c’est oui, tu le verras à la table.
seat-asks-to-join = 👋 **{ $player }** aimerait se joindre à la partie.
ask-let-in-now = Laisser **{ $player }** remplacer un robot dans cette partie ? D’autres pourront alors en faire autant.
ask-let-in-next = Inviter **{ $player }** à ta revanche ? Si la table est pleine, un robot lui cède sa place.
seat-let-in = C’est fait. Bonne partie !
seat-turned-away = La partie reste la tienne. Cette personne ne pourra plus redemander d’ici la fin.
seat-guest-unable = Cette personne ne peut pas prendre place ici pour l’instant. Continue !
seat-request-gone = Cette demande de place n’est plus en attente.
seat-request-withdrawn = Tu n’attends plus de place ici.
seat-already-yours = Tu as déjà une place ici. Ce bouton est pour les spectateurs.
seat-given-up = Tu as quitté cette partie, donc tu ne peux pas y prendre une autre place. La revanche t’inclura.
seat-unavailable = Cette table n’a pas de place pour toi. Ouvre la tienne avec `/menu`.
seat-in-tournament = C’est le tournoi qui attribue ces places. `/tournament show` indique si tu peux encore le rejoindre.

## A draw by agreement

button-offer-draw = Proposer nulle
button-accept-draw = Accepter la nulle
button-accept-abort = Accepter et annuler
draw-offered = 🤝 **{ $player }** propose la nulle.
draw-offered-early = 🤝 **{ $player }** propose la nulle. Avant le coup { $count }, elle annule la partie.
draw-declined = { $player } a refusé la nulle.
result-draw-agreed = 🤝 **Nulle par accord mutuel.**
result-draw-aborted = **Annulée d’un commun accord.** Elle ne compte pas : une nulle ne vaut qu’après le coup { $count } de chacun.
history-ends-by-agreement = Les joueurs ont arrêté cette partie d’un commun accord. Le fichier ne contient que leurs coups et s’arrête là.
draw-too-early = En tournoi ou en série, tu peux proposer la nulle une fois que chacun a joué son coup { $count }.
draw-already-offered = Tu as déjà proposé la nulle. Joue un coup, et tu pourras la reproposer.
draw-own-offer = Ta proposition de nulle tient toujours. C’est à ton adversaire de répondre.
draw-no-offer = Aucune nulle n’est proposée pour l’instant. Tu peux en proposer une.
draw-now-counts = Un autre coup a été joué : la nulle compterait désormais. Appuie sur **Accepter la nulle** si tu la veux encore.
draw-not-here = La nulle ne peut être convenue que dans un duel entre deux personnes.

## Undo

button-take-back = Annuler le coup
button-take-back-now = Oui, annuler
ask-take-back = Annuler ta dernière action dans **{ $game }** ? Cette partie restera hors des classements.
ask-take-back-daily = Annuler ta dernière action dans **{ $game }** ? Cet essai restera hors du classement et ne comptera pas pour ta série.
result-undone = Une action a été annulée, donc cette partie reste hors des classements.
undo-not-here = Impossible d’annuler un coup ici. C’est réservé aux solitaires et aux duels contre le robot, hors tournoi.
undo-nothing = Tu n’as pas encore d’action à annuler.
undo-card-shown = Ce coup a révélé une carte cachée, il ne peut donc pas être annulé.
undo-stale = La partie a changé depuis ce bouton, donc rien n’a été annulé. Utilise le dernier **Annuler le coup**.
