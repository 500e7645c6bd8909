## tournaments: seasons

season-hidden-player = Perfil oculto

## tournaments: the role that is called

call-role-not-organisers = Quien organiza este torneo no puede mencionar ese rol, así que el bot no lo avisará. Elige un rol que cualquiera pueda mencionar.

## tournaments: game nights

tournament-news-team-gone = Se eliminó el rol de un equipo, así que las próximas noches irán sin ese equipo, o sin equipos si solo queda uno. Puedes elegirlos de nuevo en **{ button-tournament-more }**.
