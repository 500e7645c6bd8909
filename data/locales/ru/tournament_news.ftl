## Who got a table

tournament-verdict-given = Стол получает **{ $players }**.
tournament-verdict-level = Лидеры идут вровень и получают по 1 очку: **{ $players }**.
tournament-verdict-higher-seed = Лидеры идут вровень, поэтому стол получает тот, кто выше посеян: **{ $players }**.
tournament-verdict-second-draw = Это вторая ничья, поэтому стол получает тот, кто выше посеян: **{ $players }**.
tournament-verdict-replay = Будет переигровка, и начнёт другой игрок. Вас позовут.
tournament-verdict-afresh = За этим столом будет новая раздача. Вас позовут.
tournament-verdict-nobody = Этот стол не достаётся никому.
tournament-verdict-no-show = Время вышло без единого своего хода: { $players }.
tournament-verdict-out = Вне турнира: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = Вы не прошли дальше за своим столом и выбываете. Спасибо за игру!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Нажмите **Вернуться**, чтобы играть дальше.
tournament-news-come-back-there = Когда это решится, можно вернуться через сообщение турнира.
tournament-news-podium = Модератор аннулировал или восстановил партию, и ваше место на пьедестале изменилось.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = Вы больше не участвуете в этом турнире. Причину знает организатор или модератор.
tournament-you-barred = Модератор запретил вам играть на этом сервере, поэтому вас сняли с турнира.
tournament-you-unable = Вас сняли с турнира: вы покинули сервер, были в тайм-ауте или не видели канал.

## After a void

tournament-unwon = 🏁 Турнир { $name } завершён, первое место не занял никто.
tournament-voided = Партии, аннулированные модератором, здесь не считаются: { $count }
sheet-voided = аннулирована
