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
review-even = Aucune erreur nette n’a été trouvée dans cette partie.
no-coach = Ce jeu n’a ni indices ni analyses.
review-players-only = Seuls les joueurs de cette partie peuvent l’analyser, chacun depuis sa place.
review-too-short = Cette partie était trop courte pour être analysée : il n’y avait presque rien à décider.
review-too-long = Cette partie est trop longue pour être analysée. Coups joués : { $moves } ; la limite est de { $most }.
review-by-clock = { $move } (coup automatique, temps écoulé)
button-review-overview = Vue d’ensemble
button-review-finding = Décision { $number } sur { $count }

## ChromaWerks: hints in a duel, and its review

hint-their-distance = Il en faut { $count } à ton adversaire.
hint-can-win = **Tu peux gagner en une action.**
hint-threat = ⚠️ **Menace :** ton adversaire peut gagner au prochain tour ({ $action }).
hint-threat-swap = ⚠️ **Menace :** ton adversaire peut gagner en échangeant sa carte { $theirs } contre ta carte { $mine }.
hint-last-action = C’est la dernière action de la partie. Qui aura ensuite le plus de blocs complets gagne.
hint-stops-threat = Cela pare la menace.
hint-race-after = Il en faudra alors { $mine } à ta grille et { $theirs } à la sienne, sans échange.
hint-nothing-helps = Aucune action n’évite la défaite, sauf erreur de ton adversaire.
hint-draws = Cela fait match nul, et aucune action ne gagne.
review-heading = **Analyse**
review-measure = Les chiffres indiquent, après chaque action, combien d’actions il fallait pour finir chaque grille sans échange. Moins, c’est mieux. Ce ne sont pas des chances de gagner : un échange peut changer les deux.
review-after-draft = L’analyse commence à la fin du draft.
review-more-findings = Autres décisions aux pages suivantes : { $count }.
review-played = Action { $number }, { $player } : { $played }.
review-missed-win = Cela a laissé passer une victoire en une action contre { $player }.
review-lost-at-once = Cela a aussitôt donné la partie à { $player }.
review-allowed-win = Ensuite, { $player } pouvait gagner en une action.
review-trapped = { $player } a répondu par une menace qu’aucune action ne pouvait parer.
review-weaker = Une autre action aurait rapporté plus dans la course contre { $player }.
review-find-win = **Trouveras-tu la victoire ?**
review-find-safe = **Trouveras-tu une action sûre ?**
review-find-stronger = **Trouveras-tu une action plus forte ?**
review-try-right = ✅ **Trouvé :** { $action }.
review-try-no-win = ❌ { $action } : cela ne gagne pas.
review-try-loses = ❌ { $action } : cela laisse gagner l’adversaire.
review-try-other = { $action } : il y a une action plus forte.
review-punishment = La réponse gagnante : { $action }.
review-better = Mieux : **{ $action }**.
review-race = Actions pour finir ensuite : { $race }
menu-review-try = Ton essai : choisis une carte
button-review-answer = Voir la solution
button-review-other-card = Autre carte
button-review-position = Revoir la position
picture-played = Joué
picture-better = Mieux
picture-to-go = encore { $count }
review-trap = La réponse qui a tendu le piège : { $action }.
review-best-reply = La réponse la plus forte : { $action }.
picture-right-try = Ta trouvaille
picture-wrong-try = Ton essai
picture-reply = La réponse

## ChromaWerks: when the action limit decides

prompt-limit-near = ⏳ Derniers tours : à la limite, les blocs décident ({ $blocks }).
hint-limit-near = ⏳ Derniers tours : à la limite, les blocs décident (toi { $mine }, en face { $theirs }).
hint-threat-blocks = ⚠️ **Menace :** ton adversaire peut gagner aux blocs avec la dernière action.
hint-can-win-by-blocks = **Tu peux gagner aux blocs avec cette dernière action.**
hint-blocks-after = Blocs complets ensuite : { $mine } pour toi, { $theirs } pour l’adversaire.
review-decided-by-blocks = La limite d’actions a mis fin à la partie, et les blocs complets ont donc décidé : { $blocks }.
review-measure-blocks = Les chiffres indiquent les blocs complets de chaque grille après chaque action. Plus, c’est mieux.
review-missed-win-blocks = Cela a laissé passer, à la dernière action, une victoire aux blocs contre { $player }.
review-lost-at-once-blocks = Cela a laissé plus de blocs à { $player } une fois la limite atteinte.
review-allowed-win-blocks = Ensuite, { $player } pouvait gagner aux blocs avec la dernière action.
review-trapped-blocks = Après la réponse de { $player }, aucune action n’évitait une défaite aux blocs.
review-weaker-blocks = Si près de la limite, une autre action aurait amélioré le compte des blocs face à { $player }.
review-blocks = Blocs complets ensuite : { $blocks }
chart-blocks = Blocs complets
picture-blocks-count = Blocs : { $count }
