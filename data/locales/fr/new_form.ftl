## tournaments: the organiser's forms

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
tournament-news-moved = L’horaire a changé : on commence { $time }.
tournament-news-moved-untimed = Il n’y a plus d’heure de début. L’organisation donnera le départ.
tournament-too-late-to-edit = Le tournoi a avancé depuis l’ouverture du formulaire, et l’un de ces réglages ne peut plus changer. Les règles sont fixées au départ ; l’heure, le rythme et la durée se changent pendant une pause.
tournament-nothing-to-set = Il n’y a rien d’autre à régler pendant ce tournoi.
tournament-needs-time = Il faut une heure, comme `20:00` ou `45m`.
tournament-not-a-number = « { $typed } » n’est pas un nombre entier. N’écris que des chiffres pour les rondes et les minutes.
tournament-rounds-now = Avec ces joueurs et les rondes déjà jouées, il peut compter de { $fewest } à { $most } rondes.
tournament-rules-clash = « { $one } » et « { $other } » ne vont pas ensemble. Choisis l’un des deux.

## tournaments: the break between rounds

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
tournament-news-round-soon = La prochaine ronde commence { $time }. Préparez-vous !
tournament-not-in-break = Cette pause est déjà terminée.
tournament-bad-break = Seuls un tournoi suisse ou à élimination ont des pauses, de { $days } jours au plus.

## tournaments: readmitting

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

## tournaments: correcting a result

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
