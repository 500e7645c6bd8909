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
tournament-repair-untold = Un joueur reçoit au plus { $limit } avis d’exclusion, de réadmission ou de correction, et quelqu’un les a déjà tous reçus. Préviens cette personne toi-même.
tournament-cancel-confirm = **Annuler { $name } ?** Ses tables ferment sans être classées, et il n’y aura pas de podium.

## /settings, /stats and /help

stats-honours = **Tournois** · Titres : { $titles } · Podiums : { $podiums }

## Teams

form-teams = Équipes
form-teams-hint = Choisis deux à quatre rôles pour un match par équipes, ou aucun.
form-teams-deleted = Les rôles des équipes ont été supprimés. Choisis-en d’autres, ou aucun pour jouer sans équipes.
tournament-team-count = Un match par équipes demande de { $fewest } à { $most } rôles. Choisis-en un de plus, ou aucun pour jouer sans équipes.
tournament-team-everyone = Tout le monde a ce rôle ici, il ne peut donc pas former une équipe. Choisis d’autres rôles.
tournament-team-unknown-role = L’un de ces rôles a été supprimé. Choisis à nouveau les équipes.
tournament-no-team-role = C’est un match par équipes, et tu n’as aucun de ses rôles : { $typed }. Obtiens-en un sur ce serveur, puis appuie à nouveau sur **{ button-tournament-join }**.
tournament-team-deleted = C’est un match par équipes, et tu n’as aucun de ses rôles. Ceux-ci ont été supprimés et n’accueillent plus personne : { $typed }. Demande une autre équipe à la personne qui organise.
tournament-which-team = Pour quelle équipe joues-tu ? Appuie sur son nom pour t’inscrire. Après le début, tu ne pourras plus changer.
tournament-your-team = Tu joues pour { $team }.
tournament-teams = Équipes : { $teams }
tournament-teams-score = Il faut le rôle d’une équipe pour s’inscrire. Une équipe marque les points de ses { $count } meilleurs.
tournament-teamless = Sans équipe : { $count }. Si c’est ton cas, appuie à nouveau sur **{ button-tournament-join }** pour jouer avec la tienne.
sheet-teams = Équipes
sheet-players = Joueurs
sheet-team = Équipe { $name }
sheet-teams-best = Équipes : les points de leurs { $count } meilleurs
sheet-team-wins = 🏆 Équipe gagnante : { $teams }
sheet-teams-level = 🏆 Ces équipes se partagent la victoire : { $teams }

## The call and the check-in

button-tournament-here = Je suis là
call-heading = Appel aux joueurs pour { $name } !
call-to-play = Début : { $time }. Pas encore inscrit ? Appuie sur **Je suis là** pour jouer.
call-to-check-in = Début : { $time }. Appuie sur **Je suis là** pour jouer dès la première ronde.
call-to-check-in-knockout = Début : { $time }. Appuie sur **Je suis là** avant : en élimination directe, on ne peut pas arriver en retard.
call-here-count = Présents : { $count } sur { $all }
call-comes = Chacun sera invité à confirmer sa présence { $minutes } min avant le début.
call-you-are-here = C’est noté ! Début { $time }. Tu recevras un ping pour ta partie.
call-too-early = Ton inscription est notée, mais le début a été déplacé. Appuie de nouveau sur **Je suis là** { $time }.
tournament-you-late = Tu n’avais pas confirmé ta présence, le tournoi a donc commencé sans toi.
tournament-too-few-here = Trop peu de joueurs ont appuyé sur **Je suis là** : un tournoi en demande au moins { $count }. Attends du monde ou ajoute des robots.
tournament-cancelled-too-few-here = Ce tournoi est annulé : trop peu de joueurs ont confirmé leur présence.

## The role that is called

call-role-label = Rôle à prévenir
call-role-hint = Reçoit un ping 15 minutes avant le début
call-role-everyone = Le bot ne mentionne jamais tout un serveur. Choisis un rôle pour ceux qui veulent jouer.
call-role-gone = Ce rôle a été supprimé. Choisis-en un autre.
call-role-in-thread = On ne peut pas prévenir un rôle dans un fil : cela y ajouterait tous ses membres. Ouvre le tournoi dans un salon.
call-role-not-yours = Tu ne peux pas mentionner ce rôle dans le salon du tournoi, le bot ne le fera donc pas pour toi. Choisis un rôle que tout le monde peut mentionner.
call-role-locked = Le bot n’a pas le droit de mentionner ce rôle. Dans les paramètres du rôle, autorise tout le monde à le mentionner.
call-role-missed = Le rôle n’a pas été prévenu, mais le tournoi a bien lieu. Tu peux le changer sous **Gérer**.
call-role-not-organisers = La personne qui organise ce tournoi ne peut pas mentionner ce rôle, le bot ne l’appellera donc pas. Choisis un rôle que tout le monde peut mentionner.

## Reminders of every game night

button-night-remind = Me le rappeler
button-night-stop-reminders = Arrêter les rappels
night-reminders-on = Tu recevras un MP 15 minutes avant chacune de ces soirées jeux, sauf si tu reçois déjà un ping dans le salon. Autorise les MP de ce serveur.
night-reminders-off = Tu ne recevras plus de rappels pour cette soirée jeux.
night-reminder = { $name } · Début : { $time }. Pour jouer, appuie sur **Rejoindre** dans { $link }.
night-reminders-over = Ce tournoi ne se répète plus, il n’y a donc rien à te rappeler.
night-reminders-full = Cette soirée jeux a atteint la limite de { $limit } rappels. Inscris-toi pour recevoir l’appel, ou demande un rôle à l’organisateur.

## The organiser's forms

button-tournament-edit = Modifier
button-tournament-more = Autres réglages
edit-title-main = Modifier le tournoi
edit-title-more = { button-tournament-more }
edit-name = Nom
edit-start = Heure de début
edit-round = Début de la prochaine ronde
edit-time-hint = Par exemple 20:00, vendredi 19:30 ou 45m.
edit-time-hint-optional = { edit-time-hint } Laisse vide pour le lancer toi-même.
edit-rounds = Rondes
edit-rounds-hint = Laisse vide pour l’adapter au nombre de joueurs.
edit-pace = Rythme
edit-arena-minutes = Durée, en minutes
edit-round-minutes = Durée maximale d’une ronde, en minutes
edit-minutes-hint = Laisse vide pour l’adapter au rythme.
edit-rules = Règles
edit-rules-casual = Amicale : aucune cote ne change
tournament-settings-tip = Tu peux encore changer ses réglages, ici ou dans **{ button-tournament-manage }**. Personne n’aura à se réinscrire.
tournament-saved = Tes modifications sont enregistrées.
tournament-unchanged = Tu n’as rien changé, tout reste donc tel quel.
tournament-moved-told = Les joueurs sont prévenus du nouvel horaire.
tournament-moved-untold = L’horaire a changé plus de { $limit } fois : les joueurs ne sont plus prévenus. Dis-le-leur toi-même.
tournament-moved-rushed = Il reste trop peu de temps pour confirmer sa présence, donc tous les inscrits jouent.
tournament-news-moved = L’horaire a changé. Nouveau début : { $time }.
tournament-news-moved-untimed = Il n’y a plus d’heure de début. L’organisation donnera le départ.
tournament-too-late-to-edit = Le tournoi a avancé depuis l’ouverture du formulaire, et l’un de ces réglages ne peut plus changer. Les règles sont fixées au départ ; l’heure, le rythme et la durée se changent pendant une pause.
tournament-nothing-to-set = Il n’y a rien d’autre à régler pendant ce tournoi.
tournament-needs-time = Il faut une heure, comme `20:00` ou `45m`.
tournament-not-a-number = « { $typed } » n’est pas un nombre entier. N’écris que des chiffres pour les rondes et les minutes.
tournament-rounds-now = Avec ces joueurs et les rondes déjà jouées, il peut compter de { $fewest } à { $most } rondes.
tournament-rules-clash = « { $one } » et « { $other } » ne vont pas ensemble. Choisis l’un des deux.

## The break between rounds

edit-break = Pause entre les rondes
edit-break-hint = En jours, chaque ronde commence à la même heure que la précédente.
tournament-no-break = Pas de pause
tournament-break = Pause : { $length }
tournament-round-every =
    { $count ->
        [one] Une ronde par jour
        [7] Une ronde par semaine
       *[other] Une ronde tous les { $count } jours
    }
tournament-round-begins = { $round } : début { $time }.
tournament-awaiting-break = La prochaine ronde commence après une pause, quand toutes les tables ont fini. On t’appellera.
tournament-break-ping = On t’appellera.
button-tournament-next-round = Lancer la ronde
tournament-round-starting = La prochaine ronde commence.
tournament-round-called = Après cette longue pause, les joueurs sont peut-être partis : ils sont d’abord prévenus. La ronde commence { $time }.
tournament-news-round-soon = Préparez-vous pour la prochaine ronde ! Début : { $time }.
tournament-not-in-break = Cette pause est déjà terminée.
tournament-bad-break = Seuls un tournoi suisse ou à élimination ont des pauses, de { $days } jours au plus.

## Readmitting

button-tournament-readmit = Réadmettre
menu-tournament-readmit = Choisis un joueur
tournament-readmit-about = **Qui doit revenir ?** Ses points sont conservés.
tournament-readmitted = { $player } est de retour dans le tournoi.
tournament-readmitted-beaten = { $player } est de retour au classement, mais a perdu la partie de cette ronde. Pour qualifier cette personne, corrige ce résultat.
tournament-readmitted-too-late = { $player } est de retour au classement, mais ne jouera plus : le tableau a déjà avancé.
tournament-news-readmitted = L’organisation a annulé ton exclusion. Bon retour !
tournament-nobody-removed = Il n’y a personne à réadmettre.
tournament-not-removed = Ce joueur ne fait plus partie des exclus.
tournament-readmit-gone = Ce joueur a quitté le serveur.
tournament-members-unknown = Discord n’a pas indiqué qui est sur le serveur. Réessaie dans un instant.
tournament-readmitted-away = { $player } est de retour au classement. Après sa pause ou son retrait, reprendre reste son choix.

## Correcting a result

button-tournament-correct = Corriger un résultat
button-tournament-correct-now = Oui, corriger
menu-tournament-result = Choisis un résultat
menu-tournament-winner = Choisis qui gagne
tournament-result-about = **Quel résultat est faux ?** Tu peux le corriger jusqu’au prochain appariement.
tournament-result-win = { $player } gagne contre { $others }
tournament-result-draw = Égalité : { $players }
tournament-result-none = Pas de gagnant
tournament-winner-question = **Qui aurait dû gagner ?** Pour l’instant : { $result }
tournament-winner-or-draw = Pour une égalité, choisis tous les ex æquo.
tournament-correct-confirm = **{ $result } ?** Tout le monde verra la correction, et ses joueurs seront prévenus. Aucune cote ne change.
tournament-corrected = C’est corrigé. { $result }
tournament-corrected-note = Corrigé par l’organisation : { $result }
tournament-corrected-earlier = Corrections précédentes : { $count }
tournament-news-corrected = L’organisation a corrigé le résultat de votre partie. Aucune cote ne change.
tournament-news-podium-corrected = L’organisation a corrigé un résultat, ce qui change ta place sur le podium.
tournament-result-stands = Il est trop tard : un résultat est définitif dès l’appariement suivant, ou un jour après la fin du tournoi.
tournament-same-result = C’est déjà le résultat.
tournament-needs-a-winner = Il n’y a pas d’égalité en élimination. Choisis qui se qualifie.
tournament-readmit-first = Ce joueur a été exclu. Appuie d’abord sur **{ button-tournament-readmit }**.
tournament-own-result = Tu ne peux pas corriger ta propre partie en ta faveur. Demande à quelqu’un qui peut Gérer les événements.
tournament-result-break-tip = La ronde suivante est appariée dès la fin de la dernière table. Pour avoir plus de temps, ajoute une pause dans **{ button-tournament-more }**.

## Game nights

option-tournament-new-repeat = En faire une soirée jeux qui revient à l’heure de starts_in
night-every-never = Ne se répète pas
night-every-daily = Chaque jour
night-every-weekly = Chaque semaine
night-every-monthly = Chaque mois, à la même date
night-field = Répéter
night-field-hint = Les inscriptions s’ouvrent toutes seules. Il faut une heure de début.
night-repeats-daily = 🔁 Revient chaque jour
night-repeats-weekly = 🔁 Revient chaque semaine
night-repeats-monthly = 🔁 Revient chaque mois
night-schedule-daily = 🔁 Chaque jour à { $time } ({ $zone })
night-schedule-weekly = 🔁 Chaque { $weekday } à { $time } ({ $zone })
night-schedule-monthly = 🔁 Le { $day } de chaque mois à { $time } ({ $zone })
night-next = La prochaine soirée a lieu { $time }.
night-how-to-edit = Pour changer le nom, l’heure ou les règles, appuie sur **Gérer** dans le message d’une soirée.
night-how-to-edit-resting = Pour changer le nom, l’heure ou les règles, relance-la, puis appuie sur **Gérer** dans les nouvelles inscriptions.
night-which = Appuie sur une soirée jeux pour la gérer.
button-night-manage = Soirée jeux
button-night-skip = Sauter une fois
button-night-skip-now = Oui, la sauter
button-night-stop = Ne plus répéter
button-night-stop-now = Oui, l’arrêter
button-night-wake = Relancer
button-night-here = Déplacer ici
button-night-zone = Utiliser { $zone }
night-skip-confirm = **Sauter la soirée du { $time } ?** Les inscrits seront prévenus. Les suivantes ne changent pas.
night-stop-confirm = **Arrêter { $name } pour de bon ?** Une soirée déjà ouverte aura lieu, et sera la dernière.
night-cancel-hint = Les soirées suivantes sont maintenues. Tu peux les arrêter dans **Soirée jeux**.
button-night-move = Déplacer toutes les soirées
night-only-this-one = Seule cette soirée est déplacée. Les suivantes gardent leur heure.
night-skipped = Cette soirée est sautée.
night-is-stopped = Cette soirée jeux ne reviendra plus.
night-changed = C’est enregistré pour toutes les soirées dont les inscriptions sont à venir.
night-woken = La soirée jeux est de retour !
night-moved-here = La soirée jeux est maintenant dans ce salon.
night-rests-empty = Cette soirée jeux est en pause après trop de soirées vides d’affilée ({ $count }). Appuie sur **Relancer** pour ouvrir les prochaines inscriptions.
night-rests-channel-gone = Cette soirée jeux est en pause, car son salon a été supprimé. Ses réglages sont gardés : utilise `/tournament show` dans un autre salon, puis appuie sur **Déplacer ici**.
night-rests-no-access = Cette soirée jeux est en pause, car le bot ne peut pas voir son salon ou y écrire. Elle reprendra dès qu’il le pourra. Sinon, utilise `/tournament show` dans un autre salon, puis appuie sur **Déplacer ici**.
night-rests-wrong-channel = Cette soirée jeux est en pause, car `/settings` n’autorise plus les parties dans son salon. Utilise `/tournament show` dans un salon autorisé, puis appuie sur **Déplacer ici**.
night-rests-barred = Cette soirée jeux est en pause tant que son organisateur ne peut pas s’en occuper. Qui peut gérer les événements peut la reprendre avec **Relancer**.
night-rests-busy = Cette soirée jeux attend, car les précédentes sont encore en cours. Les prochaines inscriptions s’ouvriront à la fin de l’une d’elles.
night-rests-bot-removed = Cette soirée jeux est en pause, car le bot a été retiré de son serveur. À son retour, appuie sur **Relancer**.
night-rests-damaged = Les réglages enregistrés de cette soirée jeux sont endommagés. Arrête-la et ouvres-en une autre avec `/tournament new`.
night-needs-time = Pour se répéter, un tournoi a besoin d’une heure de début. Indiques-en une, comme `vendredi 20:00`, dans `starts_in` ou dans son formulaire.
night-too-many-here = Ce serveur a atteint sa limite de soirées jeux ({ $limit }), celles en pause comprises. Arrêtes-en une d’abord : `/tournament show` les retrouve.
night-stopped = Cette soirée jeux a été arrêtée. Ouvres-en une autre avec `/tournament new`.
night-not-next = Ce n’est plus la prochaine soirée, donc rien n’a changé. `/tournament show` donne l’état actuel.
tournament-cancelled-skipped = L’organisateur saute cette soirée. À la prochaine !
tournament-cancelled-missed = Désolé, cette soirée est sautée, car le bot était hors ligne à l’heure du début.
tournament-cancelled-restored = Cette soirée est terminée. Le bot a été restauré depuis une sauvegarde antérieure, et n’en a pas les résultats.
tournament-news-team-gone = Le rôle d’une équipe a été supprimé. Les prochaines soirées se joueront sans elle, ou sans équipes s’il n’en reste qu’une. Tu peux les choisir à nouveau dans **{ button-tournament-more }**.

## Seasons

season-hidden-player = Profil masqué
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

## Questions about a start

start-which = « { $typed } » peut se lire de plusieurs façons. Appuie sur le début voulu.
start-which-hour = « { $typed } » donne un jour, mais pas d’heure. Appuie sur une heure ou saisis la tienne.
start-unreadable = Le bot ne comprend pas « { $typed } » comme un début. Essaie `20h30`, `vendredi 20h`, `15/1 19h30` ou `dans 2 heures`.
start-unknown-zone = L’heure est claire, mais « { $typed } » n’est pas un fuseau connu. Retire-le, ou essaie une grande ville ou `UTC+2`.
start-past = « { $typed } » est déjà passé. Choisis un début dans le futur.
start-too-far = « { $typed } » est trop loin. Choisis un début dans les { $days } prochains jours.
start-no-such-time = L’heure de « { $typed } » n’existe pas. Une journée va de 00:00 à 23:59.
start-no-such-day = La date de « { $typed } » n’existe pas dans le calendrier.
start-wrong-weekday = Dans « { $typed } », la date tombe un autre jour de la semaine.
start-skipped = « { $typed } » n’existe pas : cette nuit-là, on avance les horloges.
start-zone-needed = Dans quel fuseau horaire est ce serveur ? Choisis-le ci-dessous ou saisis une ville.
start-zone-for-server = Le bot ne le demande qu’une fois, et le garde comme fuseau du serveur.
start-zone-moves-post = La publication quotidienne du serveur le suivra aussi.
start-zone-for-one = Il ne vaut que pour ce tournoi. Avec Gérer le serveur, on peut le fixer dans `/settings`.
start-rest-kept = Tout le reste de ta saisie est conservé.
start-in-zone = Fuseau horaire : { $zone }.
start-in = Dans { $length }
start-question-expired = Cette question date de plus d’un jour : le bot n’a plus ta saisie. Recommence, s’il te plaît.
start-opened = Les inscriptions sont ouvertes dans { $link }.
start-form-title = Quand commence-t-il ?
start-form-time = Début
start-form-hint = Comme 20h30, vendredi 20h, 15/1 19h30 ou dans 2 heures.
button-start-retype = Saisir une autre heure
button-start-time-of-day = Une heure de la journée
button-start-zone = Saisir une ville

## Words in a typed start

typed-time-today = aujourd’hui, auj, ajd
typed-time-tonight = ce soir
typed-time-tomorrow = demain
typed-time-overmorrow = après-demain
typed-time-yesterday = hier
typed-time-this = ce, cet, cette
typed-time-next = prochain
typed-time-next-week = semaine prochaine
typed-time-at = à, vers
typed-time-hour = heures, heure
typed-time-minute = min, minutes
typed-time-morning = matin
typed-time-afternoon = après-midi, aprem
typed-time-evening = soir
typed-time-night = nuit
typed-time-noon = midi
typed-time-midnight = minuit
typed-time-fractions = et demie 30, et demi 30, et quart 15, moins le quart -15
typed-time-the = le
typed-time-nth = er
typed-time-fillers = de, du, l’, la, et
