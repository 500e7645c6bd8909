# French (tu): a model-made translation of en/choices.ftl.

language-name = Français
switch-on = { $setting } : oui
switch-off = { $setting } : non

## /preferences

prefer-title = ### Tes préférences
prefer-hand_by_dm = Main en MP
prefer-pictures = Images
prefer-high_contrast = Contraste élevé
prefer-notify = Alertes de tour
prefer-on_boards = Profil public
prefer-hand_by_dm-summary = **Main en MP :** sans cette option, ta main ne s’affiche qu’avec Ma main ou /hand.
prefer-pictures-summary = **Images :** sans cette option, ta main et ton pupitre sont en texte, idéal pour un lecteur d’écran.
prefer-high_contrast-summary = **Contraste élevé :** des couleurs et des contours plus marqués dans tes images.
prefer-notify-summary = **Alertes de tour :** une mention quand une table t’attend.
prefer-on_boards-summary = **Profil public :** sans cette option, les autres ne te voient dans aucun classement et n’ont accès ni à tes statistiques ni à ton historique.
prefer-language-auto = Langue : celle de mon Discord
prefer-dms-ended = Ta main n’arrive plus en MP, dans aucune partie. Appuie sur **Ma main** à la table de { $link }, ou tapes-y /hand. /preferences rétablit les MP.
menu-order = L’ordre de ta main
order-color = Main triée par couleur
order-number = Main triée par chiffre
order-dealt = Main dans l’ordre de pioche

## /privacy

privacy-summary =
    ### Tes données
    Le bot conserve ton identifiant Discord, le nom et la langue utilisés pour jouer, tes parties, tes cotes et tes préférences. Il ne lit jamais tes messages.
privacy-exported = Voici ce que le bot conserve à ton sujet. Les cartes des parties en cours n’y figurent pas.
privacy-confirm = **Effacer tes données sur tous les serveurs ?** Tu abandonnes tes parties en cours, et tes cotes, séries et préférences sont supprimées pour de bon. Dans les anciennes parties des autres, tu deviens « Profil effacé ».
privacy-erased = Tes données sont effacées.
button-export-data = Exporter mes données
button-erase = Effacer mes données…
button-erase-now = Oui, effacer

## /settings and /end

settings-title = ### Réglages de ce serveur pour les nouvelles tables
settings-rules = Règles maison de Chromeld : { $rules }
settings-no-rules = Chromeld se joue sans règle maison
settings-limit = ChromaWerks : { $limit } (à modifier avec `/settings limit`)
settings-channels = On ne joue que dans { $channels }
settings-channels-left = Un salon supprimé a été retiré de la liste. On ne joue que dans { $channels }
settings-anywhere = On joue dans tous les salons
settings-last-deleted = ⚠️ Le dernier salon autorisé a été supprimé, on joue donc maintenant dans **tous les salons**. Pour limiter à nouveau, choisis des salons ci-dessous.
settings-threads = Un fil par table
settings-language-auto = Langue des tables : celle du serveur
settings-language-host = Langue des tables : celle de qui les ouvre
settings-permitted = ✅ Le bot a toutes les permissions nécessaires dans ce salon.
settings-lacking = ⚠️ Dans ce salon, il manque au bot : **{ $permissions }**.
menu-pace = Rythme
menu-channels = Limiter les parties à ces salons
permission-view_channel = Voir le salon
permission-connect = Se connecter
permission-send_messages = Envoyer des messages
permission-attach_files = Joindre des fichiers
permission-create_public_threads = Créer des fils publics
permission-send_messages_in_threads = Envoyer des messages dans les fils
end-which = Quelle table fermer ? La partie ne sera pas classée.
end-done = La table dans { $link } est fermée. La partie n’est pas classée.
menu-end = Fermer une table
