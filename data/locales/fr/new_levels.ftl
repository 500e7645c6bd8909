## tables: the computer's levels

level-auto = Auto
level-beginner = Débutant
auto-at = Auto, { $strength } sur 100
auto-between = entre { $weaker } et { $stronger }
auto-result = { $player } · niveau contre le robot : **{ $level }**
auto-uncounted-company = Auto ne tient compte que des parties d’une seule personne contre le robot.
auto-uncounted-helped = Avec un indice ou un coup annulé, seule une défaite change ton niveau contre le robot.
auto-uncounted-short = Cette partie était trop courte pour changer ton niveau contre le robot.
auto-held-back = Auto ne dépasse pas le niveau Difficile tant que Numba n’est pas installé sur le bot.

## help: the computer's levels

topic-levels = Les niveaux du robot
help-levels =
    ### Les niveaux du robot
    Le robot joue en **Auto** quand tu joues en solitaire contre lui sans choisir de niveau. Il cherche une partie équilibrée.
    - Ton niveau va de 0 à 100 dans chaque jeu : Débutant vaut 0, Facile 25, Normal 50, Difficile 75 et Expert 100.
    - Il part de 0, monte quand tu gagnes et baisse quand tu perds, vite au début. La table et le résultat l’affichent.
    - Il ne change qu’entre les parties. Le robot ne voit jamais tes cartes et ne te laisse jamais gagner.
    - Ne comptent pas les victoires et les nuls avec un indice ou un coup annulé, ni les parties avec d’autres personnes, inachevées, annulées ou abandonnées avant ton cinquième coup.
    - Pour un niveau fixe, ajoute `level` à `/chromeld new` ou `/chromawerks new`, ou choisis-le avant de commencer. À plusieurs, les robots jouent en Normal, sauf autre choix.
