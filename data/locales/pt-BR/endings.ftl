## The end

result-winner = 🏆 **{ $player } venceu!**
result-draw = **A partida terminou empatada.**
result-provisional = Um rating com ? ainda é provisório.
result-unrated = Partidas com CPU não valem rating.
result-gave-up = **Partida parada antes do fim.**
result-solo1 =
    { $actions ->
        [one] 🏆 **Grade completa em { $actions } ação.** Pontos: { $score }, um por carta que sobrou no monte.
       *[other] 🏆 **Grade completa em { $actions } ações.** Pontos: { $score }, um por carta que sobrou no monte.
    }
result-solo2 =
    { $actions ->
        [0] **Resultado: { $score } de 9 blocos**, em { $actions } ações.
        [one] **Resultado: { $score } de 9 blocos**, em { $actions } ação.
       *[other] **Resultado: { $score } de 9 blocos**, em { $actions } ações.
    }
result-daily =
    { $actions ->
        [one] 🏆 **Resolvido em { $actions } ação.**
       *[other] 🏆 **Resolvido em { $actions } ações.**
    }
result-par-chromawerks = Par: { $count }, o mínimo de ações sem trocas.
result-par-best-found = Par: { $count } (melhor solução encontrada).
result-hinted = Uma dica foi usada, então esta partida fica fora dos rankings.
daily-streak =
    { $count ->
        [one] Sua sequência: { $count } dia.
       *[other] Sua sequência: { $count } dias.
    }
daily-share-this = Uma linha para compartilhar, sem spoilers:
daily-share = Desafio diário de ChromaWerks { $date }: { $actions } (par { $par }) { $marks }
button-rematch = Revanche
button-review = Análise
button-replay = Rever
button-leaderboard = Ranking
closed-empty = Todo mundo saiu, então esta sala foi fechada.
closed-cancelled = Quem organizava esta sala a fechou.
closed-expired = Esta sala fechou porque ninguém começou a partida.
closed-abandoned = Todo mundo foi embora, então esta mesa fechou sem valer rating.
closed-moderator = A moderação encerrou esta mesa sem valer rating.
closed-no-access = Esta mesa fechou sem valer rating porque o bot não conseguia escrever no canal dela.
closed-channel-gone = Esta mesa fechou sem valer rating porque o canal dela foi excluído.
closed-bot-removed = Esta mesa fechou sem valer rating porque o bot foi removido do servidor.
closed-too-long = Esta mesa fechou sem valer rating porque chegou ao limite de jogadas.
daily-next = Próximo desafio: { $time }.
daily-next-is-out = O próximo desafio já saiu: `/chromawerks daily`.
