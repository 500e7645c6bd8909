## tournaments: seasons

season-hidden-player = Perfil oculto

## tournaments: the role that is called

call-role-not-organisers = Quien organiza este torneo no puede mencionar ese rol, así que el bot no lo avisará. Elige un rol que cualquiera pueda mencionar.
