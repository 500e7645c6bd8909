## tournaments: readmitting

tournament-readmitted-away = { $player } снова в таблице. До исключения игрок был на паузе или вышел, поэтому сам решит, играть ли дальше.

## tournaments: correcting a result

tournament-result-break-tip = Жеребьёвка следующего тура проходит, как только закончится последняя партия. Чтобы было больше времени, добавьте перерыв в разделе **{ button-tournament-more }**.
