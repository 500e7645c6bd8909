## Messages that call a player to a table

## Challenges, second games and watching

menu-challenge = Desafiar
challenge-which = Para qual jogo você desafia **{ $player }**?
option-chromeld-new-opponent = Quem você quer desafiar; o lugar fica reservado
option-chromeld-new-opponent_2 = Uma segunda pessoa para desafiar
option-chromeld-new-opponent_3 = Uma terceira pessoa para desafiar
challenge-twice = Você indicou a mesma pessoa duas vezes. Indique cada oponente só uma vez.
challenge-too-many = Uma mesa tem { $limit } lugares, contando o seu. Escolha menos oponentes ou CPUs.
challenge-seats-kept = Há lugares reservados para os convidados. Só o anfitrião pode começar sem eles.
challenge-not-accepted = Todos os lugares estão ocupados ou reservados, então a partida só pode começar quando os convidados aceitarem.
no-thread-here = Você já está em uma mesa aqui, e não dá para abrir um tópico aqui para outra. Use outro canal ou saia da mesa com /resign.
no-thread-lacking = Você já está em uma mesa aqui. Outra abriria em um tópico, mas faltam estas permissões ao bot: { $permissions }. Use outro canal.
no-thread-came = Você já está em uma mesa aqui, e o Discord não abriu um tópico para outra. Tente de novo ou use outro canal.
lobby-moved = **{ $player }** entrou e já tem outra partida aqui, então esta mesa foi para { $link }.
watch-title = ### Mesas para assistir
watch-lobby = ainda não começou
watch-more = E mais { $count }.
button-watch = Ver mesa { $number }
