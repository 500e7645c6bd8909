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
end-confirm = **Fermer { $game } dans { $link } ?** À la table : { $players }. La partie ne sera pas classée et ne pourra pas reprendre.
end-done = La table dans { $link } est fermée. La partie n’est pas classée.
menu-end = Fermer une table
button-end-now = Oui, fermer
