command-leaderboard = Affiche les classements de ce serveur
option-leaderboard-game = Le classement à afficher
option-leaderboard-period = Depuis le début ou ce mois-ci
command-stats = Affiche le profil de quelqu’un
option-stats-player = Le profil à afficher ; le tien par défaut
option-stats-share = Publie-le pour tout le salon
command-history = Revois et exporte des parties terminées
option-history-player = De qui afficher les parties ; les tiennes par défaut
result-aborted = **Partie interrompue.** Aucun coup n’est venu de { $players }, donc personne ne gagne.
result-left-out = { $player } n’a joué aucun coup, et ne figure pas dans le résultat.
result-no-show-loss = { $player } a quitté au moins trois parties sans jouer en 24 heures. Ça compte comme une défaite, sans faire monter la cote des autres.
result-forfeit-loss = { $player } a abandonné tôt. Entre les mêmes personnes, seules deux victoires de ce genre en 24 heures rapportent quelque chose.
result-casual = C’était une partie amicale, donc aucune cote ne change.
result-too-short = La limite d’actions était trop basse pour une partie classée, donc aucune cote ne change.
history-aborted = Interrompue
history-left-out = Non classée, aucun coup joué
history-unearned = Non comptée, abandon rapide répété
history-voided = Annulée par la modération
history-casual = amicale
stats-casual = Parties amicales : { $tally }
history-uncounted = Aussi dans la liste, sans compter : { $count }.
ask-leave-unmoved-casual = Abandonner { $game } ? Tu n’as joué aucun coup, donc ce n’est ni une victoire ni une défaite dans tes statistiques.
profile-private = Cette personne garde ses résultats privés.
board-share-needs-bot = Un classement ne se partage que sur un serveur qui a ajouté le bot.
history-own-only = Hors des serveurs du bot, `/history` ne montre que tes propres parties.
for-its-players = Seuls ses joueurs peuvent ouvrir une partie jouée hors des serveurs du bot.

## /leaderboard

option-leaderboard-when = Un mois passé, ou la date d’un défi du jour
option-leaderboard-share = Publie-le pour tout le salon
period-today = Aujourd’hui
period-yesterday = Hier
period-last-month = Mois dernier
board-when-unreadable = Le bot ne reconnaît ni mois ni jour dans « { $typed } ». Choisis une suggestion, ou écris par exemple `{ $month }` ou `{ $day }`.
board-when-future = « { $typed } » n’a pas encore commencé et n’a donc pas de classement. L’heure UTC fait foi : nous y sommes le { $day }.
board-when-needs-day = Le défi du jour a un classement par jour, pas par mois. Indique un jour, comme `{ $day }`.
board-empty-past = Personne ne figure dans ce classement.
board-own-absent-past = Tu ne figures pas dans ce classement.
board-own-moderated = La modération a retiré ton nom des classements de ce serveur.
board-in-dm = Tes propres résultats. Pour ton rang parmi les autres, utilise `/leaderboard` sur un serveur.
board-where-dm = Messages privés
board-where-unknown = Autre serveur
# French (tu): a model-made translation of en/standings.ftl.
board-chromeld = Chromeld
board-chromawerks = ChromaWerks
board-solo1 = ChromaWerks Solo 1 (Pioche)
board-solo2 = ChromaWerks Solo 2 (Grand)
period-all = Depuis le début
period-month = Ce mois-ci
board-title = ### 🏆 { $board } · { $period }
board-empty = Ce classement est encore vide. Termine une partie sans indice pour l’inaugurer.
board-empty-rated = Ce classement est encore vide. Affronte quelqu’un pour l’inaugurer ! Les parties avec un robot ne comptent pas.
board-own = Ton rang : **{ $place }** sur { $total } · { $standing }
board-own-absent = Tu ne figures pas encore dans ce classement.
board-own-hidden = Tu as choisi de ne pas figurer dans les classements ; `/preferences` permet de changer cela.
board-provisional = Les nouvelles cotes restent en bas jusqu’à { $count } parties classées contre au moins trois personnes.
rating-new = { $rating } (nouvelle)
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
menu-board = Autre classement
page = Page { $number } sur { $pages }

## A shared board

board-share-in-dm = Un classement ne se partage que sur un serveur. Utilise `/leaderboard` là-bas.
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

## /stats: the record against a computer level

stats-level = { $level } : { $tally }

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

## The casual week after erasing

table-after-erasure = Cette partie est amicale, aucune cote ne change : quelqu’un à la table avait effacé ses données moins d’une semaine avant.

## /stats

stats-sharing = Publication du profil dans ce salon.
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
viewer-deal = Le début de la partie.
button-step-back = Précédent
button-step-forward = Suivant
button-step-first = Début
button-step-last = Fin
button-step-leap-back = Reculer de { $count }
button-step-leap = Avancer de { $count }
button-export = Exporter
button-animate = Animer

## Badges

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

## News on a result

feat-badge = { $player } gagne un badge : **{ $badge }**
feat-place = { $player } passe **n° { $place }** du classement.
feat-streak = { $player } enchaîne **{ $wins } victoires**.
feat-rated-streak = { $player } enchaîne **{ $wins } victoires classées**.
feat-rivals = Face-à-face : { $player } **{ $wins }–{ $losses }** { $other }

## The profile card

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

## /stats

stats-in-servers = **Chaque serveur a ses propres résultats.** Pour voir les tiens, utilise `/stats` sur :
stats-server = **{ $server }** · parties : { $count }
button-past-games = Parties passées

## Boards and standings as CSV files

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
