## tournaments: seasons

season-hidden-player = Verborgenes Profil

## tournaments: the role that is called

call-role-not-organisers = Die Turnierleitung darf diese Rolle nicht pingen, also ruft der Bot sie nicht auf. Wähle eine Rolle, die alle erwähnen dürfen.
