ask-hint = Pedir uma dica em **{ $game }**? Esta partida ficará fora dos rankings.
button-hint-now = Sim, pedir dica
chart-distance = Ações para completar
chart-distance-seat = { $player }: { $first } no início, { $best } no melhor momento, { $last } no fim.
no-hints-when-rated = Não há dicas em partidas que valem rating. Para usá-las, jogue contra a CPU ou no modo solo.
no-hints-in-draft = As dicas começam quando o draft termina.
no-review = Só partidas terminadas com adversário têm análise.
no-hints-in-tournaments = Não há dicas em torneios. Depois da partida, veja a análise.

## Chromeld's coach

command-chromeld-hint = Receba uma carta para jogar e o motivo, em partida que não vale rating
button-see-in-replay = Ver na partida
chart-chance = Sua chance de vencer, por jogada
advice-point = Jogada { $number }: { $chance }%
advice-naming = { $card }, escolhendo { $color }
advice-swapping = { $card }, trocando com { $player }

## Hints

advice-hint = 💡 **{ $move }**.
advice-hint-over = 💡 **{ $move }**, em vez de { $other }.
advice-hint-clear = Cerca de { $chance }% de chance de vencer, contra { $other }%.
advice-hint-close = Quase empate: cerca de { $chance }% de chance de vencer, e a outra jogada é quase tão boa.
advice-hint-rough = É só uma estimativa rápida.

## Reviews

advice-heading = **Sua análise**
advice-summary = Jogada { $number }: { $played } ({ $other }%). Melhor: **{ $better }** ({ $chance }%).
advice-no-mistake = **Nenhum erro claro:** nenhuma outra jogada era claramente melhor que a sua.
advice-no-choice = **Nenhum erro claro:** você nunca teve mais de uma jogada.
advice-the-cards = Muitas vezes é só azar nas cartas.
advice-measure = As chances são estimativas: usam só o que você podia saber na hora e supõem que todos joguem com bom senso.
advice-review-rough = Uma estimativa rápida: as chances podem variar 15 pontos, e só os erros grandes aparecem.
advice-played = Jogada { $number }: { $move }, com { $chance }% de chance de vencer.
advice-better = Melhor: **{ $move }**, com { $chance }%.

## Reasons: each follows the move that it speaks for

reason-only-move = É sua única jogada.
reason-last-card = É sua última carta, e vence na hora.
reason-run = Assim você joga a mão inteira antes de o adversário ter a vez.
reason-attacks =
    { $count ->
        [one] Isso ataca { $player }, que só tem { $count } carta.
       *[other] Isso ataca { $player }, que só tem { $count } cartas.
    }
reason-holds-up =
    { $count ->
        [one] Isso tira a vez de { $player }, que só tem { $count } carta.
       *[other] Isso tira a vez de { $player }, que só tem { $count } cartas.
    }
reason-penalty =
    { $count ->
        [one] Isso mira { $player } com uma punição de { $count } carta.
       *[other] Isso mira { $player } com uma punição de { $count } cartas.
    }
reason-skips = Isso custa uma vez a { $player }.
reason-saves = Você guarda seu { $card } para depois.
reason-goes-again = Você joga de novo em seguida, e seu { $card } serve.
reason-lacks-color = O jogo até aqui mostra que { $player } não tem cartas da cor { $color }.
reason-short-of-color = O jogo até aqui mostra que a cor { $color } falta em pelo menos { $count } das { $other } cartas de { $player }.
reason-blocks = { $player } ainda tem o { $card } que já foi seu, e ele não serve aqui.
reason-more-colors =
    { $count ->
        [one] Você fica com { $count } cor em vez de { $other }.
       *[other] Você fica com { $count } cores em vez de { $other }.
    }
reason-own-color =
    { $count ->
        [one] A cor da vez fica { $color }, e você ainda tem { $count } carta dela.
       *[other] A cor da vez fica { $color }, e você ainda tem { $count } cartas dela.
    }
reason-keeps-a-bridge = Você guarda seu { $card } e o par dele em { $color }: um jeito de mudar de cor depois.
reason-lone-card = Você se livra da sua única carta da cor { $color } enquanto ela serve.
reason-harder-to-follow = É mais difícil de seguir: das cartas que você não vê, serviriam { $count } em vez de { $other }.
reason-draws-to-attack =
    { $count ->
        [one] A compra pode trazer algo que pare { $player }, que só tem { $count } carta.
       *[other] A compra pode trazer algo que pare { $player }, que só tem { $count } cartas.
    }
reason-sheds-a-card = Você se livra de uma carta agora.
reason-passes-stack =
    { $count ->
        [one] Você passa a punição adiante e, por ora, evita { $count } carta.
       *[other] Você passa a punição adiante e, por ora, evita { $count } cartas.
    }
reason-smaller-hand =
    { $count ->
        [one] Você fica com { $count } carta em vez de { $other }.
       *[other] Você fica com { $count } cartas em vez de { $other }.
    }
reason-trades-down =
    { $count ->
        [one] Sua mão cai de { $other } para { $count } carta.
       *[other] Sua mão cai de { $other } para { $count } cartas.
    }
reason-saves-swap = Você mantém sua mão e guarda seu { $card } para uma hora melhor.
reason-takes-back = Você recupera seu { $card } da mão de { $player }.
reason-no-simple-rule = Nenhuma regra simples explica: vem de pesar as cartas que você não vê.

## The published strategy tips

tip-wild-draw-4 = Dica: guarde o Curinga +4 para quando alguém estiver prestes a bater ou a cor atrapalhar.
tip-attack = Dica: fique de olho nas mãos e ataque quem só tiver duas ou três cartas.
tip-colors = Dica: mantenha várias cores na mão.
tip-skips = Dica: use Bloqueio e Inverter para manter a cor que lhe convém.
tip-naming = Dica: não escolha sempre a cor que você mais tem.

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
