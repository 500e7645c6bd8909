## tournaments: seasons

season-hidden-player = Profil masqué

## tournaments: the role that is called

call-role-not-organisers = La personne qui organise ce tournoi ne peut pas mentionner ce rôle, le bot ne l’appellera donc pas. Choisis un rôle que tout le monde peut mentionner.

## tournaments: game nights

tournament-news-team-gone = Le rôle d’une équipe a été supprimé. Les prochaines soirées se joueront sans elle, ou sans équipes s’il n’en reste qu’une. Tu peux les choisir à nouveau dans **{ button-tournament-more }**.
