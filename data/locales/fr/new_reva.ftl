## tournaments: readmitting

tournament-readmitted-away = { $player } est de retour au classement. Après sa pause ou son retrait, reprendre reste son choix.

## tournaments: correcting a result

tournament-result-break-tip = La ronde suivante est appariée dès la fin de la dernière table. Pour avoir plus de temps, ajoute une pause dans **{ button-tournament-more }**.
