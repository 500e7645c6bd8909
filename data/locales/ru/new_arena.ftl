## tournaments: teams

form-teams = Команды
form-teams-hint = Выберите от двух до четырёх ролей для командного матча или ни одной.
tournament-team-count = Для командного матча нужно от { $fewest } до { $most } ролей. Добавьте ещё одну или уберите все, чтобы играть без команд.
tournament-team-everyone = Эта роль есть у всех, поэтому командой она быть не может. Выберите другие роли.
tournament-team-unknown-role = Одну из этих ролей удалили. Выберите команды заново.
tournament-no-team-role = Это командный матч, а у вас нет ни одной из его ролей: { $typed }. Получите роль на этом сервере и снова нажмите **{ button-tournament-join }**.
tournament-team-deleted = Это командный матч, а у вас нет ни одной из его ролей. Эти роли удалены, и новых игроков в них не принять: { $typed }. Попросите у организатора другую команду.
tournament-which-team = За какую команду вы играете? Нажмите на неё, чтобы участвовать. После старта сменить команду нельзя.
tournament-your-team = Ваша команда: { $team }.
tournament-teams = Команды: { $teams }
tournament-teams-score = Для участия нужна роль одной из команд. Команде идут очки её { $count } лучших игроков.
tournament-teamless = Без команды: { $count }. Если это вы, снова нажмите **{ button-tournament-join }**, чтобы играть за свою.
sheet-teams = Команды
sheet-players = Игроки
sheet-team = Команда { $name }
sheet-teams-best = Команды: очки { $count } лучших игроков
sheet-team-wins = 🏆 Команда-победитель: { $teams }
sheet-teams-level = 🏆 Победу делят команды: { $teams }
