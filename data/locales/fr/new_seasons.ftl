## rankings: Boards and standings as CSV files

button-export-csv = Exporter
export-ready = Voici le classement, prêt pour un tableur.
export-cut-short = Tout le monde ne tient pas dans un fichier : il s’arrête à la ligne { $count }.
export-apostrophe = Un nom qui ressemble à un nombre ou à une formule est précédé d’un ' pour rester du texte.
export-yes = oui
column-place = Place
column-name = Nom
column-team = Équipe
column-provisional = Provisoire
column-tried = Tentés

## tournaments: Seasons

button-season = Saison
season-name = Saison { $number }
season-progress = soirée { $nights } sur { $length }
season-final = classement final
season-nights =
    { $count ->
        [one] { $count } soirée
       *[other] { $count } soirées
    }
column-nights = Soirées
season-empty = Personne n’a encore de points cette saison.
season-scoring = Chaque soirée donne 10, 7, 5 et 3 points aux quatre premiers, et 1 pour avoir joué.
season-stopped = Cette soirée jeux est arrêtée, la saison reste donc inachevée.
season-over = 🎉 La saison { $number } est terminée !
season-won =
    { $count ->
        [one] 🏆 { $players } remporte la saison avec { $points }.
       *[other] 🏆 { $players } se partagent le titre avec { $points }.
    }
season-unwon = Plus aucun résultat ne compte : personne ne remporte cette saison.
season-length-label = Soirées par saison
season-length-hint = Après ce nombre de soirées, le titre de la saison est décerné.
season-length-unreadable = Une saison dure de 1 à { $limit } soirées. Saisis un nombre entier.
season-length-passed = Cette saison a déjà atteint cette durée. Saisis { $least } pour la finir à la prochaine soirée, ou plus.

## people: Seasons

privacy-seasons = Ton nom et tes points dans les saisons d’une soirée jeux. Après l’effacement, les points restent, sans nom.

## help: Seasons

topic-seasons = Saisons et exports
help-seasons =
    ### Saisons
    Un tournoi qui se répète tient un classement de saison. Appuie sur **Saison** pour le voir, ainsi que les saisons passées.
    - Chaque soirée donne 10, 7, 5 et 3 points aux quatre premières places, et 1 aux autres qui ont fini une partie. Les ordinateurs gardent leur place, mais ne marquent pas.
    - Après douze soirées, le titre va à qui est en tête, et la saison suivante commence. Les ex æquo partagent leur place. L’organisation peut changer la durée dans **Autres réglages**.
    - Une soirée sautée ou vide ne compte pas. Si la soirée jeux est arrêtée, sa saison reste inachevée.
    ### Exporter
    Appuie sur **Exporter** sous un classement, une saison ou `/leaderboard` pour recevoir un fichier CSV qui s’ouvre dans un tableur.
