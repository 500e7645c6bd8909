## tournaments: the call and the check-in

button-tournament-here = Estou aqui
call-heading = { $name } já vai começar!
call-to-play = Começa { $time }. Ainda não se inscreveu? Toque em **Estou aqui** para jogar.
call-to-check-in = Começa { $time }. Toque em **Estou aqui** para jogar desde a primeira rodada.
call-to-check-in-knockout = Começa { $time }. Toque em **Estou aqui** antes: no mata-mata ninguém entra depois.
call-here-count = Presentes: { $count } de { $all }
call-comes = { $minutes } min antes do início, todos são chamados para confirmar presença.
call-you-are-here = Você está dentro! Começa { $time }, e você recebe um aviso na hora da sua partida.
call-too-early = Sua inscrição está feita, mas o horário mudou. Toque de novo em **Estou aqui** { $time }.
tournament-you-late = Você não confirmou presença, então o torneio começou sem você.
tournament-too-few-here = Pouca gente tocou em **Estou aqui**: um torneio precisa de pelo menos { $count }. Espere mais gente ou adicione CPUs.
tournament-cancelled-too-few-here = Este torneio foi cancelado porque pouca gente confirmou presença.

## tournaments: the role that is called

call-role-label = Cargo a chamar
call-role-hint = Recebe um aviso 15 minutos antes do início
call-role-everyone = O bot nunca menciona o servidor inteiro. Escolha um cargo para quem quer jogar.
call-role-gone = Esse cargo foi excluído. Escolha outro.
call-role-in-thread = Não dá para chamar um cargo em um tópico, pois isso adicionaria todos os membros dele. Abra o torneio em um canal.
call-role-not-yours = Você não pode mencionar esse cargo no canal do torneio, então o bot não fará isso por você. Escolha um cargo que todos possam mencionar.
call-role-locked = O bot não pode mencionar esse cargo. Nas configurações do cargo, permita que todos o mencionem.
call-role-missed = O cargo não foi chamado, mas o torneio continua. Você pode trocá-lo em **Gerenciar**.

## tournaments: reminders of every game night

button-night-remind = Me lembre
button-night-stop-reminders = Parar lembretes
night-reminders-on = Você vai receber uma DM 15 minutos antes de cada uma destas noites de jogos, a menos que já receba o aviso no canal. Deixe as DMs deste servidor abertas.
night-reminders-off = Você não vai mais receber lembretes desta noite de jogos.
night-reminder = { $name } começa { $time }. Para jogar, toque em **Entrar** em { $link }.
night-reminders-over = Este torneio não se repete mais, então não há o que lembrar.
night-reminders-full = Esta noite de jogos chegou ao limite de { $limit } lembretes. Inscreva-se para receber o aviso ou peça um cargo a quem organiza.

## moderation: the note about a bar

notice-barred-tournaments = Isso também tira você dos torneios de lá.

## people: /privacy

privacy-night-reminders = As noites de jogos das quais você pediu lembretes.

## help: the call and the check-in

topic-calls = Presença e lembretes
help-calls =
    ### Presença e lembretes
    Quando um torneio tem horário marcado, os participantes recebem um aviso 15 minutos antes.
    - Nos ritmos rápido e normal, toque em **Estou aqui** para jogar desde a primeira rodada. Entrar nesses 15 minutos também vale.
    - Atrasou? Toque mesmo assim, e você joga a partir da próxima rodada ou partida. Só no mata-mata ninguém entra depois.
    - Na inscrição de uma noite de jogos, **Me lembre** envia uma DM antes de cada noite. Dá para parar em qualquer lembrete.
    -# Quem organiza também pode chamar um cargo, em **Gerenciar**. Se o bot puder criar eventos, o torneio aparece também nos eventos do servidor.
