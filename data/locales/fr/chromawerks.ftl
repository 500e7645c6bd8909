command-chromawerks = ChromaWerks : tourne et glisse tes cartes pour lancer la machine
command-chromawerks-new = Lance un duel de ChromaWerks entre amis ou contre le robot
option-chromawerks-new-opponent = La personne à défier
option-chromawerks-new-level = Affronte un robot de ce niveau
option-chromawerks-new-setup = Grilles distribuées, ou construites carte par carte en draft
option-chromawerks-new-limit = Actions par personne ; 0 pour jouer sans limite
option-chromawerks-new-pace = La durée maximale d’un tour
option-chromawerks-new-rated = Choisis False pour jouer juste pour le plaisir, sans toucher aux cotes
command-chromawerks-solo = Joue en solo pour battre ton record
option-chromawerks-solo-mode = Pioche : finis une grille 3x3 en peu d’échanges. Grand : un maximum de blocs en 4x4
command-chromawerks-hint = Besoin d’aide ? Vois ce qu’il te reste pour finir
command-chromawerks-flip = Retourne une de tes cartes
option-chromawerks-flip-cell = Le numéro de la carte
option-chromawerks-flip-direction = De gauche à droite ou de haut en bas
command-chromawerks-rotate = Fais pivoter une de tes cartes d’un demi-tour
option-chromawerks-rotate-cell = Le numéro de la carte
command-chromawerks-slide = Glisse une carte le long de sa ligne ou de sa colonne
option-chromawerks-slide-start = Le numéro de la carte
option-chromawerks-slide-end = La case d’arrivée
command-chromawerks-swap = Échange une carte non verrouillée avec ton adversaire ou la pioche
option-chromawerks-swap-mine = Le numéro de ta carte
option-chromawerks-swap-theirs = Le numéro de sa carte ; laisse vide pour échanger avec la pioche
command-chromawerks-place = Pendant le draft, place la carte piochée
option-chromawerks-place-grid = La grille qui reçoit la carte
option-chromawerks-place-cell = Une case vide
command-chromawerks-stop = Arrête ta partie solo en l’état
option-chromawerks-new-best_of = { option-chromeld-new-best_of }

## ChromaWerks

event-flipped-h = { $player } a retourné la carte { $cell } à l’horizontale.
event-flipped-v = { $player } a retourné la carte { $cell } à la verticale.
event-rotated = { $player } a fait pivoter la carte { $cell }.
event-slid = { $player } a glissé la carte { $cell } en case { $other }.
event-swapped = { $player } a échangé sa carte { $cell } contre la { $other } chez { $target }.
event-swapped-pile = { $player } a échangé sa carte { $cell } contre une carte de la pioche.
event-placed = { $player } a placé une carte en case { $cell } chez { $target }.
event-placed-own = { $player } a placé une carte en case { $cell } de sa grille.
event-blocks =
    { $count ->
        [0] { $player } n’a plus aucun bloc.
        [one] { $player } a maintenant { $count } bloc.
       *[other] { $player } a maintenant { $count } blocs.
    }
event-draft-over = Le draft est terminé.
event-limit-reached = Plus d’actions de part et d’autre : le plus de blocs l’emporte.
event-stopped = { $player } a arrêté.

## ChromaWerks in words

quadrant-gears = rouge
quadrant-belts = jaune
quadrant-pipes = bleu
quadrant-broken = cassé
text-draw = La partie se termine sur une égalité.
text-finished = La machine est terminée.
text-legend-words = Les cases suivent l’ordre de lecture. Chaque face se lit ainsi : haut gauche, haut droite, bas gauche, bas droite. Le verso est ce qui apparaît en retournant la carte à l’horizontale.
text-legend-letters = Cartes : recto/verso, chaque face en haut gauche, haut droite, bas gauche, bas droite. R rouge, Y jaune, B bleu, X cassé.
text-grid =
    { $count ->
        [one] Chez { $player } : { $count } bloc sur { $total }.
       *[other] Chez { $player } : { $count } blocs sur { $total }.
    }
text-actions-left =
    { $count ->
        [one] { $count } action restante.
       *[other] { $count } actions restantes.
    }
text-actions-taken =
    { $count ->
        [one] { $count } action jouée.
       *[other] { $count } actions jouées.
    }
text-sides = { $face } ; verso : { $back }
text-empty = vide
text-cell = Case { $cell } : { $card }.
text-cell-locked = Case { $cell }, verrouillée : { $card }.
text-block = Bloc aux cases { $cells } : { $color }.
text-locked = Verrouillées : { $cells }.
text-drawn-card = Carte à placer : { $card }.
text-choice = { $action } : { $side }.

## ChromaWerks' refusals

chromawerks-unreadable-move = « { $typed } » n’est pas un coup de ChromaWerks. Les coups s’écrivent ainsi : flip 5 h, rotate 5, slide 1 3, swap 2 7 ou place 1 5.
chromawerks-no-such-cell = Il n’y a pas de case { $cell }. Les cases vont de 1 à { $last }.
chromawerks-slide-in-line = Une carte glisse le long de sa ligne ou de sa colonne. Depuis la case { $cell }, choisis parmi : { $choices }.
chromawerks-yours-locked = Ta carte { $cell } est verrouillée dans un bloc complet. Échange une carte non verrouillée.
chromawerks-theirs-locked = La carte { $cell } adverse est verrouillée dans un bloc complet. Choisis une carte non verrouillée.
chromawerks-swap-back = Ces deux cartes viennent d’être échangées, et l’échange ne peut pas être annulé aussitôt. Choisis une autre action.
chromawerks-pile-empty = Il n’y a pas de pioche pour échanger. Retourne, fais pivoter ou glisse une carte.
chromawerks-cell-taken = La case { $cell } de cette grille contient déjà une carte. Choisis une case vide.
chromawerks-draft-first = Le draft n’est pas fini. Place d’abord la carte piochée.
chromawerks-draft-over = Le draft est terminé, il n’y a plus rien à placer. Retourne, fais pivoter, glisse ou échange une carte.
chromawerks-place-is-draft = On ne place de cartes qu’en mode Draft, et cette partie n’a pas de draft.
chromawerks-stop-is-solo = Arrêter est réservé aux modes solo. Pour quitter un duel, abandonne.
chromawerks-resign-is-duel = Abandonner est réservé aux duels. Pour finir une partie solo, arrête-la.
chromawerks-no-swap-in-solo2 = L’échange est réservé aux duels et au { mode-solo1 }. En { mode-solo2 }, retourne, fais pivoter ou glisse une carte.
chromawerks-swap-one-cell = L’échange entre deux cases est réservé aux duels. En solo, indique seulement ta case.
chromawerks-swap-two-cells = L’échange avec la pioche est réservé au { mode-solo1 }. En duel, indique ta case et la case adverse.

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
button-swap-pile-short = Échanger
button-flip-short-h = Retourner ↔
button-flip-short-v = Retourner ↕
button-make-move = Jouer ce coup
menu-slide = Glisser la carte { $cell } en…
menu-preview = Vois ce que ferait un coup
prompt-goal = Réunis quatre coins de même couleur à chaque jonction.
prompt-card = Touche un numéro.
prompt-action = Que fais-tu de la carte { $cell } ?
prompt-their-card = Contre quelle carte adverse échanges-tu ta carte { $cell } ?
prompt-place = Choisis une case chez **{ $player }**.
prompt-place-short = Place la carte chez **{ $player }**.
prompt-preview = **Aperçu : { $action }.** { $change }
action-flip-h = Retourner la carte { $cell } à l’horizontale
action-flip-v = Retourner la carte { $cell } à la verticale
action-rotate = Faire pivoter la carte { $cell }
action-slide = Glisser la carte { $cell } en case { $other }
action-swap = Échanger la carte { $cell } contre la { $other } adverse
action-swap-pile = Échanger la carte { $cell } avec la pioche
preview-no-change = Aucun bloc gagné ni perdu.
preview-unknown = Tu ne verras la nouvelle carte qu’après l’échange.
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

## ChromaWerks' pad in words

button-full-grid = Grille complète
prompt-goal-short = Fais chaque bloc d’une seule couleur.
pad-your-blocks = **Tes blocs :** { $count } sur { $total }.
pad-their-blocks = **Blocs de { $player } :** { $count } sur { $total }.
pad-card = Ta carte { $cell }, ligne du haut d’abord : { $side }.
pad-their-card = Sa carte { $cell } : { $side }.
block-top-left = En haut à gauche
block-top = En haut
block-top-right = En haut à droite
block-left = À gauche
block-middle = Au centre
block-right = À droite
block-bottom-left = En bas à gauche
block-bottom = En bas
block-bottom-right = En bas à droite
block-empty = { $block } : pas encore de carte.
block-mixed = { $block } : rien ne concorde.
block-complete = { $block } : { $color }, complet.
block-except-short = { $block } : { $color }, sauf { $cells }.
block-except =
    { $count ->
        [one] { $block } : { $color }, sauf la carte { $cells }.
       *[other] { $block } : { $color }, sauf les cartes { $cells }.
    }

## How ChromaWerks' solitaires score

scoring-solo1 = Termine pour marquer un point par carte restée dans la pioche, { $count } pour l’instant.
scoring-solo2 = Chaque bloc vaut un point.
scoring-daily = Termine avec le moins d’actions possible.
picture-point-each = 1 point pièce
picture-fewer-is-better = Moins, c’est mieux
