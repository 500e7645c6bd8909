button-play-daily = Jogar
daily-tried-before-erasing = Você tentou o desafio de hoje antes de apagar seus dados, e cada pessoa tem uma só tentativa. O próximo sai à meia-noite UTC.
privacy-daily-try = O desafio diário tem uma só tentativa. Se você apagar seus dados depois de tentar o de hoje, um hash com chave do seu ID fica até a meia-noite UTC, só para recusar uma segunda tentativa.
command-chromawerks-daily = Jogue o desafio diário em particular
result-daily =
    { $actions ->
        [one] 🏆 **Resolvido em { $actions } ação.**
       *[other] 🏆 **Resolvido em { $actions } ações.**
    }
daily-streak =
    { $count ->
        [one] Sua sequência: { $count } dia.
       *[other] Sua sequência: { $count } dias.
    }
daily-share-this = Uma linha para compartilhar, sem spoilers:
daily-share = Desafio diário de ChromaWerks { $date }: { $actions } (par { $par }) { $marks }
daily-next = Próximo desafio: { $time }.
daily-next-is-out = O próximo desafio já saiu: `/chromawerks daily`.
ask-leave-daily = Desistir de { $game }? Isso gasta a única tentativa deste desafio e encerra sua sequência.
ask-hint-daily = Pedir uma dica em **{ $game }**? Esta tentativa ficará fora do ranking e não contará para sua sequência.
daily-terms = **Uma só tentativa.** Vence quem usa menos ações, e o par é { $par }.
picture-daily = Desafio diário
daily-is-private = Esse desafio ainda está valendo, então por enquanto só quem o jogou pode vê-lo.
share-voided = A moderação anulou esse resultado, então não há o que compartilhar.
board-daily = Desafio diário de ChromaWerks
standing-daily =
    { $actions ->
        [one] { $actions } ação · sequência de { $streak }
       *[other] { $actions } ações · sequência de { $streak }
    }
stats-daily = **Desafio diário** · sequência em dias: { $now } (recorde: { $best })
share-is-hidden = Neste servidor só você vê as respostas do app. Copie a linha para compartilhar.

## Sharing a solved puzzle

button-share-daily = Compartilhar
share-not-yours = Você só pode compartilhar um desafio que resolveu.
share-in-server = Use `/chromawerks daily` em um canal de um servidor e toque em Compartilhar lá.
share-too-old = Só os desafios de hoje e de ontem podem ser compartilhados.
share-once = Você já compartilhou este desafio, ou um mais recente, neste servidor.
share-read-only = Você não pode escrever neste canal. Use `/chromawerks daily` em outro e compartilhe lá.

## Streak reminders

button-remind-me = Lembre-me
button-reminders-stop = Parar lembretes
reminder-on = 🔔 Combinado! Se você tiver uma sequência e não tiver jogado o desafio do dia até { $time }, eu mando uma DM. Deixe suas DMs abertas: se eu não conseguir escrever, os lembretes param.
reminder-off = 🔕 Sem mais lembretes. O desafio está aqui quando você quiser.
reminder-of-streak =
    { $count ->
        [one] 🔥 Você resolveu o desafio de ontem. Que tal dois seguidos? O de hoje termina { $time }.
       *[other] 🔥 Sua sequência já tem **{ $count } dias**! Resolva o desafio de hoje para mantê-la. Ele termina { $time }.
    }
