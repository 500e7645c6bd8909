## /tournament

command-tournament = Des tournois qui tournent tout seuls
command-tournament-new = Ouvrir les inscriptions à un tournoi
option-tournament-new-game = Le jeu
option-tournament-new-format = Comment les tables sont formées
option-tournament-new-rounds = Rondes d’un suisse ; par défaut, selon le nombre d’inscrits
option-tournament-new-minutes = Durée d’une arène, ou durée maximale d’une ronde
option-tournament-new-starts_in = Commence tout seul après ce délai, comme 15m, 1h30 ou 2j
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
tournament-choice-knockout = Élimination directe : seuls les gagnants continuent
tournament-needs-permission = Ouvrir un tournoi demande la permission Gérer les événements ou Gérer le serveur, sauf si `/settings` le permet à tout le monde.
tournament-unreadable-start = « { $typed } » n’est pas une durée. Indique dans `starts_in` le délai avant le début, comme `15m`, `1h30` ou `2 jours`.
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
tournament-about-swiss = Tout le monde joue chaque ronde, contre des scores voisins.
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
tournament-awaits-start = Appuie sur **Rejoindre** pour jouer. L’organisation appuie sur **Lancer**, sinon il expire { $time }.
tournament-round = Ronde { $number } sur { $rounds }
tournament-round-ends = { $round } : fin au plus tard { $time }.
tournament-arena-ends = L’arène se termine { $time }.
tournament-field = Inscrits : { $count }
tournament-rated-among-people = Classé là où aucun robot ne joue
tournament-past-the-arena = L’arène est terminée, donc cette partie ne rapporte aucun point.
tournament-table = Table { $number }
tournament-more-tables = et { $count } de plus sous Classement
tournament-no-tables = Aucune table ne joue en ce moment.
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
tournament-you-paused = Tu es en pause, sans nouvelle partie jusqu’à ton retour. Tes points restent.
tournament-you-withdrawn = Tu as quitté le tournoi et n’auras plus de partie. Tes résultats restent.
tournament-you-no-show = Ton temps s’est écoulé avant ton premier coup, donc tu n’es plus dans le tournoi.
tournament-you-removed = L’organisation a retiré ton nom de ce tournoi.
tournament-game-goes-on = Ta partie en cours continue : termine-la ou abandonne-la.
tournament-withdraw-confirm = **Te retirer de ce tournoi ?** Tu ne pourras pas revenir.
tournament-resigning = Tu restes dans le tournoi, sans point pour cette partie.
tournament-ending-a-table = Son tournoi la redistribuera. Pour la trancher plutôt, appuie là-bas sur **Gérer**.
tournament-resigning-knockout = Le tournoi est alors fini pour toi.
no-hints-in-tournaments = Il n’y a pas d’indice en tournoi. L’analyse t’attend après la partie.

## The organiser’s tools

menu-tournament-computer = Ajouter un robot
menu-tournament-table = Attribuer ou rejouer une table
menu-tournament-remove = Retirer un inscrit
button-tournament-cancel = Annuler le tournoi
button-tournament-cancel-now = Oui, l’annuler
button-tournament-remove-now = Oui, retirer
button-tournament-award = Attribuer à { $player }
button-tournament-replay = Redistribuer
button-tournament-start-shorter =
    { $count ->
        [one] Oui, jouer { $count } ronde
       *[other] Oui, jouer { $count } rondes
    }
tournament-started = Le tournoi a commencé.
tournament-added = { $player } est inscrit.
tournament-table-confirm = **{ $table } : l’attribuer ou la rejouer ?** Dans les deux cas, la partie ferme sans être classée.
tournament-awarded = La table revient à { $player }.
tournament-replayed = La table est redistribuée.
tournament-remove-confirm = **Retirer { $player } ?** Sa partie en cours est perdue, sans retour possible.
tournament-removed = { $player } n’est plus dans le tournoi.
tournament-cancel-confirm = **Annuler { $name } ?** Ses tables ferment sans être classées, et il n’y aura pas de podium.

## /settings, /stats and /help

settings-anyone-organises = Tournois ouverts à tous
stats-honours = **Tournois** · Titres : { $titles } · Podiums : { $podiums }
topic-tournaments = Tournois
help-tournaments =
    ### Tournois
    `/tournament new` ouvre les inscriptions. Appuie sur **Rejoindre** ; l’organisation appuie sur **Lancer** ou fixe `starts_in`. On t’appelle ensuite à chacune de tes tables, et **Ma partie** t’y mène.
    - **Suisse :** à chaque ronde, les scores voisins se rencontrent. Tu peux t’inscrire jusqu’à la moitié des rondes. Les égalités se départagent aux points de tes adversaires, puis aux victoires.
    - **Arène :** qui est libre joue aussitôt, jusqu’à la fin du temps. Après deux victoires de suite, elles comptent double. Entre, fais une pause et reviens à ta guise.
    - **Élimination directe :** qui gagne sa table continue. Un duel nul est rejoué une fois ; ensuite, la meilleure tête de série continue.

    Une victoire vaut autant de points que la table a de places, un nul 1, une exemption 2. Quand le temps d’une ronde est écoulé, qui mène gagne la table. Si ton temps s’écoule sans un coup de ta part, tu quittes le tournoi. Pour le podium, il faut gagner une table ou, hors élimination directe, y marquer un point.
    Le bouton **Gérer** permet d’ajouter des robots, de retirer un inscrit, d’attribuer ou de rejouer une table, et d’annuler. `/tournament show` affiche le classement, même des tournois passés.
    -# Organiser demande Gérer les événements ou Gérer le serveur, sauf si `/settings` le permet à tout le monde.
