## Who got a table

tournament-verdict-given = The table goes to **{ $players }**.
tournament-verdict-level = Level in the lead, with 1 point each: **{ $players }**.
tournament-verdict-higher-seed = The leaders are level, so the table goes to the higher seed, **{ $players }**.
tournament-verdict-second-draw = That is the second draw, so the table goes to the higher seed, **{ $players }**.
tournament-verdict-replay = A replay follows, and the other player begins. You will be called to it.
tournament-verdict-afresh = This table is dealt afresh. You will be called to it.
tournament-verdict-nobody = This table goes to nobody.
tournament-verdict-no-show = Out of time without a move of their own: { $players }.
tournament-verdict-out = Knocked out: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = You did not go on from your table, so you are out. Thanks for playing!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Press **Come back** to play on.
tournament-news-come-back-there = Once that is sorted out, you can come back from the tournament’s message.
tournament-news-podium = A moderator voided or restored a game, and that changed your place on the podium.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = You are no longer in this tournament. Its organiser or a moderator can tell you why.
tournament-you-barred = A moderator barred you from playing in this server, so you were withdrawn.
tournament-you-unable = You were withdrawn, because you had left the server, were timed out or could not see the channel.

## After a void

tournament-unwon = 🏁 { $name } is over, and nobody holds first place.
tournament-voided = Games voided by a moderator, which count for nothing here: { $count }
sheet-voided = voided
