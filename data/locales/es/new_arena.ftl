## tournaments: teams

form-teams = Equipos
form-teams-hint = Elige de dos a cuatro roles para jugar por equipos, o ninguno.
tournament-team-count = Para jugar por equipos hacen falta de { $fewest } a { $most } roles. Elige otro más, o ninguno para jugar sin equipos.
tournament-team-everyone = Todo el mundo tiene ese rol aquí, así que no puede ser un equipo. Elige otros roles.
tournament-team-unknown-role = Uno de esos roles se ha eliminado. Vuelve a elegir los equipos.
tournament-no-team-role = Se juega por equipos y no tienes ninguno de sus roles: { $typed }. Consigue uno en este servidor y vuelve a tocar **{ button-tournament-join }**.
tournament-team-deleted = Se juega por equipos y no tienes ninguno de sus roles. Estos se han eliminado y ya no admiten a nadie: { $typed }. Pide otro equipo a quien organiza.
tournament-which-team = ¿Con qué equipo juegas? Toca uno para unirte. Tras el inicio ya no podrás cambiar.
tournament-your-team = Juegas con { $team }.
tournament-teams = Equipos: { $teams }
tournament-teams-score = Para unirte necesitas el rol de un equipo. Cada equipo suma los puntos de sus { $count } mejores.
tournament-teamless = Sin equipo: { $count }. Si es tu caso, vuelve a tocar **{ button-tournament-join }** para jugar con el tuyo.
sheet-teams = Equipos
sheet-players = Jugadores
sheet-team = Equipo { $name }
sheet-teams-best = Equipos: los puntos de sus { $count } mejores
sheet-team-wins = 🏆 Equipo ganador: { $teams }
sheet-teams-level = 🏆 Estos equipos comparten la victoria: { $teams }
