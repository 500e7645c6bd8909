## tournaments: seasons

season-hidden-player = Profil masqué

## tournaments: the role that is called

call-role-not-organisers = La personne qui organise ce tournoi ne peut pas mentionner ce rôle, le bot ne l’appellera donc pas. Choisis un rôle que tout le monde peut mentionner.
