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
review-even = Nenhum erro claro foi encontrado nesta partida.
no-coach = Este jogo não tem dicas nem análises.
review-players-only = Só quem jogou esta partida pode analisá-la, cada um do seu lugar.
review-too-short = Esta partida foi curta demais para analisar: quase não houve o que decidir.
review-too-long = Esta partida é longa demais para analisar. Jogadas: { $moves }; o limite é { $most }.
review-by-clock = { $move } (jogada automática por tempo esgotado)
button-review-overview = Resumo
button-review-finding = Decisão { $number } de { $count }

## ChromaWerks: hints in a duel, and its review

hint-their-distance = A do adversário precisa de { $count }.
hint-can-win = **Você pode vencer com uma ação.**
hint-threat = ⚠️ **Ameaça:** seu adversário pode vencer na próxima vez ({ $action }).
hint-threat-swap = ⚠️ **Ameaça:** seu adversário pode vencer trocando a carta { $theirs } dele pela sua carta { $mine }.
hint-last-action = Esta é a última ação da partida. Depois dela, vence quem tiver mais blocos completos.
hint-stops-threat = Isso impede a ameaça.
hint-race-after = Depois, sua grade precisa de { $mine } e a do adversário de { $theirs }, sem trocas.
hint-nothing-helps = Nenhuma ação evita a derrota, a menos que o adversário erre.
hint-draws = Isso empata, e nenhuma ação vence.
review-heading = **Análise**
review-measure = Os números mostram, depois de cada ação, quantas ações faltavam para completar cada grade sem trocas. Menos é melhor. Eles não são uma chance de vitória: uma troca pode mudar os dois.
review-after-draft = A análise começa onde o draft termina.
review-more-findings = Mais decisões nas próximas páginas: { $count }.
review-played = Ação { $number }, { $player }: { $played }.
review-missed-win = Isso deixou escapar uma vitória em uma ação contra { $player }.
review-lost-at-once = Isso entregou a partida a { $player } na hora.
review-allowed-win = Depois disso, { $player } podia vencer em uma ação.
review-trapped = { $player } respondeu com uma ameaça que nenhuma ação podia impedir.
review-weaker = Outra ação teria rendido mais na corrida contra { $player }.
review-find-win = **Você encontra a vitória?**
review-find-safe = **Você encontra uma ação segura?**
review-find-stronger = **Você encontra uma ação mais forte?**
review-try-right = ✅ **Você achou uma:** { $action }.
review-try-no-win = ❌ { $action }: isso não vence.
review-try-loses = ❌ { $action }: isso deixa o adversário vencer.
review-try-other = { $action }: há uma ação mais forte.
review-punishment = A resposta vencedora: { $action }.
review-better = Melhor: **{ $action }**.
review-race = Ações para completar depois disso: { $race }
menu-review-try = Sua tentativa: escolha uma carta
button-review-answer = Ver a resposta
button-review-other-card = Outra carta
button-review-position = Voltar à posição
picture-played = Jogada
picture-better = Melhor
picture-to-go = a { $count }
review-trap = A resposta que armou a cilada: { $action }.
review-best-reply = A resposta mais forte: { $action }.
picture-right-try = Seu acerto
picture-wrong-try = Sua tentativa
picture-reply = A resposta

## ChromaWerks: when the action limit decides

prompt-limit-near = ⏳ Últimas ações: no limite, os blocos decidem ({ $blocks }).
hint-limit-near = ⏳ Últimas ações: no limite, os blocos decidem (você { $mine }, rival { $theirs }).
hint-threat-blocks = ⚠️ **Ameaça:** seu adversário pode vencer por blocos com a última ação.
hint-can-win-by-blocks = **Você pode vencer por blocos com esta última ação.**
hint-blocks-after = Blocos completos depois: { $mine } seus, { $theirs } do adversário.
review-decided-by-blocks = O limite de ações encerrou a partida, então os blocos completos decidiram: { $blocks }.
review-measure-blocks = Os números mostram os blocos completos de cada grade depois de cada ação. Mais é melhor.
review-missed-win-blocks = Isso deixou escapar, na última ação, uma vitória por blocos contra { $player }.
review-lost-at-once-blocks = Isso deixou { $player } com mais blocos no limite.
review-allowed-win-blocks = Depois disso, { $player } podia vencer por blocos com a última ação.
review-trapped-blocks = Depois da resposta de { $player }, nenhuma ação evitava a derrota por blocos.
review-weaker-blocks = Perto do limite, outra ação teria melhorado a contagem de blocos contra { $player }.
review-blocks = Blocos completos depois disso: { $blocks }
chart-blocks = Blocos completos
picture-blocks-count = Blocos: { $count }
