command-moderate = Pour la modération : veille au fair-play sur ce serveur
command-moderate-void = Annule un résultat récent de quelqu’un
option-moderate-void-player = Quelqu’un qui a joué cette partie
command-moderate-reset = Réinitialise les cotes de quelqu’un sur ce serveur
option-moderate-reset-player = De qui
command-moderate-hide = Retire quelqu’un des classements de ce serveur
option-moderate-hide-player = Qui retirer
command-moderate-bar = Interdis à quelqu’un les parties de ce serveur pour un temps
option-moderate-bar-player = À qui
option-moderate-bar-days = Combien de jours ; 7 par défaut
command-moderate-log = Affiche les mesures de modération, pour les lever au besoin
command-end = Pour la modération : ferme une table sans classer la partie
end-which = Quelle table fermer ? La partie ne sera pas classée.
end-confirm = **Fermer { $game } dans { $link } ?** À la table : { $players }. La partie ne sera pas classée et ne pourra pas reprendre.
end-done = La table dans { $link } est fermée. La partie n’est pas classée.
moderators-only = Seule la modération, avec Gérer les messages ou Gérer le serveur, peut fermer une table. Pour quitter la tienne, utilise `/resign`.
nothing-to-end = Ce serveur n’a aucune table ouverte.
end-confirm-private = **Fermer cette table privée de { $game } ?** À la table : { $players }. La partie ne sera pas classée et ne pourra pas reprendre.
end-done-private = La table privée est fermée. La partie n’est pas classée.

## /moderate

moderate-moderators-only = Seule la modération de tout le serveur peut faire cela. Il faut Gérer les messages ou Gérer le serveur par un rôle ; l’avoir dans un seul salon ne suffit pas.
moderate-bot = C’est un bot, et les bots ne jouent pas ici. Choisis une personne.
moderate-days = Une interdiction dure de 1 à { $most } jours.
moderate-no-rating = Cette personne n’a pas de cote sur ce serveur.
moderate-no-results = Cette personne n’a aucun résultat qui compte sur ce serveur.
moderate-already = C’est déjà fait : voir `/moderate log`.
moderate-not-in-force = Cette mesure n’est plus en vigueur ici : il n’y a rien à lever.
moderate-which = Quel résultat de { $mention } faut-il annuler ?
moderate-none-on-page = Aucun résultat de cette page ne compte.
moderate-ask-void = **Annuler ce résultat ?** { $game }. Pour toute la table, les classements seront comme s’il n’avait jamais compté.
moderate-ask-reset = **Réinitialiser les cotes de { $mention } sur ce serveur ?** Elles repartent du début dans chaque jeu. Ses victoires restent dans les classements mensuels : annule-les, ou retire cette personne des classements.
moderate-ask-hide = **Retirer { $mention } des classements de ce serveur ?** Cette personne pourra encore jouer, et ses parties compteront.
moderate-ask-bar = **Interdire à { $mention } les parties de ce serveur jusqu’au { $time } ?** Ses places dans les lobbys se libèrent. Une partie en cours continue, sauf avec `/end`.
moderate-ask-undo = **Lever cette mesure ?**
moderate-done = C’est fait, et noté dans `/moderate log`.
moderate-unfinished = C’est noté, mais la base de données a échoué avant l’application. Le bot réessaie chaque heure, et à chaque `/moderate log`.
moderate-cancelled = Rien n’a changé.
button-cancel-measure = Non
button-void-now = Oui, annuler le résultat
button-reset-now = Oui, réinitialiser
button-hide-now = Oui, retirer
button-bar-now = Oui, interdire
button-undo-now = Oui, la lever

## The moderators' log

log-title = ### Journal de modération
log-empty = Le journal de modération est vide.
log-void = **Résultat annulé :** { $game }
log-reset = **Cotes réinitialisées :** { $whom }
log-hide = **Retrait des classements :** { $whom }
log-bar = **Interdiction :** { $whom }, jusqu’au { $time }
log-end = **Table fermée :** { $game }
log-by = par { $moderator }, { $time }
log-undone = **mesure levée** par { $moderator }, { $time }
log-pending = application en attente
menu-undo = Lever une mesure
measure-void = Annulation
measure-reset = Réinitialisation
measure-hide = Retrait des classements
measure-bar = Interdiction

## /end

end-none-of-yours = Il n’y a ici aucune table ouverte que tu puisses fermer. Utilise `/end` dans le salon de la table.

## Bars

moderate-replaces-bar = Cela remplace son exclusion actuelle, jusqu’au { $time }.
notice-barred = { $moderator }, de la modération de **{ $server }**, t’interdit ses parties jusqu’au { $time }. Une partie en cours continue, et tu peux toujours jouer ailleurs.
notice-unbarred = { $moderator }, de la modération de **{ $server }**, a levé ton exclusion. Utilise `/play` là-bas pour trouver une partie.

## Reporting a stranger's name

button-report = Signaler le nom
report-done = Merci. Le nom **{ $player }** est transmis au propriétaire du bot, qui peut exclure cette personne du jeu entre serveurs. Elle ne saura pas qui l’a signalé.
report-already = Tu as déjà signalé ce nom. Merci.
report-limit = Tu as atteint la limite de signalements pour 24 heures : { $limit }. Tu peux toujours bloquer cette personne.
barred-across = Après un signalement de ton nom, le propriétaire du bot t’interdit le jeu entre serveurs jusqu’au { $time }. Tu peux toujours jouer au sein d’un serveur.
unbarred-across = Le propriétaire du bot a levé ton exclusion du jeu entre serveurs. Utilise `/play` avec `anywhere` pour trouver une partie.

## The owner's list

notice-reports = Des noms croisés dans le jeu entre serveurs ont été signalés. En attente pour toi, propriétaire du bot : { $count }. Appuie ci-dessous pour les voir.
button-reports = Signalements ({ $count })
reports-title = **Noms signalés : { $count }** · Exclusions du jeu entre serveurs : { $barred }
menu-reports-bar = Exclure pour un an
menu-reports-dismiss = Écarter un signalement
menu-reports-lift = Lever une exclusion
reports-barred = Le jeu entre serveurs est interdit à **{ $player }** pour un an. Tu peux lever cela ci-dessous.
reports-dismissed = Le signalement de **{ $player }** est écarté.
reports-lifted = L’exclusion est levée.
report-settled = Ce signalement n’est plus ouvert.
reports-owner-only = Seul le propriétaire du bot peut voir et traiter les signalements.

## The note about a bar

notice-barred-tournaments = Cela te retire aussi des tournois de ce serveur.
