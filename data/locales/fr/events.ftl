# French (tu): a model-made translation of en/events.ftl.

## Either game

event-resigned = { $player } a abandonné.

## Chromeld

event-played = { $player } a joué un { $card }.
event-played-wild = { $player } a joué un { $card } et choisi { $color }.
event-jumped-in = { $player } a intercepté avec un { $card }.
event-drew =
    { $count ->
        [one] { $player } a pioché { $count } carte.
       *[other] { $player } a pioché { $count } cartes.
    }
event-took-penalty =
    { $count ->
        [0] { $player } a perdu son tour.
        [one] { $player } a pioché { $count } carte et perdu son tour.
       *[other] { $player } a pioché { $count } cartes et perdu son tour.
    }
event-nothing-to-draw = Il ne restait aucune carte à piocher.
event-passed = { $player } a gardé la carte et passé.
event-skipped = { $player } a perdu son tour.
event-reversed = Le jeu a changé de sens.
event-owes =
    { $count ->
        [one] { $player } doit ajouter au cumul ou piocher { $count } carte.
       *[other] { $player } doit ajouter au cumul ou piocher { $count } cartes.
    }
event-reshuffled = La défausse a été mélangée pour refaire la pioche.
event-swapped-hands = { $player } a échangé sa main avec { $target }.
event-passed-hands = Chaque main est passée à la personne suivante.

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
event-limit-reached = Les deux camps ont épuisé leurs actions : les blocs décident.
event-stopped = { $player } a arrêté.
