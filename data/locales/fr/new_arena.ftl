## tournaments: teams

form-teams = Équipes
form-teams-hint = Choisis deux à quatre rôles pour un match par équipes, ou aucun.
tournament-team-count = Un match par équipes demande de { $fewest } à { $most } rôles. Choisis-en un de plus, ou aucun pour jouer sans équipes.
tournament-team-everyone = Tout le monde a ce rôle ici, il ne peut donc pas former une équipe. Choisis d’autres rôles.
tournament-team-unknown-role = L’un de ces rôles a été supprimé. Choisis à nouveau les équipes.
tournament-no-team-role = C’est un match par équipes, et tu n’as aucun de ses rôles : { $typed }. Obtiens-en un sur ce serveur, puis appuie à nouveau sur **{ button-tournament-join }**.
tournament-team-deleted = C’est un match par équipes, et tu n’as aucun de ses rôles. Ceux-ci ont été supprimés et n’accueillent plus personne : { $typed }. Demande une autre équipe à la personne qui organise.
tournament-which-team = Pour quelle équipe joues-tu ? Appuie sur son nom pour t’inscrire. Après le début, tu ne pourras plus changer.
tournament-your-team = Tu joues pour { $team }.
tournament-teams = Équipes : { $teams }
tournament-teams-score = Il faut le rôle d’une équipe pour s’inscrire. Une équipe marque les points de ses { $count } meilleurs.
tournament-teamless = Sans équipe : { $count }. Si c’est ton cas, appuie à nouveau sur **{ button-tournament-join }** pour jouer avec la tienne.
sheet-teams = Équipes
sheet-players = Joueurs
sheet-team = Équipe { $name }
sheet-teams-best = Équipes : les points de leurs { $count } meilleurs
sheet-team-wins = 🏆 Équipe gagnante : { $teams }
sheet-teams-level = 🏆 Ces équipes se partagent la victoire : { $teams }
