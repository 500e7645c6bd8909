## tournaments: seasons

season-hidden-player = Perfil oculto

## tournaments: the role that is called

call-role-not-organisers = Quem organiza este torneio não pode mencionar esse cargo, então o bot não vai chamá-lo. Escolha um cargo que todos possam mencionar.
