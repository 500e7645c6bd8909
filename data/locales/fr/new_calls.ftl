## tournaments: the call and the check-in

button-tournament-here = Je suis là
call-heading = { $name } va bientôt commencer !
call-to-play = Début { $time }. Pas encore inscrit ? Appuie sur **Je suis là** pour jouer.
call-to-check-in = Début { $time }. Appuie sur **Je suis là** pour jouer dès la première ronde.
call-to-check-in-knockout = Début { $time }. Appuie sur **Je suis là** avant : en élimination directe, on ne peut pas arriver en retard.
call-here-count = Présents : { $count } sur { $all }
call-comes = Chacun sera invité à confirmer sa présence { $minutes } min avant le début.
call-you-are-here = C’est noté ! Début { $time }. Tu recevras un ping pour ta partie.
call-too-early = Ton inscription est notée, mais le début a été déplacé. Appuie de nouveau sur **Je suis là** { $time }.
tournament-you-late = Tu n’avais pas confirmé ta présence, le tournoi a donc commencé sans toi.
tournament-too-few-here = Trop peu de joueurs ont appuyé sur **Je suis là** : un tournoi en demande au moins { $count }. Attends du monde ou ajoute des robots.
tournament-cancelled-too-few-here = Ce tournoi est annulé : trop peu de joueurs ont confirmé leur présence.

## tournaments: the role that is called

call-role-label = Rôle à prévenir
call-role-hint = Reçoit un ping 15 minutes avant le début
call-role-everyone = Le bot ne mentionne jamais tout un serveur. Choisis un rôle pour ceux qui veulent jouer.
call-role-gone = Ce rôle a été supprimé. Choisis-en un autre.
call-role-in-thread = On ne peut pas prévenir un rôle dans un fil : cela y ajouterait tous ses membres. Ouvre le tournoi dans un salon.
call-role-not-yours = Tu ne peux pas mentionner ce rôle dans le salon du tournoi, le bot ne le fera donc pas pour toi. Choisis un rôle que tout le monde peut mentionner.
call-role-locked = Le bot n’a pas le droit de mentionner ce rôle. Dans les paramètres du rôle, autorise tout le monde à le mentionner.
call-role-missed = Le rôle n’a pas été prévenu, mais le tournoi a bien lieu. Tu peux le changer sous **Gérer**.

## tournaments: reminders of every game night

button-night-remind = Me le rappeler
button-night-stop-reminders = Arrêter les rappels
night-reminders-on = Tu recevras un MP 15 minutes avant chacune de ces soirées jeux, sauf si tu reçois déjà un ping dans le salon. Autorise les MP de ce serveur.
night-reminders-off = Tu ne recevras plus de rappels pour cette soirée jeux.
night-reminder = { $name } commence { $time }. Pour jouer, appuie sur **Rejoindre** dans { $link }.
night-reminders-over = Ce tournoi ne se répète plus, il n’y a donc rien à te rappeler.
night-reminders-full = Cette soirée jeux a atteint la limite de { $limit } rappels. Inscris-toi pour recevoir l’appel, ou demande un rôle à l’organisateur.

## moderation: the note about a bar

notice-barred-tournaments = Cela te retire aussi des tournois de ce serveur.

## people: /privacy

privacy-night-reminders = Les soirées jeux dont tu as demandé le rappel.

## help: the call and the check-in

topic-calls = Présence et rappels
help-calls =
    ### Présence et rappels
    Quand un tournoi a une heure fixée, ses inscrits reçoivent un ping 15 minutes avant.
    - En rythme rapide ou normal, appuie sur **Je suis là** pour jouer dès la première ronde. S’inscrire pendant ces 15 minutes compte aussi.
    - En retard ? Appuie quand même : tu joueras dès la ronde ou la partie suivante. Seule l’élimination directe n’accepte pas les retardataires.
    - Sur l’inscription d’une soirée jeux, **Me le rappeler** t’envoie un MP avant chaque soirée. Chaque rappel permet de les arrêter.
    -# L’organisateur peut aussi faire prévenir un rôle, sous **Gérer**. Si le bot peut créer des événements, le tournoi figure aussi dans ceux du serveur.
