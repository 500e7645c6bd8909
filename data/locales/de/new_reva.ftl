## tournaments: readmitting

tournament-readmitted-away = { $player } steht wieder in der Tabelle, hatte aber pausiert oder aufgehört und entscheidet selbst, ob es weitergeht.

## tournaments: correcting a result

tournament-result-break-tip = Die nächste Runde wird ausgelost, sobald der letzte Tisch fertig ist. Für mehr Zeit stell unter **{ button-tournament-more }** eine Pause ein.
