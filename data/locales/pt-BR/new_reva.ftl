## tournaments: readmitting

tournament-readmitted-away = { $player } voltou à classificação. Como tinha pausado ou saído, decide se continua jogando.

## tournaments: correcting a result

tournament-result-break-tip = A próxima rodada é emparelhada assim que a última mesa termina. Para ter mais tempo, defina um intervalo em **{ button-tournament-more }**.
