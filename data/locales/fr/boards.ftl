## /leaderboard

option-leaderboard-when = Un mois passé, ou la date d’un défi du jour
option-leaderboard-share = Publie-le pour tout le salon
period-today = Aujourd’hui
period-yesterday = Hier
period-last-month = Mois dernier
board-when-unreadable = Je ne reconnais ni mois ni jour dans « { $typed } ». Choisis une suggestion, ou écris par exemple `{ $month }` ou `{ $day }`.
board-when-future = « { $typed } » n’a pas encore commencé et n’a donc pas de classement. L’heure UTC fait foi : nous y sommes le { $day }.
board-when-needs-day = Le défi du jour a un classement par jour, pas par mois. Indique un jour, comme `{ $day }`.
board-empty-past = Personne ne figure dans ce classement.
board-own-absent-past = Tu ne figures pas dans ce classement.
board-own-moderated = La modération a retiré ton nom des classements de ce serveur.
board-in-dm = Tes propres résultats. Pour ton rang parmi les autres, utilise /leaderboard sur un serveur.
board-where-dm = Messages privés
board-where-unknown = Autre serveur

## A shared board

board-share-in-dm = Un classement ne se partage que sur un serveur. Utilise /leaderboard là-bas.
board-share-empty = Personne ne figure dans ce classement, donc rien n’a été publié.
board-sharing = Publication du classement dans ce salon.
board-more = Et { $count } de plus.
button-my-place = Mon rang
column-rating = Cote
column-won = Victoires
column-played = Parties
column-score = Score
column-actions = Actions
column-streak = Série

## After erasing, and in /privacy

daily-tried-before-erasing = Tu as tenté le défi d’aujourd’hui avant d’effacer tes données, et chacun n’a qu’un essai. Le prochain arrive à minuit UTC.
privacy-daily-try = Le défi du jour n’offre qu’un essai. Si tu effaces tes données après avoir tenté celui d’aujourd’hui, une empreinte à clé de ton identifiant reste jusqu’à minuit UTC, uniquement pour refuser un second essai.
privacy-membership = Pour les classements, il note aussi si tu es toujours sur un serveur où tu as joué, et si sa modération a masqué ton nom.
