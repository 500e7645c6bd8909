## /status

command-status = Montre combien ce serveur joue et, à son propriétaire, comment va le bot
status-not-yours = `/status` est réservé au propriétaire du bot et aux modérateurs d’un serveur, avec Gérer les messages ou Gérer le serveur par un rôle.
status-server =
    ### Ce serveur
    Parties en cours : **{ $running }** · salons d'attente : **{ $lobbies }** · place pour { $limit }
status-private-table = (table privée)
status-more-tables = - et { $count } de plus ; `/end` les liste toutes
status-today = Aujourd'hui (UTC) : parties { $games } · joueurs { $players }
status-span = { $days } derniers jours : parties { $games } · joueurs { $players }
status-chart = Par jour (0 : aujourd'hui)
status-chart-games = Parties finies
status-chart-players = Joueurs
status-by-day =
    Jour par jour depuis le { $first }
    Parties finies : { $games }
    Joueurs : { $players }
status-health =
    ### Ce processus
    Démarré { $since } · serveurs { $servers } · coups { $moves }
    - Réponses : médiane { $median } ms, 99 % en { $slowest } ms. Gateway : { $gateway } ms
    - En attente : tables à redessiner { $showing }, requêtes { $requests }, calculs { $queued }
    - Processus de calcul : actifs { $alive }, occupés { $busy }
    - Erreurs { $errors } · limites de débit { $limited } · pannes de Discord { $failures } · échéances en retard { $late }
status-database = - Base de données : { $megabytes } Mo · tables ouvertes { $tables }
status-database-silent = - ⚠️ La base de données ne répond pas.
status-backups-off = - Les sauvegardes quotidiennes sont désactivées.
status-backup-none = - Il n'y a pas encore de sauvegarde quotidienne.
status-backup = - Dernière sauvegarde : { $time }
status-backup-failed = - ⚠️ La sauvegarde a échoué { $time } : { $cause }
