pairing-impossible-rounds = Avec ce nombre de participants ({ $entrants }), il faut de 1 à { $most } rondes, pas { $rounds }.
ask-leave-series = Quitter la série ? Elle s’arrête pour tout le monde, sans vainqueur. Pour rester, rejette simplement ce message.
button-leave-series-now = Oui, quitter
series-you-left = Tu as quitté la série.
series-left = Départ de **{ $players }** : la série s’arrête ici, sans vainqueur.

## Opening a tournament

tournament-needs-server = Un tournoi a besoin d’un serveur où se trouve le bot.
tournament-no-solitaire = Un tournoi se joue à deux ou plus, pas en solitaire.
tournament-name-too-long = Ce nom est trop long. La limite est de { $limit } caractères.
tournament-rounds-swiss-only = Seul le système suisse accepte `rounds`. Une arène dure ses `minutes`, et une élimination directe jusqu’à ce qu’il reste une personne.
tournament-bad-rounds = `rounds` doit aller de 1 à { $most }.
tournament-bad-minutes = À ce rythme, `minutes` doit aller de 1 à { $most }.
tournament-bad-start = Choisis un début dans le futur, dans { $days } jours au plus.
tournament-too-many-here = Ce serveur a atteint la limite de { $limit } tournois ouverts. Il faut d’abord en finir ou en annuler un.

## Taking part

tournament-unknown = Ce tournoi n’existe pas ici. `/tournament show` affiche ceux de ce serveur.
tournament-over = Ce tournoi est terminé.
tournament-already-started = Ce tournoi a déjà commencé.
tournament-not-started = Ce tournoi n’a pas commencé : il n’y a rien à mettre en pause.
tournament-unavailable = Tu ne peux pas rejoindre ce tournoi pour le moment.
tournament-already-in = Tu participes déjà à ce tournoi.
tournament-not-in = Tu ne participes pas à ce tournoi.
tournament-no-return = On ne peut pas revenir dans une élimination directe après l’avoir quittée.
tournament-no-pause = Il n’y a pas de pause en élimination directe. Tu peux seulement te retirer.
tournament-no-round-left = La dernière ronde a commencé, il ne reste donc plus de partie à rejoindre.
tournament-swiss-closed = Les inscriptions sont closes, car la moitié des rondes est passée.
tournament-knockout-closed = Les inscriptions sont closes : on ne rejoint pas une élimination directe après son début.
tournament-full = Ce tournoi est complet. La limite est de { $limit } participants.

## Organising

tournament-organiser-only = Il faut organiser ce tournoi, ou avoir Gérer les événements ou Gérer le serveur.
tournament-own-game = Ta propre partie ne serait plus classée. Termine-la ou abandonne d’abord, ou demande à quelqu’un qui a Gérer les événements.
tournament-too-few = Trop peu de participants : un tournoi en demande au moins { $count }. Attends du monde ou ajoute des robots.
tournament-too-many-computers = Un tournoi accepte de 1 à { $limit } robots en tout.
tournament-no-such-entrant = Cette personne n’est plus dans ce tournoi.
tournament-table-over = Cette table n’est plus en cours.
tournament-not-at-table = Seule une personne qui joue à cette table peut la gagner.
tournament-replayed-enough = Cette table a déjà été rejouée { $limit } fois. Laisse-la finir ou choisis qui gagne.

## Why a tournament was called off

tournament-cancelled-organiser = L’organisation a annulé ce tournoi.
tournament-cancelled-expired = Ce tournoi est annulé, car personne ne l’a lancé.
tournament-cancelled-too-few = Ce tournoi est annulé, faute de participants à l’heure du début.
tournament-cancelled-no-games = Ce tournoi se termine sans vainqueur.
tournament-cancelled-channel-gone = Ce tournoi est annulé, car son salon a été supprimé.
tournament-cancelled-bot-removed = Ce tournoi est annulé, car le bot a été retiré du serveur.
tournament-cancelled-no-access = Ce tournoi est annulé, car le bot n’a pas pu publier ses tables.
tournament-cancelled-damaged = Ce tournoi est annulé, car sa sauvegarde est endommagée.

## A tournament’s tables

status-held = C’est à { $player }. Le chrono démarre dans un instant.
tournament-unrated-by-removal = L’organisation a retiré un joueur, donc cette partie n’est pas classée.
closed-round-over = Le temps de la ronde est écoulé ! Les points vont à qui menait. Aucune cote ne change.
closed-awarded = L’organisation a désigné qui gagne cette partie. Aucune cote ne change.
closed-replayed = L’organisation fait rejouer cette partie. Aucune cote ne change.
closed-called-off = La partie s’est arrêtée, car son tournoi a été annulé. Aucune cote ne change.
closed-not-shown = La partie s’est arrêtée, car le bot n’a pas pu la publier. Aucune cote ne change.

## A tournament's standings, bracket and podium

sheet-column-points = Points
sheet-column-tie-break = Départage
sheet-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
sheet-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
# The sum of the opponents' points.
sheet-tie-break = départage { $count }
sheet-doubling = prochaine victoire doublée
# Paused, withdrawn or removed.
sheet-absent = ne joue pas
sheet-round = Tour { $number }
sheet-quarter-finals = Quarts
sheet-semi-finals = Demi-finales
sheet-final = Finale
sheet-playing = en cours
sheet-replay = rejouée après une nulle
sheet-bye = { $player } passe sans jouer
sheet-goes-on = { $player } se qualifie devant { $others }
sheet-champion = { $player } l’emporte devant { $others }
sheet-champion-alone = { $player } l’emporte sans adversaire
sheet-nobody-goes-on = personne ne se qualifie
sheet-more = { $count } autres
sheet-no-podium = Personne n’a gagné : le podium reste vide.

## A series, and the score of rematches

lobby-best-of = Au meilleur des { $games }
score-of-series = Partie { $game }, au meilleur des { $games } : { $score }
score-of-rematches = Score, partie { $game } : { $score }
series-goes-on = La partie suivante commence dans quelques secondes.
series-press-to-go-on = Appuie sur **Partie suivante** pour continuer.
series-won = 🏆 **{ $player } remporte la série !**
series-drawn = **La série se termine à égalité** entre { $players }.
series-stopped = La série s’arrête ici, sans vainqueur.
series-stops-after = Départ de { $players } : cette partie est la dernière de la série.
button-next-game = Partie suivante
button-leave-series = Quitter la série
series-players-only = Cette action est réservée aux personnes qui jouent cette série.
series-went-on = La partie suivante a déjà commencé. Abandonne-la, puis appuie sur Quitter la série.
series-over = Cette série est terminée.
series-bad-length = `best_of` doit aller de 1 à { $most }.
result-only-in-series = Aucun coup de { $players } : cette victoire ne compte que dans la série.
result-only-in-tournament = Aucun coup de { $players } : cette victoire ne compte que dans le tournoi.

## Who got a table

tournament-verdict-given = La victoire revient à **{ $players }**.
tournament-verdict-level = À égalité en tête, avec 1 point par personne : **{ $players }**.
tournament-verdict-higher-seed = Il y a égalité en tête : la victoire revient à la meilleure tête de série, **{ $players }**.
tournament-verdict-second-draw = C’est la deuxième nulle : la victoire revient à la meilleure tête de série, **{ $players }**.
tournament-verdict-replay = La partie est rejouée, et l’autre commence. On te préviendra.
tournament-verdict-afresh = Cette partie recommence avec de nouvelles cartes. On te préviendra.
tournament-verdict-nobody = Personne ne gagne cette partie.
tournament-verdict-no-show = Temps écoulé sans aucun coup joué : { $players }.
tournament-verdict-out = Fin du tournoi pour : { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = Le tournoi s’arrête là pour toi. Merci d’avoir joué !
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

## /tournament

command-tournament = Des tournois qui tournent tout seuls
command-tournament-new = Ouvrir les inscriptions à un tournoi
option-tournament-new-game = Le jeu
option-tournament-new-format = Comment les tables sont formées
option-tournament-new-rounds = Rondes d’un suisse ; par défaut, selon le nombre d’inscrits
option-tournament-new-minutes = Durée d’une arène, ou durée maximale d’une ronde
option-tournament-new-starts_in = Quand il commence tout seul, comme 20h30, vendredi 20h, 15/1 19h30 ou 15m
option-tournament-new-pace = { option-chromeld-new-pace }
option-tournament-new-name = Le nom du tournoi
option-tournament-new-computers = Le nombre de robots inscrits
option-tournament-new-level = { option-chromeld-new-level }
option-tournament-new-rated = Avec False, ses parties ne changent aucun classement
option-tournament-new-stacking = { option-chromeld-new-stacking }
option-tournament-new-jump_in = { option-chromeld-new-jump_in }
option-tournament-new-draw_until_playable = { option-chromeld-new-draw_until_playable }
option-tournament-new-seven_zero = { option-chromeld-new-seven_zero }
option-tournament-new-free_draw = { option-chromeld-new-free_draw }
option-tournament-new-setup = ChromaWerks · { option-chromawerks-new-setup }
option-tournament-new-limit = ChromaWerks · { option-chromawerks-new-limit }
command-tournament-show = Afficher le classement d’un tournoi, même passé
option-tournament-show-event = Quel tournoi ; par défaut, celui en cours
tournament-choice-swiss = Suisse : tout le monde joue chaque ronde
tournament-choice-arena = Arène : autant de parties que le temps le permet
tournament-choice-knockout = Élimination directe : tu perds, tu sors
tournament-needs-permission = Ouvrir un tournoi demande la permission Gérer les événements ou Gérer le serveur, sauf si `/settings` le permet à tout le monde.
tournament-foreign-option = { $title } n’a pas d’option `{ $option }`. Retire-la.
tournament-none = Il n’y a pas encore de tournoi ici. `/tournament new` en ouvre un.
tournament-not-found = Aucun tournoi ne s’appelle « { $typed } » ici. Choisis une des suggestions.
tournament-is-in = Le tournoi est dans { $link }.
menu-tournament = Un autre tournoi
tournament-stage-sign-up = Inscriptions
tournament-stage-running = En cours
tournament-stage-finished = Terminé
tournament-stage-cancelled = Annulé

## The tournament’s message

tournament-format-swiss = Suisse
tournament-format-arena = Arène
tournament-format-knockout = Élimination directe
tournament-title-swiss = Suisse de { $game }
tournament-title-arena = Arène de { $game }
tournament-title-knockout = Coupe de { $game }
tournament-about-swiss = Tout le monde joue chaque ronde, contre des adversaires au score proche.
tournament-about-arena = Enchaîne les parties jusqu’à la fin du temps. Après deux victoires de suite, elles comptent double.
tournament-about-knockout = Qui gagne sa table continue, jusqu’à la finale.
tournament-rounds =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
tournament-round-cap = Au plus { $length } par ronde
tournament-by = Organisé par { $mention }
tournament-no-entrants = Personne n’est encore inscrit.
tournament-entrants = **Inscrits ({ $count }) :** { $names }
tournament-starts = Appuie sur **Rejoindre** pour jouer. Début { $time }.
tournament-awaits-start = Appuie sur **Rejoindre** pour jouer. Si l’organisation n’appuie pas sur **Lancer**, il est annulé { $time }.
tournament-round = Ronde { $number } sur { $rounds }
tournament-round-ends = { $round } : fin au plus tard { $time }.
tournament-arena-ends = L’arène se termine { $time }.
tournament-field = Inscrits : { $count }
tournament-rated-among-people = Classé, sauf les parties avec un robot
tournament-past-the-arena = L’arène est terminée, donc cette partie ne rapporte aucun point.
tournament-table = Table { $number }
tournament-more-tables = et { $count } de plus sous Classement
tournament-no-tables = Aucune partie en cours pour le moment.
tournament-won = 🎉 { $name } : c’est fini. Première place : { $players }
tournament-call = La partie commence, { $mentions } !
button-tournament-join = { button-join }
button-tournament-my-game = Ma partie
button-tournament-standings = Classement
button-tournament-tables = Tables en cours
button-tournament-pause = Pause
button-tournament-withdraw = Se retirer
button-tournament-withdraw-now = Oui, me retirer
button-tournament-return = Revenir
button-tournament-manage = Gérer

## What an entrant is told

tournament-joined = Tu es dans le tournoi. On t’appellera à ta table à la prochaine ronde.
tournament-awaiting-opponent = Tu es dans le tournoi. On t’appellera dès que des adversaires seront libres.
tournament-not-entered = Tu ne participes pas à ce tournoi.
tournament-table-coming = Ta table se prépare. On t’appellera.
tournament-bye = Tu ne joues pas cette ronde, et elle compte comme gagnée.
tournament-knocked-out = Le tournoi est fini pour toi. Tu peux encore regarder ses tables.
tournament-awaiting-round = La prochaine ronde commence quand toutes les tables ont fini. On t’appellera.
tournament-awaiting-end = Tu n’as plus de partie. Le podium suit quand toutes les tables ont fini.
tournament-your-place = Le tournoi est terminé. Ta place : { $place } sur { $count }.
tournament-you-paused = Tu fais une pause et tu gardes tes points. Appuie sur **Revenir** pour rejouer.
tournament-you-withdrawn = Tu as quitté le tournoi et n’auras plus de partie. Tes résultats restent.
tournament-you-no-show = Ton temps s’est écoulé avant ton premier coup, donc tu n’es plus dans le tournoi.
tournament-you-removed = L’organisation a retiré ton nom de ce tournoi.
tournament-game-goes-on = Ta partie en cours continue : termine-la ou abandonne-la.
tournament-withdraw-confirm = **Te retirer de ce tournoi ?** Tu ne pourras pas revenir.
tournament-resigning = Tu restes dans le tournoi, sans point pour cette partie.
tournament-ending-a-table = Son tournoi la redistribuera. Pour la trancher plutôt, appuie là-bas sur **Gérer**.
tournament-resigning-knockout = Le tournoi est alors fini pour toi.

## The organiser’s tools

menu-tournament-computer = Ajouter un robot
menu-tournament-table = Trancher ou rejouer une partie
menu-tournament-remove = Retirer un inscrit
button-tournament-cancel = Annuler le tournoi
button-tournament-cancel-now = Oui, l’annuler
button-tournament-remove-now = Oui, retirer
button-tournament-award = Victoire pour { $player }
button-tournament-replay = Rejouer la partie
button-tournament-start-shorter =
    { $count ->
        [one] Oui, jouer { $count } ronde
       *[other] Oui, jouer { $count } rondes
    }
tournament-started = Le tournoi a commencé.
tournament-added = { $player } est inscrit.
tournament-table-confirm = **{ $table } : désigner qui gagne ou la rejouer ?** Dans les deux cas, la partie ferme sans être classée.
tournament-awarded = La victoire revient à { $player }.
tournament-replayed = La partie recommence.
tournament-remove-confirm = **Retirer { $player } ?** Sa partie en cours est perdue, et c’est à toi de décider de son retour.
tournament-removed = { $player } n’est plus dans le tournoi.
tournament-cancel-confirm = **Annuler { $name } ?** Ses tables ferment sans être classées, et il n’y aura pas de podium.

## /settings, /stats and /help

stats-honours = **Tournois** · Titres : { $titles } · Podiums : { $podiums }
