privacy-membership = Pour les classements, il note aussi si tu es toujours sur un serveur où tu as joué, et si sa modération a masqué ton nom.
command-preferences = Choisis comment le bot affiche tes parties
command-privacy = Exporte ou efface tes données
command-block = Écarte quelqu’un de tes lobbys et défis, ou affiche qui tu as bloqué
option-block-player = Qui bloquer ; laisse vide pour voir la liste et débloquer
privacy-tournaments = Il garde les tournois que tu as joués ou organisés. L’effacement t’en retire, et tes points y restent sans nom. Les noms que tu as donnés à des tournois sont effacés aussi.
privacy-casual-week = Si tu effaces tes données dans la semaine qui suit une partie classée, ou quittée sans jouer, tes parties sont amicales pendant sept jours. Une empreinte à clé de ton identifiant reste ce temps-là, pour cela seul.
privacy-casual-warning = **Tes parties seront amicales pendant sept jours,** car depuis une semaine tu as pris part à une partie classée, ou quitté une partie sans jouer. Une empreinte à clé de ton identifiant reste ce temps-là, pour cela seul.
privacy-casual-until = Tes parties sont amicales jusqu’au { $time }. L’empreinte à clé de ton identifiant gardée pour cela sera alors supprimée.
block-unnamed = La personne portant ce numéro ci-dessus
prefer-alerts = Alertes
prefer-alerts-summary = **Alertes :** un MP quand quelqu’un cherche une partie sur ce serveur, un par heure au plus.
privacy-seeking = Tant que tu es dans la file, il garde ta recherche et son lieu, ainsi que les serveurs dont tu as demandé les alertes. Entre serveurs, les autres ne voient que ton nom d’affichage.
privacy-dm-channel = Il garde l’identifiant de ton canal de MP avec le bot.
block-ask = Bloquer **{ $player }** ? Vous ne serez plus jamais associés, et cette personne n’est pas prévenue. Une partie en cours continue.
block-nobody-there = Cette personne est partie pour de bon : il n’y a personne à bloquer.

## /preferences

prefer-title = ### Tes préférences
prefer-hand_by_dm = Main en MP
prefer-pictures = Images
prefer-high_contrast = Contraste élevé
prefer-notify = Alertes de tour
prefer-on_boards = Profil public
prefer-auto_draw = Pioche automatique
prefer-hand_by_dm-summary = **Main en MP :** sans cette option, ta main ne s’affiche qu’avec Ma main ou /hand.
prefer-pictures-summary = **Images :** sans cette option, ta main et ton pupitre sont en texte, idéal pour un lecteur d’écran.
prefer-high_contrast-summary = **Contraste élevé :** des couleurs et des contours plus marqués dans tes images.
prefer-notify-summary = **Alertes de tour :** une mention quand une table t’attend.
prefer-on_boards-summary = **Profil public :** sans cette option, les autres ne te voient dans aucun classement et n’ont accès ni à tes statistiques ni à ton historique.
prefer-auto_draw-summary = **Pioche automatique :** à Chromeld, quand tu ne peux que piocher, le bot pioche pour toi, jusqu’à trois fois de suite.
prefer-language-auto = Langue : celle de mon Discord
prefer-dms-ended = Ta main n’arrive plus en MP, dans aucune partie. Appuie sur **Ma main** à la table de { $link }, ou tapes-y /hand. /preferences rétablit les MP.
menu-order = L’ordre de ta main
order-color = Main triée par couleur
order-number = Main triée par chiffre
order-dealt = Main dans l’ordre de pioche

## /block

block-title = Blocages : { $count } sur { $limit } au plus. `/block player` en ajoute un.
block-done = Tu as bloqué { $mention } sur tous les serveurs. Cette personne ne peut ni rejoindre un lobby où tu es, ni te défier, ni te proposer de revanche, et n’est pas prévenue.
block-parted = Vous ne partagez plus de lobby : cette personne a quitté ceux dont tu es l’hôte, et toi les autres.
block-lifted = Tu ne bloques plus { $mention }.
block-another-person = Tu ne peux bloquer ni toi-même ni un bot. Choisis une autre personne.
block-full = Tu as atteint la limite de { $limit } blocages. Lèves-en un d’abord : /block les affiche.
button-unblock = Débloquer

## /privacy

privacy-summary =
    ### Tes données
    Le bot conserve ton identifiant Discord, le nom et la langue utilisés pour jouer, tes parties, tes cotes et tes préférences. Pour retrouver un de ses messages égaré, il peut charger jusqu’à 100 messages d’un salon. Il ignore les tiens et n’en garde aucun.
privacy-exported = Voici ce que le bot conserve à ton sujet. Les cartes des parties en cours n’y figurent pas.
privacy-confirm = **Effacer tes données sur tous les serveurs ?** Tu abandonnes tes parties en cours, et tes cotes, séries et préférences sont supprimées pour de bon. Dans les anciennes parties des autres, tu deviens « Profil effacé ».
privacy-messages-stay = Les messages déjà publiés par le bot restent sur Discord et peuvent encore afficher ton nom.
privacy-open-games = **Tu abandonnerais :**
privacy-erased = Tes données sont effacées.
button-export-data = Exporter mes données
button-erase = Effacer mes données…
button-erase-now = Oui, effacer
privacy-moderation = Il garde aussi qui tu as bloqué, et les mesures de modération prises à ton égard ou par toi.
privacy-titles = Il note les rôles de champion qu’il t’a donnés, et le dernier défi du jour que tu as partagé sur chaque serveur. L’effacement retire ces rôles là où le bot le peut.
privacy-measures-stay = Si on t’a interdit de jouer, ou retiré des classements d’un serveur, ton identifiant reste lié à cette mesure jusqu’à sa fin. Il reste aussi dans la liste de quiconque te bloque.
privacy-reports = Il garde le signalement d’un nom, par toi ou à ton sujet, 30 jours, ou tant que dure l’exclusion qui suit.
privacy-report-stays = Un signalement de ton nom encore sans réponse reste lié à ton identifiant, 30 jours au plus, ou tant que dure l’exclusion qui suit.
privacy-backups = Après l’effacement, les sauvegardes du bot oublient ton identifiant sous { $days } jours.
button-privacy-policy = Politique de confidentialité
