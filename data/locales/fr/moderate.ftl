## /moderate

moderate-moderators-only = Seule la modération de tout le serveur peut faire cela. Il faut Gérer les messages ou Gérer le serveur par un rôle ; l’avoir dans un seul salon ne suffit pas.
moderate-bot = C’est un bot, et les bots ne jouent pas ici. Choisis une personne.
moderate-days = Une interdiction dure de 1 à { $most } jours.
moderate-no-rating = Cette personne n’a pas de cote sur ce serveur.
moderate-no-results = Cette personne n’a aucun résultat qui compte sur ce serveur.
moderate-already = C’est déjà fait : voir /moderate log.
moderate-not-in-force = Cette mesure n’est plus en vigueur ici : il n’y a rien à lever.
moderate-which = Quel résultat de { $mention } faut-il annuler ?
moderate-none-on-page = Aucun résultat de cette page ne compte.
moderate-ask-void = **Annuler ce résultat ?** { $game }. Pour toute la table, les classements seront comme s’il n’avait jamais compté.
moderate-ask-reset = **Réinitialiser les cotes de { $mention } sur ce serveur ?** Elles repartent du début dans chaque jeu. Ses victoires restent dans les classements mensuels : annule-les, ou retire cette personne des classements.
moderate-ask-hide = **Retirer { $mention } des classements de ce serveur ?** Cette personne pourra encore jouer, et ses parties compteront.
moderate-ask-bar = **Interdire à { $mention } les parties de ce serveur jusqu’au { $time } ?** Ses places dans les lobbys se libèrent. Une partie en cours continue, sauf avec /end.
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

## /block

block-title = Blocages : { $count } sur { $limit } au plus. `/block player` en ajoute un.
block-done = Tu as bloqué { $mention } sur tous les serveurs. Cette personne ne peut ni rejoindre un lobby où tu es, ni te défier, ni te proposer de revanche, et n’est pas prévenue.
block-parted = Vous ne partagez plus de lobby : cette personne a quitté ceux dont tu es l’hôte, et toi les autres.
block-lifted = Tu ne bloques plus { $mention }.
block-another-person = Tu ne peux bloquer ni toi-même ni un bot. Choisis une autre personne.
block-full = Tu as atteint la limite de { $limit } blocages. Lèves-en un d’abord : /block les affiche.
button-unblock = Débloquer

## /end

end-none-of-yours = Il n’y a ici aucune table ouverte que tu puisses fermer. Utilise /end dans le salon de la table.

## Bars

moderate-replaces-bar = Cela remplace son exclusion actuelle, jusqu’au { $time }.
notice-barred = { $moderator }, de la modération de **{ $server }**, t’interdit ses parties jusqu’au { $time }. Une partie en cours continue, et tu peux toujours jouer ailleurs.
notice-unbarred = { $moderator }, de la modération de **{ $server }**, a levé ton exclusion. Utilise /play là-bas pour trouver une partie.
