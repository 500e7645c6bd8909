## puzzles: choosing one

command-puzzle = Résous en privé un problème à ton niveau
option-puzzle-game = Seulement les problèmes de ce jeu
option-puzzle-kind = Seulement les problèmes de ce type
kind-finish = Finir la grille
kind-win = Gagner le duel
kind-defend = Parer la menace
kind-go-out = Vider sa main
button-menu-puzzles = Problèmes
button-puzzle-start = Résoudre un problème
button-puzzle-board = Classement
puzzle-home =
    ### Problèmes
    Ils commencent en douceur, suivent ta cote et ne s’épuisent jamais. Prends-en un, ou choisis un type.
puzzle-own = Ta cote en problèmes : **{ $rating }** · résolus : { $won } sur { $played }
puzzle-other-game = **{ $kind }** est un problème de { $title }. Utilise `/puzzle` avec ce jeu, ou sans jeu.

## puzzles: solving one

puzzle-opponent = Adversaire
picture-puzzle = Problème
puzzle-task-finish =
    { $count ->
        [one] **Termine la grille en { $count } action.**
       *[other] **Termine la grille en { $count } actions.**
    }
puzzle-task-win =
    { $count ->
        [1] **Gagne en une action.**
       *[2] **Force le gain en 2 actions.**
    }
puzzle-task-defend = **Empêche l’adversaire de gagner.**
puzzle-task-go-out = **Joue toutes tes cartes avant que ton adversaire ne joue.** Blocage, Inverse, +2 et +4 te font rejouer.
puzzle-first-try = Seul le premier essai compte, sans indice.
puzzle-rating = Cote en problèmes : { $rating } ({ $change })
puzzle-solved = 🎉 **Résolu du premier coup !**
puzzle-solved-at-last = ✅ **Tu as trouvé !**
puzzle-why-too-slow = Pas celle-là. D’ici, il en faut encore { $needs }, et il t’en reste { $left }.
puzzle-why-no-win = Cela ne gagne pas, alors qu’une autre action gagne.
puzzle-why-escapes = Après cette réponse, aucune de tes actions ne gagne.
puzzle-why-loses = Ton adversaire gagne avec cette réponse.
puzzle-why-loses-at-once = Cela offre la victoire à ton adversaire.
puzzle-why-turn-passes = Cela finit ton tour, et il te reste : { $cards }.
puzzle-why-stranded = Tu rejoues, mais même la plus longue suite te laisse : { $cards }.
puzzle-hint-chromawerks = 💡 Regarde ta carte { $card }.
puzzle-hint-chromeld = 💡 Regarde cette carte : { $card }.
puzzle-step = Solution, { $number } sur { $last } : **{ $move }**
button-puzzle-again = Réessayer
button-puzzle-solution = Solution
button-puzzle-step = Voir le coup suivant
puzzle-stale = Le problème avait déjà avancé, donc cet appui n’a rien changé.
puzzle-gone = Ce problème n’est plus ouvert. Touche **Problèmes** pour continuer.

## puzzles: their board and help

board-puzzles = Problèmes
standing-puzzles = { $rating } · résolus : { $won } sur { $played }
column-solved = Résolus
board-empty-puzzles = Ce classement est encore vide. Essaie un problème ici pour l’inaugurer !
board-provisional-puzzles = Les nouvelles cotes restent en bas jusqu’à { $count } problèmes essayés.
board-when-puzzles = Le classement des problèmes n’a ni mois ni jours. Demande-le sans `when`.
topic-puzzles = Problèmes et ta cote
help-puzzles =
    ### Problèmes
    `/puzzle` t’en donne un à ton niveau. Personne d’autre ne le voit, et il n’y a pas de pendule.
    - **ChromaWerks :** termine une grille en un nombre d’actions fixé, gagne un duel en une ou deux, ou empêche ton adversaire de gagner.
    - **Chromeld :** joue toute ta main d’une traite. L’ordre compte.
    - Toute solution correcte est acceptée. Après un mauvais coup, tu vois pourquoi il échoue et tu peux réessayer.
    - **Indice** désigne une carte. **Solution** joue les coups pas à pas.
    - Seul ton premier essai change ta cote. Un mauvais coup, un indice ou la solution compte comme un échec. Un problème non essayé t’attend.
    - Tu as la même cote partout. `/leaderboard` l’affiche sur chaque serveur où tu essaies un problème.
