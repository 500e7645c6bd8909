## Who got a table

tournament-verdict-given = La table revient à **{ $players }**.
tournament-verdict-level = À égalité en tête, avec 1 point par personne : **{ $players }**.
tournament-verdict-higher-seed = Il y a égalité en tête : la table revient à la meilleure tête de série, **{ $players }**.
tournament-verdict-second-draw = C’est la deuxième nulle : la table revient à la meilleure tête de série, **{ $players }**.
tournament-verdict-replay = La partie est rejouée, et l’autre commence. Tu recevras un appel.
tournament-verdict-afresh = Cette table est redistribuée. Tu recevras un appel.
tournament-verdict-nobody = Cette table ne revient à personne.
tournament-verdict-no-show = Temps écoulé sans aucun coup joué : { $players }.
tournament-verdict-out = Fin du tournoi pour : { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = Tu n’as pas remporté ta table, donc le tournoi est fini pour toi. Merci d’avoir joué !
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Appuie sur **Revenir** pour continuer.
tournament-news-come-back-there = Une fois cela réglé, tu peux revenir depuis le message du tournoi.
tournament-news-podium = La modération a annulé ou rétabli une partie, ce qui a changé ta place sur le podium.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = Tu n’es plus dans ce tournoi. L’organisation ou la modération peut te dire pourquoi.
tournament-you-barred = La modération t’a interdit de jouer sur ce serveur, donc tu n’es plus dans le tournoi.
tournament-you-unable = Tu n’es plus dans le tournoi : tu avais quitté le serveur, étais sous exclusion temporaire ou ne voyais pas le salon.

## After a void

tournament-unwon = 🏁 { $name } : c’est fini, et personne n’a la première place.
tournament-voided = Parties annulées par la modération, qui ne comptent pas ici : { $count }
sheet-voided = annulée
