# French (tu): a model-made translation of en/tables.ftl.

## Names and options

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
mode-duel-summary = Les deux grilles sont distribuées.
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
turns-left-out = Coups omis : { $number }.
turn-you-drew = Tu as pioché { $cards }.
you-resigned = Tu as quitté cette partie.
button-back = Retour
button-resign = Abandonner
button-resign-now = Oui, abandonner
button-stop = Arrêter
button-stop-now = Oui, arrêter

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
button-slide-short = En { $cell }
button-swap = Échanger…
button-swap-pile = Échanger avec la pioche
button-make-move = Jouer ce coup
menu-preview = Aperçu d’une action
prompt-goal = Partout où quatre cartes se touchent, réunis quatre coins de même couleur.
prompt-card = Choisis une carte par son numéro.
prompt-action = Que fais-tu de la carte { $cell } ?
prompt-their-card = Contre quelle carte adverse échanges-tu ta carte { $cell } ?
prompt-place = Place la carte piochée chez **{ $player }**.
prompt-place-short = Place la carte chez **{ $player }**.
prompt-preview = **Aperçu : { $action }.** { $change }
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

## /games

games-title =
    { $count ->
        [one] Tu es à { $count } table.
       *[other] Tu es à { $count } tables.
    }
games-as-of = Cette liste n’est pas mise à jour. C’était la situation { $time }.
games-lobby = dans le lobby
games-your-turn = **à toi de jouer**, fin du tour { $time }
games-waiting = à { $player } de jouer
