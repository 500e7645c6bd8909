ask-hint = Prendre un indice dans **{ $game }** ? Cette partie restera hors des classements.
button-hint-now = Oui, un indice
chart-distance = Actions pour finir
chart-distance-seat = { $player } : { $first } au départ, { $best } au mieux, { $last } à la fin.
no-hints-when-rated = Pas d’indices dans une partie classée. Pour en avoir, joue contre un robot ou en solo.
no-hints-in-draft = Les indices commencent une fois le draft terminé.
no-review = Seule une partie terminée contre un adversaire a une analyse.
no-hints-in-tournaments = Il n’y a pas d’indice en tournoi. L’analyse t’attend après la partie.

## Chromeld's coach

command-chromeld-hint = Obtiens une carte à jouer et sa raison, dans une partie non classée
button-see-in-replay = Voir dans la partie
chart-chance = Tes chances de gagner, coup par coup
advice-point = Coup { $number } : { $chance } %
advice-naming = { $card }, en demandant { $color }
advice-swapping = { $card }, en échangeant avec { $player }

## Hints

advice-hint = 💡 **{ $move }**.
advice-hint-over = 💡 **{ $move }**, plutôt que { $other }.
advice-hint-clear = Environ { $chance } % de chances de gagner, contre { $other } %.
advice-hint-close = C’est serré : environ { $chance } % de chances de gagner, et l’autre coup se vaut.
advice-hint-rough = Ce n’est qu’une estimation rapide.

## Reviews

advice-heading = **Ton analyse**
advice-summary = Coup { $number } : { $played } ({ $other } %). Mieux : **{ $better }** ({ $chance } %).
advice-no-mistake = **Aucune erreur nette :** aucun autre coup n’était clairement meilleur que le tien.
advice-no-choice = **Aucune erreur nette :** tu n’as jamais eu le choix.
advice-the-cards = Souvent, c’est juste la faute aux cartes.
advice-measure = Ces chances sont estimées d’après ce que tu pouvais savoir à ce moment-là, si tout le monde joue raisonnablement.
advice-review-rough = Une estimation rapide : les chances peuvent varier de 15 points, et seules les grosses erreurs ressortent.
advice-played = Coup { $number } : { $move }, avec { $chance } % de chances de gagner.
advice-better = Mieux : **{ $move }**, avec { $chance } %.

## Reasons: each follows the move that it speaks for

reason-only-move = C’est ton seul coup.
reason-last-card = C’est ta dernière carte, et elle gagne aussitôt.
reason-run = Tu poses ainsi toute ta main avant que ton adversaire ne rejoue.
reason-attacks =
    { $count ->
        [one] Cela attaque { $player }, qui n’a plus que { $count } carte.
       *[other] Cela attaque { $player }, qui n’a plus que { $count } cartes.
    }
reason-holds-up =
    { $count ->
        [one] Cela prive de son tour { $player }, qui n’a plus que { $count } carte.
       *[other] Cela prive de son tour { $player }, qui n’a plus que { $count } cartes.
    }
reason-penalty =
    { $count ->
        [one] Cela vise { $player } avec une pénalité de { $count } carte.
       *[other] Cela vise { $player } avec une pénalité de { $count } cartes.
    }
reason-skips = Cela coûte un tour à { $player }.
reason-saves = Tu gardes ton { $card } pour plus tard.
reason-goes-again = Tu rejoues aussitôt, et ton { $card } convient.
reason-lacks-color = Le jeu jusqu’ici montre que { $player } n’a aucune carte en { $color }.
reason-short-of-color = Le jeu jusqu’ici montre que le { $color } manque sur au moins { $count } des { $other } cartes de { $player }.
reason-blocks = { $player } a encore le { $card } qui était à toi, et il ne va pas là-dessus.
reason-more-colors =
    { $count ->
        [one] Tu gardes { $count } couleur au lieu de { $other }.
       *[other] Tu gardes { $count } couleurs au lieu de { $other }.
    }
reason-own-color =
    { $count ->
        [one] La couleur à suivre est alors { $color }, et tu en as encore { $count } carte.
       *[other] La couleur à suivre est alors { $color }, et tu en as encore { $count } cartes.
    }
reason-keeps-a-bridge = Tu gardes ton { $card } et son pareil en { $color } : de quoi changer de couleur plus tard.
reason-lone-card = Tu te défais de ta seule carte en { $color } tant qu’elle convient.
reason-harder-to-follow = C’est plus dur à suivre : parmi les cartes que tu ne vois pas, { $count } conviendraient au lieu de { $other }.
reason-draws-to-attack =
    { $count ->
        [one] La pioche peut donner de quoi freiner { $player }, qui n’a plus que { $count } carte.
       *[other] La pioche peut donner de quoi freiner { $player }, qui n’a plus que { $count } cartes.
    }
reason-sheds-a-card = Tu te défais d’une carte tout de suite.
reason-passes-stack =
    { $count ->
        [one] Tu fais suivre la pénalité, ce qui t’épargne pour l’instant { $count } carte.
       *[other] Tu fais suivre la pénalité, ce qui t’épargne pour l’instant { $count } cartes.
    }
reason-smaller-hand =
    { $count ->
        [one] Tu te retrouves avec { $count } carte au lieu de { $other }.
       *[other] Tu te retrouves avec { $count } cartes au lieu de { $other }.
    }
reason-trades-down =
    { $count ->
        [one] Ta main passe de { $other } à { $count } carte.
       *[other] Ta main passe de { $other } à { $count } cartes.
    }
reason-saves-swap = Tu gardes ta main, et ton { $card } pour un meilleur moment.
reason-takes-back = Tu reprends ton { $card } à { $player }.
reason-no-simple-rule = Aucune règle simple ne l’explique : cela vient des cartes que tu ne vois pas.

## The published strategy tips

tip-wild-draw-4 = Astuce : réserve un Joker +4 pour quand quelqu’un va finir, ou que la couleur te gêne.
tip-attack = Astuce : surveille les mains, et attaque qui n’a plus que deux ou trois cartes.
tip-colors = Astuce : garde plusieurs couleurs en main.
tip-skips = Astuce : sers-toi des Blocages et des Inverses pour garder la couleur qui t’arrange.
tip-naming = Astuce : ne demande pas toujours ta couleur la plus longue.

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
