## tournaments: teams

form-teams = Teams
form-teams-hint = Pick two to four roles for a team match, or none.
tournament-team-count = A team match takes { $fewest } to { $most } roles. Pick another, or none to play without teams.
tournament-team-everyone = Everyone here has that role, so it can't be a team. Pick other roles.
tournament-team-unknown-role = One of those roles has been deleted. Pick the teams again.
tournament-no-team-role = This is a team match, and you have none of its roles: { $typed }. Get one on this server, then tap **{ button-tournament-join }** again.
tournament-team-deleted = This is a team match, and you have none of its roles. These have been deleted, so nobody new can play for them: { $typed }. Ask the organiser about another team.
tournament-which-team = Which team will you play for? Tap one to join. After the start you can't change it.
tournament-your-team = You play for { $team }.
tournament-teams = Teams: { $teams }
tournament-teams-score = You need a team's role to join. A team scores the points of its best { $count }.
tournament-teamless = Without a team: { $count }. If that's you, tap **{ button-tournament-join }** again to play for yours.
sheet-teams = Teams
sheet-players = Players
sheet-team = Team { $name }
sheet-teams-best = Teams: the points of their best { $count }
sheet-team-wins = 🏆 Winning team: { $teams }
sheet-teams-level = 🏆 These teams share the win: { $teams }
