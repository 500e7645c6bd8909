## Reporting a stranger's name

button-report = Signaler le nom
report-done = Merci. Le nom **{ $player }** est transmis au propriétaire du bot, qui peut exclure cette personne du jeu entre serveurs. Elle ne saura pas qui l’a signalé.
report-already = Tu as déjà signalé ce nom. Merci.
report-limit = Tu as atteint la limite de signalements pour 24 heures : { $limit }. Tu peux toujours bloquer cette personne.
barred-across = Après un signalement de ton nom, le propriétaire du bot t’interdit le jeu entre serveurs jusqu’au { $time }. Tu peux toujours jouer au sein d’un serveur.
unbarred-across = Le propriétaire du bot a levé ton exclusion du jeu entre serveurs. Utilise /play avec `anywhere` pour trouver une partie.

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
