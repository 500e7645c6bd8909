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
advice-hint-rough = Une estimation rapide, d’après de simples principes.

## Reviews

advice-heading = **Ton analyse**
advice-summary = Coup { $number } : { $played } ({ $other } %). Mieux : **{ $better }** ({ $chance } %).
advice-no-mistake = **Aucune erreur nette :** aucun autre coup n’était clairement meilleur que le tien.
advice-no-choice = **Aucune erreur nette :** tu n’as jamais eu le choix.
advice-the-cards = La plupart des défaites tiennent aux cartes.
advice-measure = Les chances de gagner sont estimées d’après ce que tu pouvais savoir alors, si chacun continue comme un robot sensé.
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
