## tournaments: seasons

season-hidden-player = Verborgenes Profil

## tournaments: the role that is called

call-role-not-organisers = Die Turnierleitung darf diese Rolle nicht pingen, also ruft der Bot sie nicht auf. Wähle eine Rolle, die alle erwähnen dürfen.

## tournaments: game nights

tournament-news-team-gone = Die Rolle eines Teams wurde gelöscht. Spätere Abende laufen ohne dieses Team, oder ganz ohne Teams, wenn nur eines bleibt. Unter **{ button-tournament-more }** kannst du sie neu wählen.
