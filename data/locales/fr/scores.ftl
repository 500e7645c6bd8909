## A month's points

standing-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } · adversaires battus : { $beaten } · victoires : { $won }
column-points = Points
column-beaten = Battus
board-points = Une victoire vaut un point, mais seules les { $most } premières du mois contre le même adversaire comptent. Les adversaires battus, puis toutes les victoires, départagent.
result-scoreless = { $player } ne marque pas de point au classement du mois : seules les { $most } premières victoires contre le même adversaire comptent.

## After a void

news-month-corrected = ### 🏆 Vainqueurs du mois, rectificatif · { $month }
news-no-winner = Personne n’a de victoire qui compte.
news-why-corrected = La modération a annulé ou rétabli une partie.
result-voided = **Annulée par la modération.** Cette partie ne compte nulle part.
share-voided = La modération a annulé ce résultat, il n’y a donc rien à partager.

## The casual week after erasing

table-after-erasure = Cette partie est amicale, aucune cote ne change : quelqu’un à la table avait effacé ses données moins d’une semaine avant.
privacy-casual-week = Si tu effaces tes données dans la semaine qui suit une partie classée, ou quittée sans jouer, tes parties sont amicales pendant sept jours. Une empreinte à clé de ton identifiant reste ce temps-là, pour cela seul.
privacy-casual-warning = **Tes parties seront amicales pendant sept jours,** car depuis une semaine tu as pris part à une partie classée, ou quitté une partie sans jouer. Une empreinte à clé de ton identifiant reste ce temps-là, pour cela seul.
privacy-casual-until = Tes parties sont amicales jusqu’au { $time }. L’empreinte à clé de ton identifiant gardée pour cela sera alors supprimée.

## /stats

stats-sharing = Publication du profil dans ce salon.
