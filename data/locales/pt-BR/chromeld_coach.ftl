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
advice-hint-rough = Uma estimativa rápida, só por regras gerais.

## Reviews

advice-heading = **Sua análise**
advice-summary = Jogada { $number }: { $played } ({ $other }%). Melhor: **{ $better }** ({ $chance }%).
advice-no-mistake = **Nenhum erro claro:** nenhuma outra jogada era claramente melhor que a sua.
advice-no-choice = **Nenhum erro claro:** você nunca teve mais de uma jogada.
advice-the-cards = A maioria das derrotas vem das cartas.
advice-measure = As chances de vencer são estimadas pelo que você podia saber na hora, se todos seguirem jogando como uma CPU sensata.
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
