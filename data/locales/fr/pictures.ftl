# French (tu): a model-made translation of en/pictures.ftl.

## Drawn in pictures. Room is tight: a text up to half as long again is shrunk to fit.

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
picture-daily = Défi du jour
picture-as-it-lies = Telle quelle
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

## Chromeld in words

text-top-card = La carte du dessus est un { $card }.
text-top-card-named = La carte du dessus est un { $card }. Couleur demandée : { $color }.
text-top-card-open = La carte du dessus est un { $card }, donc toute carte est jouable.
text-owes =
    { $count ->
        [one] C’est à { $player } de jouer, avec un cumul de { $count } carte.
       *[other] C’est à { $player } de jouer, avec un cumul de { $count } cartes.
    }
text-deciding = { $player } a pioché une carte et peut la jouer ou passer.
text-holds =
    { $count ->
        [one] { $player } a { $count } carte.
       *[other] { $player } a { $count } cartes.
    }
text-direction-down = Le jeu suit cette liste de haut en bas.
text-direction-up = Le jeu suit cette liste de bas en haut.
text-house-rules = Règles maison : { $rules }.
text-hand =
    { $count ->
        [one] Tu as { $count } carte : { $cards }.
       *[other] Tu as { $count } cartes : { $cards }.
    }
text-hand-empty = Tu n’as aucune carte.
text-twins = { $card } ×{ $count }
text-just-drawn = Tu viens de piocher un { $card }.
text-playable = Tu peux jouer : { $cards }.
text-all-playable = Tu peux jouer n’importe laquelle.
text-none-playable = Tu n’as aucune carte jouable.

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

## Charts

chart-distance = Actions pour finir
chart-distance-seat = { $player } : { $first } au départ, { $best } au mieux, { $last } à la fin.

## Chromeld's lesson

lesson-match = Suis la carte du dessus et vide ta main.
lesson-top-card = Carte du dessus
lesson-same-color = Même couleur
lesson-same-number = Même chiffre
lesson-wild = Toujours jouable
lesson-no-match = Ne va pas
lesson-skip = La personne suivante perd son tour.
lesson-reverse = Change le sens. À deux, vaut un Blocage.
lesson-draw-2 = La personne suivante pioche 2 et perd son tour.
lesson-name = Tu choisis la couleur.
lesson-draw-4 = Joker ; la personne suivante pioche 4 et perd son tour.
lesson-chromeld-alt = Sur un 7 rouge, tu peux jouer un 2 rouge (même couleur), un 7 bleu (même chiffre) ou un Joker, mais pas un 4 vert. Blocage : la personne suivante perd son tour. Inverse : le jeu change de sens ; à deux, il vaut un Blocage. +2 : la personne suivante pioche deux cartes et perd son tour. Joker : tu choisis la couleur. Joker +4 : tu choisis la couleur, et la personne suivante pioche quatre cartes et perd son tour. Les cartes rouges portent un triangle, les vertes un carré, les bleues un disque et les jaunes une étoile.

## ChromaWerks' lesson

lesson-goal = Complète quatre blocs pour gagner.
lesson-block = Là où quatre cartes se touchent, quatre coins de même couleur forment un bloc.
lesson-lock = Ses cartes sont verrouillées, donc impossibles à échanger.
lesson-other-side = La miniature montre le verso de la carte.
lesson-gears = Rouages
lesson-belts = Courroies
lesson-pipes = Tuyaux
lesson-broken = Cassé
lesson-flip = Retourner
lesson-flip-does = Retourne une carte, à l’horizontale ou à la verticale.
lesson-rotate = Pivoter
lesson-rotate-does = Fais pivoter une carte d’un demi-tour.
lesson-slide = Glisser
lesson-slide-does = Déplace une carte le long de sa ligne ou de sa colonne.
lesson-swap = Échanger
lesson-swap-does = Échange une carte non verrouillée avec ton adversaire.
lesson-chromawerks-alt = Quatre cartes se touchent, et leurs quatre coins intérieurs sont des rouages rouges : c’est un bloc complet. Quatre blocs donnent la victoire. Les cartes d’un bloc sont verrouillées, donc personne ne peut les échanger. Les coins montrent des rouages rouges, des courroies jaunes, des tuyaux bleus ou des pièces cassées, qui ne complètent rien. Sur chaque carte, une miniature montre son verso. À ton tour, fais une action. Retourner : retourne une carte, à l’horizontale ou à la verticale. Pivoter : fais-lui faire un demi-tour. Glisser : déplace-la le long de sa ligne ou de sa colonne. Échanger : échange une carte non verrouillée avec ton adversaire.
