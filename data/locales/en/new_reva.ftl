## tournaments: readmitting

tournament-readmitted-away = { $player } is back in the standings. They had paused or withdrawn, so playing on is up to them.

## tournaments: correcting a result

tournament-result-break-tip = The next round is paired as soon as the last table ends. For more time, set a break in **{ button-tournament-more }**.
