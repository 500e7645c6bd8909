## Announcements

news-day = ### ⚙️ { $board } · { $date }
news-score =
    { $count ->
        [one] **{ $count } action** : { $names }
       *[other] **{ $count } actions** : { $names }
    }
news-more = … et { $count } de plus
news-streak =
    { $count ->
        [one] 🔥 Série du serveur : { $count } jour
       *[other] 🔥 Série du serveur : { $count } jours
    }
news-today = Déjà résolu aujourd’hui par :
news-month = ### 🏆 Vainqueurs du mois · { $month }
champion-reason = Vainqueurs du mois

## In /settings

button-no-announcements = Arrêter les annonces
button-no-champion-role = Arrêter le rôle
news-no-chat = Le bot ne peut rien publier dans { $link }, qui n’a pas sa propre discussion. Choisis un salon ou un fil.
news-bot-lacks = Le bot ne peut pas encore publier dans { $link }. Donne-lui **{ $permissions }** dans ce salon, ou choisis-en un autre.
news-locked = Le fil { $link } est verrouillé, le bot ne peut rien y publier. Déverrouille-le ou choisis-en un autre.
news-unseen = Le bot ne voit pas { $link }. Donne-lui Voir le salon ou, dans un fil privé, mentionne { $mention }.
news-server-unknown = Le bot n’arrive pas à lire les salons et les rôles de ce serveur. Réessaie dans une minute.
champion-everyone = Tout le monde a déjà ce rôle. Crées-en un pour les champions.
champion-managed = { $role } est géré par Discord ou une appli, le bot ne peut pas le donner. Choisis un autre rôle.
champion-bot-lacks = Pour donner { $role }, le bot a besoin de la permission **Gérer les rôles**.
champion-above-bot = Le bot ne peut donner { $role } que si son rôle est au-dessus. Remonte le sien dans la liste des rôles.
champion-you-lack = Tu ne pourrais pas donner { $role } toi-même : il faut la permission **Gérer les rôles**.
champion-above-you = Tu ne pourrais pas donner { $role } toi-même : il n’est pas sous ton rôle le plus élevé.
champion-powers = { $role } ne peut pas être un prix, car il a des pouvoirs de modération : **{ $powers }**.
champion-powers-there = { $role } ne peut pas être un prix, car il a des pouvoirs de modération dans { $link } : **{ $powers }**.

## Discord's names for moderating permissions

power-administrator = Administrateur
power-manage_guild = Gérer le serveur
power-manage_roles = Gérer les rôles
power-manage_channels = Gérer les salons
power-manage_webhooks = Gérer les webhooks
power-manage_messages = Gérer les messages
power-manage_threads = Gérer les fils
power-manage_nicknames = Gérer les pseudos
power-manage_expressions = Gérer les expressions
power-manage_events = Gérer les événements
power-pin_messages = Épingler des messages
power-kick_members = Expulser des membres
power-ban_members = Bannir des membres
power-moderate_members = Exclure temporairement des membres
power-mute_members = Rendre des membres muets
power-deafen_members = Mettre des membres en sourdine
power-move_members = Déplacer des membres
power-view_audit_log = Voir les logs du serveur
power-mention_everyone = Mentionner tout le monde
champion-two-factor = Ce serveur exige l’authentification à deux facteurs pour modérer. Le bot ne peut donner { $role } que si **le propriétaire du bot** l’a activée sur son compte Discord.

## The daily post

news-be-first = Un nouveau défi t’attend. Appuie sur **Jouer** et résous-le avant tout le monde !
news-yesterday = Bravo pour hier :
news-next = Un nouveau défi arrive chaque jour à { $time }.
