## The end

result-winner = 🏆 **{ $player } gagne !**
result-draw = **Égalité.**
result-provisional = Une cote suivie de ? est encore provisoire.
result-unrated = Les parties avec un robot ne sont pas classées.
result-gave-up = **Partie arrêtée avant la fin.**
result-solo1 =
    { $actions ->
        [one] 🏆 **Terminé en { $actions } action.** Score : { $score }, soit les cartes restées dans la pioche.
       *[other] 🏆 **Terminé en { $actions } actions.** Score : { $score }, soit les cartes restées dans la pioche.
    }
result-solo2 =
    { $score ->
        [one] **Score : { $score } bloc sur 9**
       *[other] **Score : { $score } blocs sur 9**
    }, en { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }.
result-daily =
    { $actions ->
        [one] 🏆 **Résolu en { $actions } action.**
       *[other] 🏆 **Résolu en { $actions } actions.**
    }
result-par-chromawerks = Par : { $count }, le minimum d’actions sans échange.
result-par-best-found = Par : { $count } (meilleure solution trouvée).
result-hinted = Un indice a été utilisé, donc cette partie reste hors des classements.
daily-streak =
    { $count ->
        [one] Ta série : { $count } jour.
       *[other] Ta série : { $count } jours.
    }
daily-share-this = Une ligne à partager, qui ne dévoile rien :
daily-share = Défi du jour ChromaWerks { $date } : { $actions } pour un par de { $par } { $marks }
button-rematch = Revanche
button-review = Analyse
button-replay = Revoir
button-leaderboard = Classement
closed-empty = Tout le monde est parti, ce lobby est donc fermé.
closed-cancelled = L’hôte a fermé ce lobby.
closed-expired = Ce lobby a fermé, car personne n’a lancé la partie.
closed-abandoned = Tout le monde est parti, cette table est donc fermée. La partie n’est pas classée.
closed-moderator = La modération a fermé cette table. La partie n’est pas classée.
closed-no-access = Cette table a fermé, car le bot ne pouvait pas écrire dans son salon. La partie n’est pas classée.
closed-channel-gone = Cette table a fermé, car son salon a été supprimé. La partie n’est pas classée.
closed-bot-removed = Cette table a fermé, car le bot a été retiré de son serveur. La partie n’est pas classée.
closed-too-long = Cette table a fermé, car elle a atteint la limite de coups. La partie n’est pas classée.
daily-next = Prochain défi : { $time }.
daily-next-is-out = Le prochain défi est déjà là : `/chromawerks daily`.
