## Messages that call a player to a table

## Challenges, second games and watching

menu-challenge = Défier
challenge-which = À quel jeu veux-tu défier **{ $player }** ?
option-chromeld-new-opponent = La personne à défier ; sa place lui est réservée
option-chromeld-new-opponent_2 = Une deuxième personne à défier
option-chromeld-new-opponent_3 = Une troisième personne à défier
challenge-twice = Tu as nommé deux fois la même personne. Nomme chaque adversaire une seule fois.
challenge-too-many = Une table a { $limit } places, la tienne comprise. Choisis moins d’adversaires ou de robots.
challenge-seats-kept = Des places sont réservées aux invités. Seul l’hôte peut lancer la partie sans eux.
challenge-not-accepted = Toutes les places sont prises ou réservées. La partie ne peut commencer que si les invités acceptent.
no-thread-here = Tu es déjà à une table ici, et aucun fil ne peut s’ouvrir ici pour une autre. Change de salon ou quitte cette table avec /resign.
no-thread-lacking = Tu es déjà à une table ici. Une autre s’ouvrirait dans un fil, mais il manque ces permissions au bot : { $permissions }. Change de salon.
no-thread-came = Tu es déjà à une table ici, et Discord n’a pas ouvert de fil pour une autre. Réessaie ou change de salon.
lobby-moved = **{ $player }** a pris place et a déjà une partie ici, donc cette table passe dans { $link }.
watch-title = ### Tables à regarder
watch-lobby = pas encore lancée
watch-more = Et { $count } de plus.
button-watch = Voir la table { $number }
