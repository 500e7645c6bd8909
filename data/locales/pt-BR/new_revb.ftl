## tournaments: seasons

season-hidden-player = Perfil oculto

## tournaments: the role that is called

call-role-not-organisers = Quem organiza este torneio não pode mencionar esse cargo, então o bot não vai chamá-lo. Escolha um cargo que todos possam mencionar.

## tournaments: game nights

tournament-news-team-gone = O cargo de uma equipe foi excluído, então as próximas noites ficam sem ela, ou sem equipes se restar só uma. Você pode escolhê-las de novo em **{ button-tournament-more }**.
