# Brazilian Portuguese (você): a model-made translation of en/pictures.ftl.

## Drawn in pictures. Room is tight: a text up to half as long again is shrunk to fit.

picture-winner = Venceu
picture-resigned = Desistiu
picture-draw = Empate
picture-finished = Completou
picture-stopped = Parou
picture-cards =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
picture-any-color = Qualquer cor
picture-just-drawn = Nova
picture-actions =
    { $count ->
        [0] { $count } ações
        [one] { $count } ação
       *[other] { $count } ações
    }
picture-actions-left =
    { $count ->
        [0] Sem ações
        [one] Resta { $count } ação
       *[other] Restam { $count } ações
    }
picture-card-to-place = Carta a colocar
picture-card-to-swap = Carta { $cell } para trocar
picture-other-side = Verso
picture-score-blocks = Blocos
picture-score-actions = Ações
picture-score-pile = No monte
picture-preview = Prévia: jogada ainda não feita
picture-daily = Desafio diário
picture-as-it-lies = Como está
picture-flip-h = Virar na horizontal
picture-flip-v = Virar na vertical
picture-rotate = Girar

## A table in words, for screen readers and channels without pictures

text-to-move = É a vez de { $player }.
text-winner = { $player } venceu.
text-stopped = A partida foi parada.
text-resigned = { $player } desistiu.
text-pile =
    { $count ->
        [0] O monte está vazio.
        [one] O monte tem { $count } carta.
       *[other] O monte tem { $count } cartas.
    }

## Chromeld in words

text-top-card = A carta do topo é um { $card }.
text-top-card-named = A carta do topo é um { $card }, e a cor é { $color }.
text-top-card-open = A carta do topo é um { $card }, então qualquer carta serve.
text-owes =
    { $count ->
        [one] É a vez de { $player }, que deve { $count } carta.
       *[other] É a vez de { $player }, que deve { $count } cartas.
    }
text-deciding = { $player } comprou uma carta e pode jogá-la ou passar.
text-holds =
    { $count ->
        [0] { $player } não tem cartas.
        [one] { $player } tem { $count } carta.
       *[other] { $player } tem { $count } cartas.
    }
text-direction-down = A vez segue esta lista de cima para baixo.
text-direction-up = A vez segue esta lista de baixo para cima.
text-house-rules = Regras da casa: { $rules }.
text-hand =
    { $count ->
        [one] Você tem { $count } carta: { $cards }.
       *[other] Você tem { $count } cartas: { $cards }.
    }
text-hand-empty = Você não tem cartas.
text-twins = { $card } ×{ $count }
text-just-drawn = Você acabou de comprar um { $card }.
text-playable = Você pode jogar: { $cards }.
text-all-playable = Você pode jogar qualquer uma.
text-none-playable = Nenhuma das suas cartas serve.

## ChromaWerks in words

quadrant-gears = vermelho
quadrant-belts = amarelo
quadrant-pipes = azul
quadrant-broken = sucata
text-draw = A partida terminou empatada.
text-finished = A máquina está completa.
text-legend-words = As casas seguem a ordem de leitura. Cada lado é lido assim: canto superior esquerdo, superior direito, inferior esquerdo, inferior direito. O verso é o que aparece ao virar na horizontal.
text-legend-letters = Cartas: frente/verso, cada lado com canto superior esquerdo, superior direito, inferior esquerdo, inferior direito. R vermelho, Y amarelo, B azul, X sucata.
text-grid = Grade de { $player }: { $count } de { $total } blocos.
text-actions-left =
    { $count ->
        [0] Não restam ações.
        [one] Resta { $count } ação.
       *[other] Restam { $count } ações.
    }
text-actions-taken =
    { $count ->
        [0] Nenhuma ação feita.
        [one] { $count } ação feita.
       *[other] { $count } ações feitas.
    }
text-sides = { $face }; verso: { $back }
text-empty = vazia
text-cell = Casa { $cell }: { $card }.
text-cell-locked = Casa { $cell }, travada: { $card }.
text-block = Bloco nas casas { $cells }: { $color }.
text-locked = Travadas: { $cells }.
text-drawn-card = Carta a colocar: { $card }.
text-choice = { $action }: { $side }.

## Charts

chart-distance = Ações para completar
chart-distance-seat = { $player }: { $first } no início, { $best } no melhor momento, { $last } no fim.

## Chromeld's lesson

lesson-match = Combine com o topo e esvazie sua mão.
lesson-top-card = Carta do topo
lesson-same-color = Mesma cor
lesson-same-number = Mesmo número
lesson-wild = Sempre serve
lesson-no-match = Não serve
lesson-skip = A próxima pessoa perde a vez.
lesson-reverse = Muda o sentido. A dois, vale como Bloqueio.
lesson-draw-2 = A próxima pessoa compra 2 e perde a vez.
lesson-name = Você escolhe a cor.
lesson-draw-4 = Curinga; a próxima pessoa compra 4 e perde a vez.
lesson-chromeld-alt = Sobre um 7 vermelho, você pode jogar um 2 vermelho (mesma cor), um 7 azul (mesmo número) ou um Curinga, mas não um 4 verde. Bloqueio: a próxima pessoa perde a vez. Inverter: o jogo muda de sentido; a dois, vale como Bloqueio. +2: a próxima pessoa compra duas cartas e perde a vez. Curinga: você escolhe a cor. Curinga +4: você escolhe a cor, e a próxima pessoa compra quatro cartas e perde a vez. As cartas vermelhas têm um triângulo; as verdes, um quadrado; as azuis, um círculo; e as amarelas, uma estrela.

## ChromaWerks' lesson

lesson-goal = Complete quatro blocos para vencer.
lesson-block = No encontro de quatro cartas, quatro cantos da mesma cor formam um bloco.
lesson-lock = As cartas dele ficam travadas: ninguém pode trocá-las.
lesson-other-side = A miniatura mostra o verso da carta.
lesson-gears = Engrenagens
lesson-belts = Correias
lesson-pipes = Canos
lesson-broken = Sucata
lesson-flip = Virar
lesson-flip-does = Vire uma carta na horizontal ou na vertical.
lesson-rotate = Girar
lesson-rotate-does = Gire uma carta em 180°.
lesson-slide = Deslizar
lesson-slide-does = Mova uma carta pela linha ou coluna dela.
lesson-swap = Trocar
lesson-swap-does = Troque uma carta destravada por uma da grade rival.
lesson-chromawerks-alt = Quatro cartas se encontram, e os quatro cantos internos são engrenagens vermelhas: isso é um bloco completo. Quatro blocos vencem. As cartas de um bloco ficam travadas, então ninguém pode trocá-las. Os cantos mostram engrenagens vermelhas, correias amarelas, canos azuis ou sucata, que não completa nada. Uma miniatura em cada carta mostra o verso. Na sua vez, faça uma ação. Virar: vire uma carta na horizontal ou na vertical. Girar: gire-a em 180 graus. Deslizar: mova-a pela linha ou coluna. Trocar: troque uma carta destravada por uma da grade rival.
