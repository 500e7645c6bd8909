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
review-title = **Analyse :** combien d’actions il fallait pour finir chaque grille, après chaque action.
review-turned = La partie a basculé à l’action { $number }. { $player } a choisi : { $played }. Mieux : **{ $better }**.
review-even = Aucune action n’a décidé à elle seule de la partie.
no-coach = Ce jeu n’a ni indices ni analyses.
review-players-only = Seuls les joueurs de cette partie peuvent l’analyser, chacun depuis sa place.
review-too-short = Cette partie était trop courte pour être analysée : il n’y avait presque rien à décider.
review-too-long = Cette partie est trop longue pour être analysée. Coups joués : { $moves } ; la limite est de { $most }.
button-review-overview = Vue d’ensemble
button-review-finding = Décision { $number } sur { $count }
