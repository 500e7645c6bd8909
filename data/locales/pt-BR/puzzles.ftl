button-play-daily = Jogar
daily-tried-before-erasing = Você já usou a tentativa de hoje antes de apagar seus dados. Volte para o próximo desafio à meia-noite UTC!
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
daily-share-this = Mostre aos amigos, sem spoilers:
daily-share = Desafio diário de ChromaWerks { $date }: { $actions } (par { $par }) { $marks }
daily-next = Próximo desafio: { $time }.
daily-next-is-out = O próximo desafio já saiu: `/chromawerks daily`.
ask-leave-daily = Desistir de { $game }? Você só tem esta tentativa, e desistir encerra sua sequência.
ask-hint-daily = Quer uma dica em **{ $game }**? Com ela, esta tentativa não conta para o ranking nem para sua sequência.
daily-terms = **1 tentativa** · par { $par } · menos é melhor
picture-daily = Desafio diário
daily-is-private = Sem spoilers! Esse desafio ainda está valendo, então por enquanto só quem jogou vê esta tentativa.
share-voided = A moderação anulou esse resultado e não dá para compartilhá-lo. Todo dia tem desafio novo!
board-daily = Desafio diário de ChromaWerks
standing-daily =
    { $actions ->
        [one] { $actions } ação · sequência de { $streak }
       *[other] { $actions } ações · sequência de { $streak }
    }
stats-daily = **Desafio diário** · sequência em dias: { $now } (recorde: { $best })
share-is-hidden = Neste servidor só você vê as respostas do bot. Copie a linha e cole no chat.

## Sharing a solved puzzle

button-share-daily = Compartilhar
share-not-yours = Você só pode compartilhar um desafio que resolveu.
share-in-server = Aqui somos só nós dois! Abra `/chromawerks daily` em um canal de um servidor e toque em **Compartilhar** lá.
share-too-old = Esse já ficou antigo. Você pode compartilhar o desafio de hoje ou o de ontem.
share-once = Você já compartilhou este desafio, ou um mais recente, neste servidor.
share-read-only = Você não pode escrever neste canal. Use `/chromawerks daily` em outro e compartilhe lá.

## Streak reminders

button-remind-me = Lembre-me
button-reminders-stop = Parar lembretes
reminder-on = 🔔 Combinado! Se você tiver uma sequência e não tiver jogado o desafio do dia até { $time }, você recebe uma DM. Deixe suas DMs abertas: se o bot não conseguir escrever, os lembretes param.
reminder-off = 🔕 Sem mais lembretes. O desafio está aqui quando você quiser.
reminder-of-streak =
    { $count ->
        [one] 🔥 Você resolveu o desafio de ontem. Que tal dois seguidos? O de hoje termina { $time }.
       *[other] 🔥 Sua sequência já tem **{ $count } dias**! Resolva o desafio de hoje para mantê-la. Ele termina { $time }.
    }
