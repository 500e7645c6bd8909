## tournaments: game nights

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

## help: game nights

topic-nights = Soirées jeux
help-nights =
    ### Soirées jeux
    Donne à `/tournament new` un début comme `vendredi 20:00` et choisis `repeat`. Les inscriptions s’ouvrent toutes seules, pour la même heure locale toute l’année. Chaque mois, la date reste la même, ou devient le dernier jour d’un mois court.
    - Appuie sur **Gérer**, puis **Soirée jeux**, pour sauter une fois, changer le rythme ou arrêter. Entre deux soirées, utilise `/tournament show`.
    - Les réglages modifiés valent pour les suivantes. Une nouvelle heure vaut pour une soirée, sauf avec **Déplacer toutes les soirées**.
    - Après trois soirées vides, elle reste en pause jusqu’à ce que l’organisateur appuie sur **Relancer**.
