## /preferences

command-preferences = Escolha como o bot mostra suas partidas
prefer-alerts = Alertas
prefer-title = ### Suas preferências
prefer-hand_by_dm = Mão por DM
prefer-pictures = Imagens
prefer-high_contrast = Alto contraste
prefer-notify = Avisos de turno
prefer-on_boards = Perfil público
prefer-auto_draw = Compra automática
prefer-language-auto = Idioma: o mesmo do meu Discord
prefer-dms-ended = Sua mão não chega mais por DM, em nenhuma partida. Toque em **Minha mão** na mesa em { $link }, ou digite `/hand` lá. Com `/preferences`, as DMs voltam.
menu-order = A ordem da sua mão
order-color = Mão ordenada por cor
order-number = Mão ordenada por número
order-dealt = Mão por ordem de chegada
prefer-tap = Toque em uma opção para mudá-la.
prefer-reminder = Lembrete diário
prefer-alerts-summary = **Alertas:** uma DM quando alguém neste servidor procura partida, no máximo uma por hora.
prefer-hand_by_dm-summary = **Mão por DM:** suas cartas chegam por DM. Se desligar, toque em Minha mão na mesa.
prefer-pictures-summary = **Imagens:** se desativar, sua mão e seu painel vêm em texto, ideal para leitores de tela.
prefer-high_contrast-summary = **Alto contraste:** cores e contornos mais fortes nas suas imagens.
prefer-notify-summary = **Avisos de turno:** uma menção quando uma mesa está esperando por você.
prefer-on_boards-summary = **Perfil público:** se desativar, ninguém mais vê você nos rankings, nem suas estatísticas ou seu histórico.
prefer-auto_draw-summary = **Compra automática:** no Chromeld, quando você só pode comprar, o bot compra por você, até três vezes seguidas.
prefer-reminder-summary = **Lembrete diário:** uma DM, 4 horas antes de sua sequência no desafio diário acabar.
button-prefer-explain = O que cada uma faz?

## /block

command-block = Afaste alguém das suas salas e desafios, ou veja quem você bloqueou
option-block-player = Quem bloquear; omita para ver a lista e desbloquear
block-unnamed = Quem tem este número acima
block-ask = Bloquear **{ $player }**? Vocês nunca mais serão pareados, e a pessoa não é avisada. Uma partida em andamento continua.
block-nobody-there = Essa pessoa saiu de vez, então não há quem bloquear.
block-title = Bloqueios: { $count } de no máximo { $limit }. Adicione com `/block player`.
block-done = Você bloqueou { $mention } em todos os servidores. A pessoa não pode entrar em uma sala onde você está, desafiar você nem oferecer revanche, e não é avisada.
block-parted = Vocês não dividem mais nenhuma sala: a pessoa saiu das que você organiza, e você saiu das outras.
block-lifted = Você não bloqueia mais { $mention }.
block-another-person = Não dá para bloquear você nem um bot. Escolha outra pessoa.
block-full = Você chegou ao limite de { $limit } bloqueios. Tire um antes: `/block` mostra a lista.
button-unblock = Desbloquear

## /privacy

command-privacy = Exporte ou apague seus dados
privacy-exported = Isto é o que o bot guarda sobre você. As cartas das partidas em andamento ficam de fora.
privacy-confirm = **Apagar seus dados em todos os servidores?** Você desiste das partidas abertas, e seus ratings, sequências e preferências são apagados para sempre. Nas partidas antigas de outras pessoas, você vira “Ex-participante”.
privacy-messages-stay = As mensagens que o bot já publicou ficam no Discord e ainda podem mostrar seu nome.
privacy-open-games = **Você desistiria de:**
privacy-erased = Seus dados foram apagados.
privacy-summary =
    ### Seus dados
    O bot guarda seu ID do Discord, nome e idioma, e suas partidas, ratings e preferências. Ele não guarda suas mensagens.
privacy-one-try = Se você apagar depois de tentar o desafio de hoje, um código embaralhado feito do seu ID fica até a meia-noite UTC, só para impedir uma segunda tentativa.
privacy-casual-brief = Apagar também pode deixar suas partidas casuais por uma semana. Avisamos antes.
privacy-details = ### O que mais o bot guarda
privacy-after-erasing = ### Se você apagar seus dados
privacy-membership = Se você ainda está em um servidor onde jogou, e se a moderação ocultou você dos rankings.
privacy-titles = Os cargos de campeão que ele deu a você, e o último desafio diário que você compartilhou em cada servidor.
privacy-puzzles = Seus últimos problemas, os erros das suas partidas que ainda falta treinar e as lições que você concluiu.
privacy-moderation = Quem você bloqueou, o que a moderação decidiu sobre você e o que você fez ao moderar.
privacy-seeking = Sua busca enquanto espera uma partida, onde você a fez e os servidores cujos alertas você quer. Em outros servidores, só veem seu nome de exibição.
privacy-reminder = Que você quer o lembrete diário, se pediu.
privacy-dm-channel = O ID da sua conversa privada com o bot.
privacy-tournaments = Os torneios que você jogou ou organizou.
privacy-reports = Um nome denunciado, o seu ou um que você denunciou, por 30 dias ou enquanto durar a suspensão que vier.
privacy-lost-message = Para achar uma mensagem própria perdida, o bot pode olhar até 500 de um canal. Ele ignora as suas.
privacy-erasing-takes = Você sai dos seus torneios, onde seus pontos ficam sem nome, e os nomes que deu a torneios somem. O bot retira os cargos de campeão onde puder.
privacy-casual-week = Se na semana anterior você jogou valendo rating ou saiu de uma partida sem jogar, suas partidas ficam casuais por sete dias. Só para isso, um código embaralhado feito do seu ID fica por esse tempo.
privacy-casual-warning = **Suas partidas serão casuais pelos próximos sete dias,** porque na última semana você jogou valendo rating ou saiu de uma partida sem jogar. Só para isso, um código embaralhado feito do seu ID fica por esse tempo.
privacy-casual-until = Suas partidas são casuais até { $time }. Depois, o código embaralhado guardado para isso também é apagado.
privacy-measures-stay = Se você tem uma suspensão, ou um servidor ocultou você dos rankings, seu ID fica nessa lista até isso acabar. Ele também fica com quem bloquear você.
privacy-report-stays = Se seu nome foi denunciado e ainda não houve resposta, a denúncia fica com seu ID por até 30 dias, ou enquanto durar a suspensão que vier.
privacy-backups = Os backups do bot esquecem seu ID em até { $days } dias.
button-export-data = Exportar meus dados
button-erase = Apagar meus dados…
button-erase-now = Sim, apagar
button-privacy-policy = Política de privacidade
button-privacy-details = Saber mais

## /privacy

privacy-username = Seu nome de usuário, se o seu nome tiver acentos, emojis ou outra escrita. Uma imagem que não consegue desenhar seu nome o mostra no lugar, mas nunca para gente de outros servidores.

## /privacy

privacy-night-reminders = As noites de jogos das quais você pediu lembretes.

## Seasons

privacy-seasons = Seu nome e seus pontos nas temporadas de uma noite de jogos. Ao apagar, os pontos ficam sem nome.
