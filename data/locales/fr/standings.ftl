# French (tu): a model-made translation of en/standings.ftl.

## /leaderboard

board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1
board-solo2 = ChromaWerks Solo 2
board-daily = Défi du jour ChromaWerks
period-all = Depuis le début
period-month = Ce mois-ci
board-title = ### 🏆 { $board } · { $period }
board-empty = Ce classement est encore vide. Termine une partie sans indice pour l’inaugurer.
board-empty-rated = Ce classement est encore vide. Les parties entre personnes comptent, pas celles avec un robot.
board-own = Ton rang : **{ $place }** sur { $total } · { $standing }
board-own-absent = Tu ne figures pas encore dans ce classement.
board-own-hidden = Tu as choisi de ne pas figurer dans les classements ; /preferences permet de changer cela.
board-provisional = Le signe ? indique une cote provisoire : moins de { $count } parties classées, ou moins de trois adversaires différents. Ces cotes figurent sous les cotes établies.
standing-rated =
    { $won ->
        [one] { $rating } · { $won } victoire sur { $played }
       *[other] { $rating } · { $won } victoires sur { $played }
    }
standing-month =
    { $won ->
        [one] { $won } victoire sur { $played }
       *[other] { $won } victoires sur { $played }
    }
standing-solo1 =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    } en { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }
standing-solo2 =
    { $score ->
        [one] { $score } bloc
       *[other] { $score } blocs
    } sur 9 en { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }
standing-daily =
    { $actions ->
        [one] { $actions } action · série de { $streak }
       *[other] { $actions } actions · série de { $streak }
    }
menu-board = Autre classement
page = Page { $number } sur { $pages }
button-previous = Précédent
button-next = Suivant

## /stats

stats-title = ### { $player }
stats-none = Aucune partie terminée ici pour l’instant.
stats-game =
    { $count ->
        [one] **{ $game }** · { $count } partie
       *[other] **{ $game }** · { $count } parties
    }
stats-tally =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $drawn ->
        [one] { $drawn } égalité
       *[other] { $drawn } égalités
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }
stats-both-lost = { $tally } ; gagnées par quelqu’un d’autre : { $count }
stats-rated = Cote : **{ $rating }** · { $tally }
stats-unrated = Avec des robots : { $tally }
stats-streak = Série de victoires : { $now } (record : { $best })
stats-best = Record : { $standing }
stats-daily = **Défi du jour** · série en jours : { $now } (record : { $best })
stats-against = **{ $game }**, { $player } contre { $other } : { $tally }
stats-chart = { $player } : évolution des cotes

## /history

history-title =
    { $count ->
        [one] { $mention } a terminé { $count } partie ici.
       *[other] { $mention } a terminé { $count } parties ici.
    }
history-none = Aucune partie terminée ici pour l’instant.
history-won = Victoire
history-drawn = Égalité
history-lost = Défaite
history-gave-up = Arrêt
history-solved =
    { $actions ->
        [one] Résolu en { $actions } action
       *[other] Résolu en { $actions } actions
    }
history-against = contre { $players }
history-exported = Voici le fichier de la partie. Il s’ouvre avec `chromatable replay`.
history-animation = { $game }, du premier au dernier coup.
menu-history = Ouvrir une partie
viewer-title = **{ $game }** · coup { $number } sur { $last }
viewer-deal = La partie juste après la distribution.
button-step-back = Précédent
button-step-forward = Suivant
button-step-first = Début
button-step-last = Fin
button-step-leap-back = Reculer de { $count }
button-step-leap = Avancer de { $count }
button-export = Exporter
button-animate = Animer
