## tournaments: teams

form-teams = Equipes
form-teams-hint = Escolha de dois a quatro cargos para jogar por equipes, ou nenhum.
tournament-team-count = Um jogo por equipes precisa de { $fewest } a { $most } cargos. Escolha mais um, ou nenhum para jogar sem equipes.
tournament-team-everyone = Todo mundo aqui tem esse cargo, então ele não pode ser uma equipe. Escolha outros cargos.
tournament-team-unknown-role = Um desses cargos foi excluído. Escolha as equipes de novo.
tournament-no-team-role = O jogo é por equipes, e você não tem nenhum dos cargos: { $typed }. Consiga um neste servidor e toque de novo em **{ button-tournament-join }**.
tournament-team-deleted = O jogo é por equipes, e você não tem nenhum dos cargos. Estes foram excluídos e não aceitam mais ninguém: { $typed }. Peça outra equipe a quem organiza.
tournament-which-team = Por qual equipe você vai jogar? Toque em uma para entrar. Depois do início, não dá para trocar.
tournament-your-team = Você joga por { $team }.
tournament-teams = Equipes: { $teams }
tournament-teams-score = Para entrar, você precisa do cargo de uma equipe. Cada equipe soma os pontos dos seus { $count } melhores.
tournament-teamless = Sem equipe: { $count }. Se for o seu caso, toque de novo em **{ button-tournament-join }** para jogar pela sua.
sheet-teams = Equipes
sheet-players = Jogadores
sheet-team = Equipe { $name }
sheet-teams-best = Equipes: os pontos dos { $count } melhores
sheet-team-wins = 🏆 Equipe vencedora: { $teams }
sheet-teams-level = 🏆 Estas equipes dividem a vitória: { $teams }
