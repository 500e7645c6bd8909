## The coach

button-hint = Dica
button-hint-action = Ver a próxima ação
hint-distance =
    { $count ->
        [one] Sem trocas, falta **{ $count } ação** para completar sua grade.
       *[other] Sem trocas, faltam **{ $count } ações** para completar sua grade.
    }
hint-best-found =
    { $count ->
        [one] Melhor solução encontrada: **{ $count } ação**.
       *[other] Melhor solução encontrada: **{ $count } ações**. Pode haver uma mais curta.
    }
hint-action = A seguir: **{ $action }**.
hint-no-finish = Não foi encontrado um jeito de completar sua grade sem trocas.
review-title = **Análise:** quantas ações faltavam para completar cada grade, depois de cada ação.
review-turned = A virada foi na ação { $number }. { $player } escolheu: { $played }. Melhor: **{ $better }**.
review-even = Nenhuma ação isolada decidiu esta partida.
no-coach = Este jogo não tem dicas nem análises.
review-players-only = Só quem jogou esta partida pode analisá-la, cada um do seu lugar.
review-too-short = Esta partida foi curta demais para analisar: quase não houve o que decidir.
review-too-long = Esta partida é longa demais para analisar. Jogadas: { $moves }; o limite é { $most }.
button-review-overview = Resumo
button-review-finding = Decisão { $number } de { $count }
