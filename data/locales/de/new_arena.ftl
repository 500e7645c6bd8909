## tournaments: teams

form-teams = Teams
form-teams-hint = Wähle zwei bis vier Rollen für einen Teamkampf, oder keine.
tournament-team-count = Ein Teamkampf braucht { $fewest } bis { $most } Rollen. Wähle eine weitere, oder keine, um ohne Teams zu spielen.
tournament-team-everyone = Diese Rolle haben hier alle, daher kann sie kein Team sein. Wähle andere Rollen.
tournament-team-unknown-role = Eine dieser Rollen wurde gelöscht. Wähle die Teams noch einmal.
tournament-no-team-role = Das ist ein Teamkampf, und du hast keine seiner Rollen: { $typed }. Hol dir eine auf diesem Server und tippe dann noch einmal auf **{ button-tournament-join }**.
tournament-team-deleted = Das ist ein Teamkampf, und du hast keine seiner Rollen. Diese wurden gelöscht und nehmen niemanden mehr auf: { $typed }. Frag die Turnierleitung nach einem anderen Team.
tournament-which-team = Für welches Team spielst du? Tippe auf eines, um mitzuspielen. Nach dem Start kannst du nicht mehr wechseln.
tournament-your-team = Du spielst für { $team }.
tournament-teams = Teams: { $teams }
tournament-teams-score = Zum Mitspielen brauchst du die Rolle eines Teams. Für ein Team zählen die Punkte seiner besten { $count }.
tournament-teamless = Ohne Team: { $count }. Gehörst du dazu, tippe noch einmal auf **{ button-tournament-join }**, um für deines zu spielen.
sheet-teams = Teams
sheet-players = Einzelwertung
sheet-team = Team { $name }
sheet-teams-best = Teams: die Punkte ihrer besten { $count }
sheet-team-wins = 🏆 Siegerteam: { $teams }
sheet-teams-level = 🏆 Diese Teams teilen sich den Sieg: { $teams }
