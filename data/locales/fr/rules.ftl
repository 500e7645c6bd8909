# French (tu): a model-made translation of en/rules.ftl.

## Names

seat-number = place { $number }
color-red = Rouge
color-green = Vert
color-blue = Bleu
color-yellow = Jaune
rank-skip = Blocage
rank-reverse = Inverse
rank-draw-2 = +2
rank-wild = Joker
rank-wild-draw-4 = Joker +4
# Every rank is masculine, so the colour and the article agree with any card.
# The variants are the color-* names above, which go into lower case here.
card =
    { $color ->
        [Rouge] { $rank } rouge
        [Vert] { $rank } vert
        [Bleu] { $rank } bleu
       *[Jaune] { $rank } jaune
    }
rule-stacking = Cumul
rule-jump_in = Interception
rule-draw_until_playable = Pioche continue
rule-seven_zero = Sept-zéro
rule-free_draw = Pioche libre
mode-duel = Duel
mode-draft = Draft
mode-solo1 = Solo 1
mode-solo2 = Solo 2

## Refusals in either game

game-over = Cette partie est terminée.
no-such-seat = Il n’y a pas de place { $number } à cette table.
already-resigned = Tu as déjà quitté cette partie.
not-your-turn = Ce n’est pas ton tour : c’est à { $player } de jouer.
move-too-long = Ce coup est trop long. La limite est de { $limit } caractères.
option-unknown = Option inconnue : « { $typed } ». Choix possibles : { $choices }.
option-bad-value = L’option { $option } ne peut pas valoir { $typed }. Choix possibles : { $choices }.
option-other-mode = L’option { $option } ne s’applique pas au mode { $mode }. Elle vaut pour : { $choices }.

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
chromawerks-no-swap-in-solo2 = L’échange est réservé aux duels et au Solo 1. En Solo 2, retourne, fais pivoter ou glisse une carte.
chromawerks-swap-one-cell = L’échange entre deux cases est réservé aux duels. En solo, indique seulement ta case.
chromawerks-swap-two-cells = L’échange avec la pioche est réservé au Solo 1. En duel, indique ta case et la case adverse.
