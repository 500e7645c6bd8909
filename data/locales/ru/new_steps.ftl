## menu: next steps

button-new-game = Новая партия

## rankings: /stats

stats-in-servers = **У каждого сервера свои результаты.** Чтобы увидеть ваши, введите `/stats` здесь:
stats-server = **{ $server }** · партий: { $count }
button-past-games = Прошлые партии

## matchmaking: a search in its channel, and other paces

search-open-seat = 🔎 **{ $player }** ищет соперника в **{ $game }**. Нажмите **Сесть за стол**, чтобы сыграть.
search-other-paces = Или сыграйте прямо сейчас, в другом темпе:
search-other-pace-lobby = 👥 Лобби в { $link } · { $pace }
button-search-pace = Играть · { $pace }
