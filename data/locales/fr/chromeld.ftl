option-chromeld-new-opponent = La personne à défier ; sa place lui est réservée
option-chromeld-new-opponent_2 = Une deuxième personne à défier
option-chromeld-new-opponent_3 = Une troisième personne à défier
# French (tu): a model-made translation of en/commands.ftl.
command-chromeld = Chromeld : associe les couleurs pour vider ta main
command-chromeld-new = Ouvre un lobby de Chromeld pour 2 à 4 personnes
option-chromeld-new-computers = Le nombre de robots à la table
option-chromeld-new-level = Le niveau des robots
option-chromeld-new-pace = La durée maximale d’un tour
option-chromeld-new-stacking = Règle maison : réponds à un +2 ou à un Joker +4 par un autre
option-chromeld-new-jump_in = Règle maison : joue le double d’une carte chiffre hors de ton tour
option-chromeld-new-draw_until_playable = Règle maison : pioche jusqu’à obtenir une carte jouable
option-chromeld-new-seven_zero = Règle maison : le 7 échange deux mains, le 0 les fait toutes tourner
option-chromeld-new-free_draw = Règle maison : pioche même si tu peux jouer
option-chromeld-new-rated = Avec False, la partie est amicale et non classée
command-chromeld-play = Joue une carte
option-chromeld-play-card = La carte, par exemple 7 rouge, blocage vert ou +4
option-chromeld-play-color = La couleur choisie avec un joker
option-chromeld-play-swap_with = Avec Sept-zéro : avec qui ton 7 échange ta main
command-chromeld-draw = Pioche une carte, ou tout le cumul
command-chromeld-pass = Garde la carte que tu viens de piocher
chromeld-two-colors = Tu as indiqué deux couleurs différentes. Choisis-en une seule.
chromeld-unknown-color = « { $typed } » n’est pas une couleur du jeu. Choisis rouge, vert, bleu ou jaune.
chromeld-which-card = Quelle carte veux-tu jouer : { $choices } ? Écris-la avec sa couleur.
chromeld-no-such-rank = Tu n’as aucun { $rank }, dans aucune couleur. Choisis une carte de ta main.
chromeld-unknown-player = « { $typed } » ne désigne pas une personne précise à cette table. Choisis dans la liste.
option-chromeld-new-best_of = Jouer une série d’au plus ce nombre de parties.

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

## Chromeld's refusals

chromeld-unreadable-move = « { $typed } » n’est pas un coup de Chromeld. Les coups s’écrivent ainsi : play R7, play W G, draw, pass ou resign.
chromeld-unreadable-card = « { $typed } » n’est pas une carte. Essaie R7, 7 rouge, blocage vert, joker ou +4.
chromeld-not-in-hand = Tu n’as aucun { $card }. Choisis une carte de ta main.
chromeld-no-match = Un { $card } ne va pas sur un { $top }. Joue du { $color }, le même chiffre ou symbole, ou un joker.
chromeld-no-match-wild = Un { $card } ne va pas : le { $top } demande du { $color }. Joue du { $color } ou un joker.
chromeld-needs-color = Un { $card } demande une couleur : rouge, vert, bleu ou jaune.
chromeld-no-color = Seul un joker permet de choisir la couleur. Joue ton { $card } sans en indiquer.
chromeld-needs-target = Un 7 échange les mains. Indique avec qui tu échanges la tienne.
chromeld-bad-target = Échange avec une autre personne encore en jeu.
chromeld-no-target = Cette carte n’échange pas les mains. Seul un 7 le fait, avec la règle Sept-zéro, sauf si c’est ta dernière carte.
chromeld-play-drawn-or-pass = Tu viens de piocher un { $card }. Joue cette carte, ou passe pour la garder.
chromeld-answer-stack = Un { $card } ne répond pas au cumul de { $count }. Joue un +2 qui convient ou un Joker +4, ou pioche.
chromeld-must-play = Tu as une carte jouable, donc tu ne peux pas piocher. Joue une carte.
chromeld-nothing-to-pass = Tu ne peux passer qu’après avoir pioché une carte jouable. Joue une carte, ou pioche si aucune ne convient.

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

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = rouge
typed-green = vert, verte
typed-blue = bleu, bleue
typed-yellow = jaune
typed-skip = blocage, bloque, passe, passer, saut, saute
typed-reverse = inverse, inversion, inverser, sens
typed-draw = pioche, piocher, pige
typed-wild = joker
typed-numbers = zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf

## Small words in typed times and dates. Every language's are accepted from every player.

typed-start-fillers = dans, et
typed-start-one = un, une
typed-date-fillers = de, le, er

## Party tables

party-table = Table de fête (amicale)
option-chromeld-new-party = Une table de fête : jusqu’à huit places, toujours amicale

## Too many computers

party-needed = Une table ordinaire accueille { $most } robots en plus de toi. Mets `party` sur True pour avoir jusqu’à huit places.

## Swapping hands at a party table

menu-swap-hands = Échanger ta main avec…
