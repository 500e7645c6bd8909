## rankings: badges

button-badges = Badges
badges-count = Badges : { $earned } sur { $all }
badges-left = Encore à gagner
badges-progress = { $done } sur { $needed }
badges-rules = Une victoire compte si la partie est allée à son terme, sans indice, annulation ni changement de place. Les victoires classées comptent sur leur serveur.
badge-first-win = Première victoire
badge-first-win-for = Gagne une partie classée.
badge-beat-normal = Bricoleur
badge-beat-normal-for = Bats le robot au niveau { $level } ou plus.
badge-full-table = Table pleine
badge-full-table-for = Gagne une partie classée à quatre.
badge-all-rounder = Polyvalent
badge-all-rounder-for = Gagne une partie classée dans chaque jeu.
badge-daily-week = Semaine parfaite
badge-daily-week-for = Résous le défi du jour 7 jours de suite.
badge-win-run = En feu
badge-win-run-for = Gagne 5 parties classées de suite.
badge-beat-hard = Ingénieur
badge-beat-hard-for = Bats le robot au niveau { $level } ou plus dans chaque jeu.
badge-flawless = Sans faute
badge-flawless-for = Obtiens le score maximal dans chaque jeu solo.
badge-champion = Champion
badge-champion-for = Gagne un tournoi, avec au moins 2 victoires classées.
badge-many-wins = Cinquante victoires
badge-many-wins-for = Gagne 50 parties classées.
badge-daily-month = Mois parfait
badge-daily-month-for = Résous le défi du jour 30 jours de suite.
badge-beat-expert = Terreur des robots
badge-beat-expert-for = Bats le robot au niveau { $level } dans chaque jeu.

## rankings: news on a result

feat-badge = { $player } gagne un badge : **{ $badge }**
feat-place = { $player } passe **n° { $place }** du classement.
feat-streak = { $player } enchaîne **{ $wins } victoires**.
feat-rated-streak = { $player } enchaîne **{ $wins } victoires classées**.
feat-rivals = Face-à-face : { $player } **{ $wins }–{ $losses }** { $other }

## rankings: the profile card

button-share-profile = Partager
profile-rating = Cote { $game }
profile-wins = Victoires { $game }
profile-games = Parties : { $count }
profile-level = Niveau { $game }
profile-level-detail = contre le robot
profile-level-line = Niveau contre le robot : **{ $level }**
profile-puzzles = Cote des problèmes
profile-solved = Résolus : { $count }
profile-titles = Titres en tournoi
profile-podiums = Podiums : { $count }
profile-streak = Série de victoires
profile-daily = Série du défi du jour
profile-best = Record : { $count }
profile-player = Profil

## help: badges

topic-badges = Badges et ton profil
help-badges =
    ### Badges et ton profil
    - Il y a douze badges : contre des personnes, contre le robot et en solo. Ouvre `/stats` et touche **Badges** pour voir ce que chacun demande et où tu en es.
    - Une victoire compte si la partie est allée à son terme, sans abandon, indice, annulation ni changement de place. Les grandes tables et les duels de moins de 10 actions ne comptent pas.
    - Les parties passées comptent aussi, et une partie invalidée reprend son badge. Les victoires classées comptent sur leur serveur. Les autres badges te suivent partout.
    - Le résultat d’une partie donne la meilleure nouvelle : un badge, une montée dans les dix premiers, une série de victoires ou le face-à-face de deux rivaux.
    - **Partager** dans `/stats` publie ton profil sous forme de carte.
    - Si tu quittes les classements dans `/preferences`, les autres ne voient aucune nouvelle sur toi.
