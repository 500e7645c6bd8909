## /preferences

command-preferences = Choisis comment le bot affiche tes parties
prefer-alerts = Alertes
prefer-title = ### Tes préférences
prefer-hand_by_dm = Main en MP
prefer-pictures = Images
prefer-high_contrast = Contraste élevé
prefer-notify = Alertes de tour
prefer-on_boards = Profil public
prefer-auto_draw = Pioche automatique
prefer-language-auto = Langue : celle de mon Discord
prefer-dms-ended = Ta main n’arrive plus en MP, dans aucune partie. Appuie sur **Ma main** à la table de { $link }, ou tapes-y `/hand`. `/preferences` rétablit les MP.
menu-order = L’ordre de ta main
order-color = Main triée par couleur
order-number = Main triée par chiffre
order-dealt = Main dans l’ordre de pioche
prefer-tap = Touche un réglage pour le changer.
prefer-reminder = Rappel de série
prefer-alerts-summary = **Alertes :** un MP quand quelqu’un cherche une partie sur ce serveur, un par heure au plus.
prefer-hand_by_dm-summary = **Main en MP :** tes cartes arrivent en MP. Sinon, touche Ma main sur la table.
prefer-pictures-summary = **Images :** sans cette option, ta main et ton pupitre sont en texte, idéal pour un lecteur d’écran.
prefer-high_contrast-summary = **Contraste élevé :** des couleurs et des contours plus marqués dans tes images.
prefer-notify-summary = **Alertes de tour :** une mention quand une table t’attend.
prefer-on_boards-summary = **Profil public :** sans cette option, les autres ne te voient dans aucun classement et n’ont accès ni à tes statistiques ni à ton historique.
prefer-auto_draw-summary = **Pioche automatique :** à Chromeld, quand tu ne peux que piocher, le bot pioche pour toi, jusqu’à trois fois de suite.
prefer-reminder-summary = **Rappel de série :** un MP, 4 heures avant la fin de ta série au défi du jour.
button-prefer-explain = À quoi ça sert ?

## /block

command-block = Écarte quelqu’un de tes lobbys et défis, ou affiche qui tu as bloqué
option-block-player = Qui bloquer ; laisse vide pour voir la liste et débloquer
block-unnamed = La personne portant ce numéro ci-dessus
block-ask = Bloquer **{ $player }** ? Vous ne serez plus jamais associés, et cette personne n’est pas prévenue. Une partie en cours continue.
block-nobody-there = Cette personne est partie pour de bon : il n’y a personne à bloquer.
block-title = Blocages : { $count } sur { $limit } au plus. `/block player` en ajoute un.
block-done = Tu as bloqué { $mention } sur tous les serveurs. Cette personne ne peut ni rejoindre un lobby où tu es, ni te défier, ni te proposer de revanche, et n’est pas prévenue.
block-parted = Vous ne partagez plus de lobby : cette personne a quitté ceux dont tu es l’hôte, et toi les autres.
block-lifted = Tu ne bloques plus { $mention }.
block-another-person = Tu ne peux bloquer ni toi-même ni un bot. Choisis une autre personne.
block-full = Tu as atteint la limite de { $limit } blocages. Lèves-en un d’abord : `/block` les affiche.
button-unblock = Débloquer

## /privacy

command-privacy = Exporte ou efface tes données
privacy-exported = Voici ce que le bot conserve à ton sujet. Les cartes des parties en cours n’y figurent pas.
privacy-confirm = **Effacer tes données sur tous les serveurs ?** Tu abandonnes tes parties en cours, et tes cotes, séries et préférences sont supprimées pour de bon. Dans les anciennes parties des autres, tu deviens « Profil effacé ».
privacy-messages-stay = Les messages déjà publiés par le bot restent sur Discord et peuvent encore afficher ton nom.
privacy-open-games = **Tu abandonnerais :**
privacy-erased = Tes données sont effacées.
privacy-summary =
    ### Tes données
    Le bot garde ton identifiant Discord, ton nom, ta langue, tes parties, tes cotes et tes préférences. Il ne garde aucun de tes messages.
privacy-one-try = Si tu effaces après avoir tenté le défi du jour, un code illisible tiré de ton identifiant reste jusqu’à minuit UTC, juste pour empêcher un second essai.
privacy-casual-brief = Effacer peut aussi rendre tes parties amicales pour une semaine. On te prévient avant.
privacy-details = ### Ce que le bot garde aussi
privacy-after-erasing = ### Si tu effaces tes données
privacy-membership = Si tu es encore sur un serveur où tu as joué, et si sa modération a masqué ton nom des classements.
privacy-titles = Les rôles de champion qu’il t’a donnés, et le dernier défi du jour que tu as partagé sur chaque serveur.
privacy-puzzles = Tes derniers problèmes, les erreurs de tes parties qu’il te reste à travailler, et les leçons que tu as terminées.
privacy-moderation = Qui tu as bloqué, ce que la modération a décidé à ton sujet, et ce que tu as fait en modérant.
privacy-seeking = Ta recherche pendant que tu attends, où tu l’as lancée, et les serveurs dont tu veux les alertes. Sur les autres serveurs, on ne voit que ton nom affiché.
privacy-reminder = Que tu veux un rappel de série, si tu l’as demandé.
privacy-dm-channel = L’identifiant de ta conversation privée avec le bot.
privacy-tournaments = Les tournois que tu as joués ou organisés.
privacy-reports = Un nom signalé, le tien ou un que tu as signalé, pendant 30 jours ou tant que dure l’exclusion qui suit.
privacy-lost-message = Pour retrouver un de ses messages, le bot peut en parcourir jusqu’à 500 dans un salon. Il ignore les tiens.
privacy-erasing-takes = Tu quittes tes tournois, où tes points restent sans nom, et les noms que tu as donnés à des tournois disparaissent. Le bot reprend ses rôles de champion là où il le peut.
privacy-casual-week = Si, dans la semaine, tu as joué une partie classée ou quitté une partie sans jouer, tes parties sont amicales pendant sept jours. Un code illisible tiré de ton identifiant reste ce temps-là, juste pour ça.
privacy-casual-warning = **Tes parties seront amicales pendant sept jours,** car cette semaine tu as joué une partie classée ou quitté une partie sans jouer. Un code illisible tiré de ton identifiant reste ce temps-là, juste pour ça.
privacy-casual-until = Tes parties sont amicales jusqu’au { $time }. Ensuite, le code illisible gardé pour ça est effacé aussi.
privacy-measures-stay = En cas d’exclusion, ou si un serveur masque ton nom de ses classements, ton identifiant reste sur cette liste jusqu’à la fin. Il reste aussi chez ceux qui te bloquent.
privacy-report-stays = Si ton nom a été signalé et que c’est encore sans réponse, le signalement reste avec ton identifiant jusqu’à 30 jours, ou tant que dure l’exclusion qui suit.
privacy-backups = Les sauvegardes du bot oublient ton identifiant sous { $days } jours.
button-export-data = Exporter mes données
button-erase = Effacer mes données…
button-erase-now = Oui, effacer
button-privacy-policy = Politique de confidentialité
button-privacy-details = En savoir plus

## /privacy

privacy-username = Ton nom d’utilisateur, si ton nom contient des accents, des émojis ou une autre écriture. Une image qui ne peut pas dessiner ton nom l’affiche à la place, mais jamais aux gens d’autres serveurs.

## /privacy

privacy-night-reminders = Les soirées jeux dont tu as demandé le rappel.

## Seasons

privacy-seasons = Ton nom et tes points dans les saisons d’une soirée jeux. Après l’effacement, les points restent, sans nom.
