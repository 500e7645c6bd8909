## tables: Pause

button-pause = Pause
button-pause-agree = Oui, pause
button-resume = Reprendre
status-intermission = ⏸️ **{ $player }** a mis la partie en pause. Elle reprend { $time }, et ce sera à { $mover } de jouer.
pause-asked = ⏸️ **{ $player }** demande cinq minutes de pause. Appuie sur **Oui, pause**, ou joue pour refuser.
pause-you-asked = ⏸️ Tu as demandé une pause. L’horloge tourne jusqu’à l’accord de ton adversaire.
pause-under-way = { $player } a mis la partie en pause pour cinq minutes au plus. Tu pourras jouer à la reprise.
pause-used = Tu as déjà pris ta pause dans cette partie. Il y en a une par personne.
pause-already-asked = Tu l’as déjà demandée. La pause commence dès que ton adversaire accepte.
pause-not-asked = Plus personne ne demande de pause, tu peux donc jouer.
pause-over = La partie n’est pas en pause, tu peux donc jouer.
pause-not-yours = C’est à { $player }, qui a lancé la pause, de l’écourter.
pause-in-tournament = Les parties de tournoi ne se mettent pas en pause, car les autres tables devraient attendre.
pause-alone = Inutile : personne ne t’attend, prends ton temps.
pause-slow-pace = La pause sert aux rythmes rapide et normal. Ici, chaque tour dure une heure ou plus.
games-intermission = en pause, reprise { $time }

## tables: a player who is away

button-im-back = Me revoilà
status-turn-short = **{ $player }** n’est pas là, son tour sera donc joué d’office { $time }.
status-your-turn-short = **À toi de jouer !** Appuie sur **Me revoilà**, sinon ton tour sera joué pour toi { $time }.
missed-turn-here = { $mention }, tu as manqué un tour à { $game }, il a donc été joué pour toi.
warning-away = ⚠️ Appuie sur **Me revoilà** pour garder tes tours entiers. Si tu ne reviens pas, tu abandonnes, au plus tôt { $time }.
warning-back = ⚠️ Te revoilà ! Joue ton prochain coup à temps pour garder ta place.

## tables: a game that waits for its one player

button-resume-waiting = Reprendre cette partie
button-end-waiting = Abandonner cette partie
status-turn-untimed = À **{ $player }** de jouer, sans horloge.
status-your-turn-untimed = **À toi de jouer !** Pas d’horloge : la partie t’attend une semaine.
games-untimed = **t’attend**, fermeture { $time }
closed-left-waiting = Cette partie a attendu un coup pendant une semaine, elle est donc fermée sans victoire ni défaite.
closed-made-room = Le serveur a atteint sa limite de tables ouvertes. Cette partie, qui attendait depuis le plus longtemps, est fermée sans victoire ni défaite.
waiting-game-here = Ta partie de { $game } attend toujours dans ce salon, où tu n’as qu’une place. Reprends-la, ou abandonne-la et réessaie.
waiting-games-at-limit = Tu as { $limit } tables ouvertes, c’est la limite. Une partie de { $game } attend depuis le plus longtemps : reprends-la, ou abandonne-la et réessaie.

## help: pauses and missed turns

topic-breaks = Pauses et tours manqués
help-breaks =
    ### Pauses et tours manqués
    - **En solo, pas d’horloge.** Contre l’ordinateur ou en solitaire, la partie attend une semaine après ton dernier coup, et `/games` la ramène. Le défi du jour attend un jour.
    - **Pause** arrête cinq minutes une partie rapide ou normale, une fois par personne. Qui l’a lancée peut appuyer plus tôt sur **Reprendre**. Dans un duel classé, il faut l’accord de ton adversaire. Pas de pause dans une partie de tournoi.
    - **Si tu manques un tour,** il est joué pour toi, et tes tours restent courts pour que personne n’attende. Appuie sur **Me revoilà**, ou sur n’importe quoi dans cette partie, pour retrouver tout ton temps.
    - Tu gardes ta place au moins le temps de deux autres tours entiers. Ensuite, ton absence vaut un abandon.
    - Si tu ne peux que piocher, le bot pioche pour toi, sauf avec la règle de pioche libre. Désactive-le dans `/preferences`.
    - Dans une arène, chaque résultat propose **Pause**. Appuie dans les 8 secondes pour sauter la partie suivante.
