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
