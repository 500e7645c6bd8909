## core: forms

button-open-form = Abrir o formulário
form-was-slow = Desculpe, o formulário demorou demais para abrir. Toque para tentar de novo.

## help: the daily puzzle, and setting a server up

topic-daily = Desafio diário, lembretes e configuração do servidor
help-daily =
    ### Um desafio por dia
    - Todo mundo recebe a mesma grade e uma tentativa: `/chromawerks daily`. Ela muda à meia-noite UTC. Resolva todo dia para criar uma sequência.
    - **Lembre-me**, sob um desafio terminado ou em `/preferences`, manda uma DM quatro horas antes de sua sequência acabar, se você ainda não jogou. Um toque desativa.
    - O **post diário** de um servidor tem um botão **Jogar** e vai listando quem resolve. Ele não notifica ninguém. Após três dias sem jogadores, descansa até alguém jogar de novo.
    ### Para a moderação
    - **Configurar**, nas boas-vindas ou em `/settings`, abre um formulário: canal de jogos, post diário e seu horário, fuso horário e idioma.
    - Como fuso, digite uma cidade ou um país, lá ou em `/settings time_zone`. Uma cidade segue o horário de verão; algo como UTC-3, não.
