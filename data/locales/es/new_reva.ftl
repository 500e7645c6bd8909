## tournaments: readmitting

tournament-readmitted-away = { $player } vuelve a la clasificación. Estaba en pausa o se había retirado, así que decidirá si sigue jugando.

## tournaments: correcting a result

tournament-result-break-tip = La siguiente ronda se empareja en cuanto termina la última mesa. Para tener más tiempo, pon un descanso en **{ button-tournament-more }**.
