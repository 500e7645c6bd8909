# French (tu): a model-made translation of en/tables.ftl.

## Names and options

computer = Robot
computer-numbered = Robot { $number }
former-player = Profil effacé
level-easy = Facile
level-normal = Normal
level-expert = Expert
pace-fast = Rapide : 30 secondes par tour
pace-normal = Normal : 2 minutes par tour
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
mode-duel-summary = Les deux grilles sont distribuées.
mode-draft-summary = Placez tour à tour chaque carte dans l’une des grilles, puis le duel commence.
thread-name = { $game } avec { $player }

## The lobby

lobby-host = { $player } (hôte)
lobby-seat = { $player }
lobby-invited = { $player } (invitation envoyée)
lobby-free =
    { $count ->
        [0] Toutes les places sont prises. Appuie sur **Lancer** quand tout le monde est là.
        [one] Il reste { $count } place. Appuie sur **Rejoindre** pour t’asseoir, puis sur **Lancer**.
       *[other] Il reste { $count } places. Appuie sur **Rejoindre** pour t’asseoir, puis sur **Lancer**.
    }
lobby-rematch = Revanche ! Elle commence quand tout le monde a appuyé sur **Rejoindre**.
lobby-challenge = { $mention }, on te défie ! Accepte avec **Rejoindre** ou refuse avec **Quitter**.
lobby-hands = Ta main arrive en MP, et ici avec Ma main.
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

## A running table

status-turn = À **{ $player }** de jouer. Le tour se termine { $time }.
status-your-turn = **À toi de jouer !** Le tour se termine { $time }.
status-thinking = **{ $player }** réfléchit…
status-solitaire = **{ $player }** joue. Sans nouveau coup, la partie s’arrête { $time }.
status-paused = Cette table est en pause, car le bot ne peut pas écrire dans son salon. Si rien ne change, elle ferme { $time }.
turn-missed = Temps écoulé : { $events }
you-resigned = Tu as quitté cette partie.
nudge = { $mention }, c’est ton tour à { $game }. Il se termine { $time }.
reminder = C’est ton tour à { $game }, dans { $link }. Il se termine { $time }.
button-back = Retour
button-resign = Abandonner
button-resign-now = Oui, abandonner
button-stop = Arrêter
button-stop-now = Oui, arrêter
prompt-resign = Abandonner cette partie ? Cela compte comme une défaite.
prompt-stop = Arrêter ici ? La partie se termine en l’état.

## Chromeld's hand

button-hand = Ma main
button-no-dms = Pas de MP
button-draw = Piocher
button-pass = Passer
button-play = Jouer { $card }
button-jump-in = Intercepter : { $card }
button-take-stack =
    { $count ->
        [one] Piocher { $count } carte
       *[other] Piocher { $count } cartes
    }
button-swap-hands =
    { $count ->
        [one] { $player } ({ $count } carte)
       *[other] { $player } ({ $count } cartes)
    }
prompt-color = **{ $card } : quelle couleur choisis-tu ?**
prompt-swap-hands = **{ $card } : avec qui échanges-tu ta main ?**
prompt-jump-in = **Tu peux intercepter !**

## ChromaWerks' pad

button-pad = Mon pupitre
button-card = Choisir la carte { $cell }
button-card-locked = Choisir la carte { $cell } (verrouillée)
button-their-card = Prendre sa carte { $cell }
button-place = Placer en case { $cell }
button-other-grid = Placer chez { $player }…
button-turn-h = Retourner (horiz.)
button-turn-v = Retourner (vertic.)
button-turn-round = Pivoter
button-slide = Glisser en { $cell }
button-swap = Échanger…
button-swap-pile = Échanger avec la pioche
button-make-move = Jouer ce coup
menu-preview = Aperçu d’une action
prompt-goal = Partout où quatre cartes se touchent, réunis quatre coins de même couleur.
prompt-card = Choisis une carte par son numéro.
prompt-action = Que fais-tu de la carte { $cell } ?
prompt-their-card = Contre quelle carte adverse échanges-tu ta carte { $cell } ?
prompt-place = Place la carte piochée chez **{ $player }**.
prompt-preview = **Aperçu : { $action }.** { $change }
cell-empty = vide
action-flip-h = Retourner la carte { $cell } à l’horizontale
action-flip-v = Retourner la carte { $cell } à la verticale
action-rotate = Faire pivoter la carte { $cell }
action-slide = Glisser la carte { $cell } en case { $other }
action-swap = Échanger la carte { $cell } contre la { $other } adverse
action-swap-pile = Échanger la carte { $cell } avec la pioche
action-would-show = { $action } : elle montrerait { $side }.
preview-no-change = Aucun bloc gagné ni perdu.
preview-unknown = La carte qui arrive est cachée.
preview-you-gain =
    { $count ->
        [one] Tu gagnes { $count } bloc.
       *[other] Tu gagnes { $count } blocs.
    }
preview-you-lose =
    { $count ->
        [one] Tu perds { $count } bloc.
       *[other] Tu perds { $count } blocs.
    }
preview-they-gain =
    { $count ->
        [one] L’adversaire gagne { $count } bloc.
       *[other] L’adversaire gagne { $count } blocs.
    }
preview-they-lose =
    { $count ->
        [one] L’adversaire perd { $count } bloc.
       *[other] L’adversaire perd { $count } blocs.
    }

## The coach

button-hint = Indice
button-hint-action = Voir l’action suivante
hint-distance =
    { $count ->
        [one] Sans échange, il te faut **{ $count } action** pour finir ta grille.
       *[other] Sans échange, il te faut **{ $count } actions** pour finir ta grille.
    }
hint-best-found =
    { $count ->
        [one] Meilleure solution trouvée : **{ $count } action**.
       *[other] Meilleure solution trouvée : **{ $count } actions**. Il en existe peut-être une plus courte.
    }
hint-action = Ensuite : **{ $action }**.
hint-no-finish = Aucune solution sans échange n’a été trouvée pour ta grille.
hint-off-boards = Avec un indice, cette partie reste hors des classements.
review-title = **Analyse :** combien d’actions il fallait pour finir chaque grille, après chaque action.
review-turned = La partie a basculé à l’action { $number }. { $player } a choisi : { $played }. Mieux : **{ $better }**.
review-even = Aucune action n’a décidé à elle seule de la partie.

## The end

result-winner = 🏆 **{ $player } gagne !**
result-draw = **Égalité.**
result-provisional = Une cote suivie de ? est encore provisoire.
result-unrated = Les parties avec un robot ne sont pas classées.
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
result-daily =
    { $actions ->
        [one] 🏆 **Résolu en { $actions } action.**
       *[other] 🏆 **Résolu en { $actions } actions.**
    }
result-par = Par : { $count }, le minimum d’actions sans échange.
result-par-best-found = Par : { $count } (meilleure solution trouvée).
result-hinted = Un indice a été utilisé, donc cette partie reste hors des classements.
daily-streak =
    { $count ->
        [one] Ta série : { $count } jour.
       *[other] Ta série : { $count } jours.
    }
daily-share-this = Une ligne à partager, qui ne dévoile rien :
daily-share = Défi du jour ChromaWerks { $date } : { $actions } pour un par de { $par } { $marks }
button-rematch = Revanche
button-review = Analyse
button-replay = Revoir
button-leaderboard = Classement
closed-empty = Tout le monde est parti, ce lobby est donc fermé.
closed-cancelled = L’hôte a fermé ce lobby.
closed-expired = Ce lobby a fermé, car personne n’a lancé la partie.
closed-abandoned = Tout le monde est parti, cette table est donc fermée. La partie n’est pas classée.
closed-moderator = La modération a fermé cette table. La partie n’est pas classée.
closed-no-access = Cette table a fermé, car le bot ne pouvait pas écrire dans son salon. La partie n’est pas classée.
closed-channel-gone = Cette table a fermé, car son salon a été supprimé. La partie n’est pas classée.
closed-bot-removed = Cette table a fermé, car le bot a été retiré de son serveur. La partie n’est pas classée.
closed-too-long = Cette table a fermé, car elle a atteint la limite de coups. La partie n’est pas classée.

## /games

games-title =
    { $count ->
        [one] Tu es à { $count } table.
       *[other] Tu es à { $count } tables.
    }
games-lobby = dans le lobby
games-your-turn = **à toi de jouer**, fin du tour { $time }
games-waiting = à { $player } de jouer

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = rouge
typed-green = vert, verte
typed-blue = bleu, bleue
typed-yellow = jaune
typed-skip = blocage, bloque, passe, passer, saut, saute
typed-reverse = inverse, inversion, inverser, sens
typed-draw = pioche, piocher, pige
typed-wild = joker
typed-numbers = zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf
