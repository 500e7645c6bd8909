privacy-membership = Para os rankings, ele também anota se você continua em um servidor onde jogou e se a moderação dele ocultou você.
command-preferences = Escolha como o bot mostra suas partidas
command-privacy = Exporte ou apague seus dados
command-block = Afaste alguém das suas salas e desafios, ou veja quem você bloqueou
option-block-player = Quem bloquear; omita para ver a lista e desbloquear
privacy-tournaments = Ele guarda os torneios que você jogou ou organizou. Ao apagar, você se retira, e seus pontos ficam lá sem nome. Os nomes que você deu a torneios também são apagados.
privacy-casual-week = Se você apagar seus dados até uma semana após uma partida com rating, ou após sair de uma sem jogar, suas partidas ficam casuais por sete dias. Um hash com chave do seu ID fica por esse tempo, só para isso.
privacy-casual-warning = **Suas partidas serão casuais pelos próximos sete dias,** porque na última semana você esteve em uma partida com rating ou saiu de uma sem jogar. Um hash com chave do seu ID fica por esse tempo, só para isso.
privacy-casual-until = Suas partidas são casuais até { $time }. Depois, o hash com chave do seu ID guardado para isso é apagado.
block-unnamed = Quem tem este número acima
prefer-alerts = Alertas
prefer-alerts-summary = **Alertas:** uma DM quando alguém neste servidor procura partida, no máximo uma por hora.
privacy-seeking = Enquanto você está na fila, ele guarda sua busca e onde a fez, e também os servidores cujos alertas você pediu. Entre servidores, os outros só veem seu nome de exibição.
privacy-dm-channel = Ele guarda o ID do seu canal de DM com o bot.
block-ask = Bloquear **{ $player }**? Vocês nunca mais serão pareados, e a pessoa não é avisada. Uma partida em andamento continua.
block-nobody-there = Essa pessoa saiu de vez, então não há quem bloquear.

## /preferences

prefer-title = ### Suas preferências
prefer-hand_by_dm = Mão por DM
prefer-pictures = Imagens
prefer-high_contrast = Alto contraste
prefer-notify = Avisos de turno
prefer-on_boards = Perfil público
prefer-auto_draw = Compra automática
prefer-hand_by_dm-summary = **Mão por DM:** se desativar, sua mão só aparece com Minha mão ou /hand.
prefer-pictures-summary = **Imagens:** se desativar, sua mão e seu painel vêm em texto, ideal para leitores de tela.
prefer-high_contrast-summary = **Alto contraste:** cores e contornos mais fortes nas suas imagens.
prefer-notify-summary = **Avisos de turno:** uma menção quando uma mesa está esperando por você.
prefer-on_boards-summary = **Perfil público:** se desativar, ninguém mais vê você nos rankings, nem suas estatísticas ou seu histórico.
prefer-auto_draw-summary = **Compra automática:** no Chromeld, quando você só pode comprar, o bot compra por você, até três vezes seguidas.
prefer-language-auto = Idioma: o mesmo do meu Discord
prefer-dms-ended = Sua mão não chega mais por DM, em nenhuma partida. Toque em **Minha mão** na mesa em { $link }, ou digite /hand lá. Com /preferences, as DMs voltam.
menu-order = A ordem da sua mão
order-color = Mão ordenada por cor
order-number = Mão ordenada por número
order-dealt = Mão por ordem de chegada

## /block

block-title = Bloqueios: { $count } de no máximo { $limit }. Adicione com `/block player`.
block-done = Você bloqueou { $mention } em todos os servidores. A pessoa não pode entrar em uma sala onde você está, desafiar você nem oferecer revanche, e não é avisada.
block-parted = Vocês não dividem mais nenhuma sala: a pessoa saiu das que você organiza, e você saiu das outras.
block-lifted = Você não bloqueia mais { $mention }.
block-another-person = Não dá para bloquear você nem um bot. Escolha outra pessoa.
block-full = Você chegou ao limite de { $limit } bloqueios. Tire um antes: /block mostra a lista.
button-unblock = Desbloquear

## /privacy

privacy-summary =
    ### Seus dados
    O bot guarda seu ID do Discord, o nome e o idioma com que você jogou, suas partidas, seus ratings e suas preferências. Para achar uma mensagem dele que se perdeu, pode buscar até 100 mensagens de um canal. Ele ignora as suas e não guarda nenhuma.
privacy-exported = Isto é o que o bot guarda sobre você. As cartas das partidas em andamento ficam de fora.
privacy-confirm = **Apagar seus dados em todos os servidores?** Você desiste das partidas abertas, e seus ratings, sequências e preferências são apagados para sempre. Nas partidas antigas de outras pessoas, você vira “Ex-participante”.
privacy-messages-stay = As mensagens que o bot já publicou ficam no Discord e ainda podem mostrar seu nome.
privacy-open-games = **Você desistiria de:**
privacy-erased = Seus dados foram apagados.
button-export-data = Exportar meus dados
button-erase = Apagar meus dados…
button-erase-now = Sim, apagar
privacy-moderation = Ele também guarda quem você bloqueou e as medidas de moderação que você recebeu ou tomou.
privacy-titles = Ele anota os cargos de campeão que deu a você e o último desafio diário que você compartilhou em cada servidor. Ao apagar seus dados, ele retira esses cargos onde puder.
privacy-measures-stay = Se suspenderam você, ou um servidor ocultou você dos rankings, seu ID fica com essa medida até ela acabar. Ele também fica na lista de quem bloquear você.
privacy-reports = Guarda a denúncia de um nome, sua ou sobre você, por 30 dias, ou enquanto durar a suspensão que vier dela.
privacy-report-stays = Uma denúncia do seu nome ainda sem resposta fica com seu ID por até 30 dias, ou enquanto durar a suspensão que vier dela.
privacy-backups = Depois de apagar, os backups do bot esquecem seu id em até { $days } dias.
button-privacy-policy = Política de privacidade
