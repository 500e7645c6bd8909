## tables: stand-ins

seat-handed-over = Tu as cédé ta place au robot : tu ne vois plus ses cartes.
button-hand-over = Céder ma place
button-hand-over-now = Oui, céder
ask-hand-over = Céder ta place dans { $game } au robot ? Les autres continuent, et tu n’auras ni victoire ni défaite.
ask-hand-over-series = La série s’arrêtera après cette partie.
hand-over-done = Le robot a pris ta place. Pour la reprendre, appuie sur **Prendre place** à la table : { $link }
hand-over-last = Tu es la dernière personne à cette table, donc personne n’attend. Reviens plus tard, ou abandonne.
stand-ins-casual-only = On ne cède pas sa place dans cette partie. C’est réservé aux parties amicales avec cartes en main, hors tournoi.
button-take-over = Remplacer { $player }
ask-which-seat = Reprends les cartes d’un robot, sans victoire ni défaite pour toi, ou attends la prochaine partie.
take-over-seen-a-hand = Tu as déjà vu une main dans cette partie, donc tu ne peux pas prendre une autre place. Tu peux jouer la prochaine.
take-over-seat-taken = Aucun robot n’occupe plus cette place. Appuie sur **Prendre place** pour voir ce qui est libre.
take-over-in-series = Une série garde ses joueurs jusqu’au bout. Tu peux jouer la partie d’après.
take-over-closed = Plus aucune place ne peut être reprise dans cette partie. Tu peux jouer la prochaine.
seat-taken-over = { $player } remplace le robot.
seat-left-to-computer = Le robot remplace { $player }.
ask-leave-stand-in = Abandonner { $game } ? Tu as repris cette place, donc ce ne sera pas une défaite.
result-stand-in = { $player } : cette place a changé de mains, donc ni victoire ni défaite.
history-stand-in = Remplacement : ne compte pas
review-before-you = { $move } (joué avant que tu prennes la place)

## tables: a seat in the next game

button-take-a-seat = Prendre place
button-next-seat = Jouer la prochaine
button-withdraw-request = Finalement non
button-let-in = Faire entrer
button-let-in-now = Oui, faire entrer
seat-in-line = Tu es numéro { $number } dans la file. Dès que quelqu’un appuie sur **Revanche**, tu recevras une invitation.
seat-in-line-full = Tu es numéro { $number } dans la file. La table est pleine : tu recevras une invitation quand quelqu’un refusera une revanche.
seat-after-series = Ils terminent d’abord leur série.
seat-line = En attente de la prochaine partie : { $players }
seat-line-full = La file de cette table est pleine ({ $limit } au plus). Ouvre ta propre table avec `/menu`.
seat-asked = { $player } joue en solo contre le robot, la question lui a donc été posée. Si c’est oui, tu le verras à la table.
seat-asks-to-join = 👋 **{ $player }** aimerait se joindre à la partie.
ask-let-in-now = Laisser **{ $player }** remplacer un robot dans cette partie ? D’autres pourront alors en faire autant.
ask-let-in-next = Inviter **{ $player }** à ta revanche ? Si la table est pleine, un robot lui cède sa place.
seat-let-in = C’est fait. Bonne partie !
seat-turned-away = La partie reste la tienne. Cette personne ne pourra plus redemander d’ici la fin.
seat-guest-unable = Cette personne ne peut pas prendre place ici pour l’instant. Continue !
seat-request-gone = Cette demande de place n’est plus en attente.
seat-request-withdrawn = Tu n’attends plus de place ici.
seat-already-yours = Tu as déjà une place ici. Ce bouton est pour les spectateurs.
seat-given-up = Tu as quitté cette partie, donc tu ne peux pas y prendre une autre place. La revanche t’inclura.
seat-unavailable = Cette table n’a pas de place pour toi. Ouvre la tienne avec `/menu`.
seat-in-tournament = C’est le tournoi qui attribue ces places. `/tournament show` indique si tu peux encore le rejoindre.

## tables: a draw by agreement

button-offer-draw = Proposer nulle
button-accept-draw = Accepter la nulle
button-accept-abort = Accepter et annuler
draw-offered = 🤝 **{ $player }** propose la nulle.
draw-offered-early = 🤝 **{ $player }** propose la nulle. Avant le coup { $count }, elle annule la partie.
draw-declined = { $player } a refusé la nulle.
result-draw-agreed = 🤝 **Nulle par accord mutuel.**
result-draw-aborted = **Annulée d’un commun accord.** Elle ne compte pas : une nulle ne vaut qu’après le coup { $count } de chacun.
history-ends-by-agreement = Les joueurs ont arrêté cette partie d’un commun accord. Le fichier ne contient que leurs coups et s’arrête là.
draw-too-early = En tournoi ou en série, tu peux proposer la nulle une fois que chacun a joué son coup { $count }.
draw-already-offered = Tu as déjà proposé la nulle. Joue un coup, et tu pourras la reproposer.
draw-own-offer = Ta proposition de nulle tient toujours. C’est à ton adversaire de répondre.
draw-no-offer = Aucune nulle n’est proposée pour l’instant. Tu peux en proposer une.
draw-now-counts = Un autre coup a été joué : la nulle compterait désormais. Appuie sur **Accepter la nulle** si tu la veux encore.
draw-not-here = La nulle ne peut être convenue que dans un duel entre deux personnes.

## tables: undo

button-take-back = Annuler le coup
button-take-back-now = Oui, annuler
ask-take-back = Annuler ta dernière action dans **{ $game }** ? Cette partie restera hors des classements.
ask-take-back-daily = Annuler ta dernière action dans **{ $game }** ? Cet essai restera hors du classement et ne comptera pas pour ta série.
result-undone = Une action a été annulée, donc cette partie reste hors des classements.
undo-not-here = Impossible d’annuler un coup ici. C’est réservé aux solitaires et aux duels contre le robot, hors tournoi.
undo-nothing = Tu n’as pas encore d’action à annuler.
undo-card-shown = Ce coup a révélé une carte cachée, il ne peut donc pas être annulé.
undo-stale = La partie a changé depuis ce bouton, donc rien n’a été annulé. Utilise le dernier **Annuler le coup**.

## help: seats, draws and undo

topic-seats = Remplaçants, nulles et coups annulés
help-seats =
    ### Remplaçants, nulles et coups annulés
    - **Céder ma place** confie ta main au robot dans une partie amicale de Chromeld. Un retardataire appuie sur **Prendre place** pour remplacer un robot. Aucun des deux n’a de victoire ni de défaite, et qui a vu une main ne prend aucune autre place dans cette partie.
    - **Prendre place** t’inscrit aussi pour la prochaine partie, hors tournoi. La revanche t’invite à une place libre ou à celle d’un robot. À une table pleine, tu remplaces qui refuse. Une personne seule contre le robot est d’abord consultée.
    - **Proposer nulle** existe dans les duels de ChromaWerks entre personnes. La nulle compte quand chacun a joué cinq coups. Avant, elle annule la partie, et un tournoi ou une série l’interdit. Un coup adverse vaut refus ; après un coup à toi, tu peux la reproposer.
    - **Annuler le coup** reprend ta dernière action en solitaire ou dans ChromaWerks contre le robot, avec sa réponse. Comme un indice, cela laisse le score hors des classements. Les poses du draft et les échanges avec la pioche restent, car ils ont révélé une carte cachée.
