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
