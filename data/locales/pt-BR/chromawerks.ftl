command-chromawerks = ChromaWerks: gire e deslize cartas até a máquina funcionar
command-chromawerks-new = Comece um duelo de ChromaWerks com alguém ou contra a CPU
option-chromawerks-new-opponent = Quem você quer desafiar
option-chromawerks-new-level = Jogue contra a CPU neste nível
option-chromawerks-new-setup = Receba as grades prontas, ou monte carta por carta em um draft
option-chromawerks-new-limit = Ações por pessoa; 0 para jogar sem limite
option-chromawerks-new-pace = Quanto tempo um turno pode durar
option-chromawerks-new-rated = Escolha False para jogar só por diversão, sem mudar ratings
command-chromawerks-solo = Jogue solo e busque seu recorde
option-chromawerks-solo-mode = Monte: complete uma grade 3x3 com poucas trocas. Grande: faça o máximo de blocos em 4x4
command-chromawerks-hint = Travou? Veja quanto falta para terminar
command-chromawerks-flip = Vire uma das suas cartas
option-chromawerks-flip-cell = O número da carta
option-chromawerks-flip-direction = Da esquerda para a direita ou de cima para baixo
command-chromawerks-rotate = Gire uma das suas cartas em 180°
option-chromawerks-rotate-cell = O número da carta
command-chromawerks-slide = Deslize uma carta pela linha ou coluna dela
option-chromawerks-slide-start = O número da carta
option-chromawerks-slide-end = A casa de destino
command-chromawerks-swap = Troque uma carta destravada com a grade rival ou com o monte
option-chromawerks-swap-mine = O número da sua carta
option-chromawerks-swap-theirs = O número da carta rival; deixe em branco para trocar com o monte
command-chromawerks-place = No draft, coloque a carta comprada
option-chromawerks-place-grid = A grade que recebe a carta
option-chromawerks-place-cell = Uma casa vazia
command-chromawerks-stop = Pare sua partida solo do jeito que está
option-chromawerks-new-best_of = { option-chromeld-new-best_of }

## ChromaWerks

event-flipped-h = { $player } virou a carta { $cell } na horizontal.
event-flipped-v = { $player } virou a carta { $cell } na vertical.
event-rotated = { $player } girou a carta { $cell }.
event-slid = { $player } deslizou a carta { $cell } para a casa { $other }.
event-swapped = { $player } trocou a carta { $cell } pela { $other } de { $target }.
event-swapped-pile = { $player } trocou a carta { $cell } por uma do monte.
event-placed = { $player } colocou uma carta na casa { $cell } de { $target }.
event-placed-own = { $player } colocou uma carta na casa { $cell } da própria grade.
event-blocks =
    { $count ->
        [0] { $player } ficou sem blocos.
        [one] { $player } agora tem { $count } bloco.
       *[other] { $player } agora tem { $count } blocos.
    }
event-draft-over = O draft terminou.
event-limit-reached = As ações acabaram, então vence quem tiver mais blocos.
event-stopped = { $player } parou.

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

## ChromaWerks' refusals

chromawerks-unreadable-move = “{ $typed }” não é uma jogada de ChromaWerks. As jogadas são assim: flip 5 h, rotate 5, slide 1 3, swap 2 7 ou place 1 5.
chromawerks-no-such-cell = Não existe a casa { $cell }. As casas vão de 1 a { $last }.
chromawerks-slide-in-line = Uma carta desliza pela linha ou coluna dela: da casa { $cell } para uma destas: { $choices }.
chromawerks-yours-locked = Sua carta { $cell } está travada em um bloco completo. Troque uma carta destravada.
chromawerks-theirs-locked = A carta { $cell } rival está travada em um bloco completo. Troque por uma carta destravada.
chromawerks-swap-back = Essas duas cartas acabaram de ser trocadas e não podem ser destrocadas logo em seguida. Escolha outra ação.
chromawerks-pile-empty = Não há monte para trocar. Vire, gire ou deslize.
chromawerks-cell-taken = A casa { $cell } dessa grade já tem uma carta. Escolha uma casa vazia.
chromawerks-draft-first = O draft ainda não acabou. Coloque a carta comprada primeiro.
chromawerks-draft-over = O draft terminou, então não há nada para colocar. Vire, gire, deslize ou troque.
chromawerks-place-is-draft = Só se colocam cartas no modo Draft, e esta partida não tem draft.
chromawerks-stop-is-solo = Parar é só para os modos solo. Para sair de um duelo, desista.
chromawerks-resign-is-duel = Desistir é só para duelos. Para terminar uma partida solo, pare.
chromawerks-no-swap-in-solo2 = Só há trocas no duelo e no { mode-solo1 }. No { mode-solo2 }, vire, gire ou deslize.
chromawerks-swap-one-cell = A troca entre duas casas é só para duelos. No modo solo, indique apenas a sua casa.
chromawerks-swap-two-cells = A troca com o monte é só para o { mode-solo1 }. Em um duelo, indique a sua casa e a da grade rival.

## ChromaWerks' pad

button-pad = Meu painel
button-card = Escolher carta { $cell }
button-card-locked = Escolher carta travada { $cell }
button-their-card = Pegar carta { $cell } rival
button-place = Colocar na casa { $cell }
button-other-grid = Ir para a grade de { $player }
button-turn-h = Virar na horizontal
button-turn-v = Virar na vertical
button-turn-round = Girar
button-slide = Deslizar até { $cell }
button-swap = Trocar…
button-swap-pile = Trocar com o monte
button-swap-pile-short = Trocar
button-flip-short-h = Virar ↔
button-flip-short-v = Virar ↕
button-make-move = Fazer esta jogada
menu-slide = Deslizar a carta { $cell } até…
menu-preview = Veja o que uma jogada faria
prompt-goal = Onde quatro cantos se tocam, deixe-os da mesma cor.
prompt-card = Toque em um número.
prompt-action = O que você vai fazer com a carta { $cell }?
prompt-their-card = Trocar sua carta { $cell } por qual carta rival?
prompt-place = Escolha uma casa na grade de **{ $player }**.
prompt-place-short = Coloque na grade de **{ $player }**.
prompt-preview = **Prévia: { $action }.** { $change }
action-flip-h = Virar a carta { $cell } na horizontal
action-flip-v = Virar a carta { $cell } na vertical
action-rotate = Girar a carta { $cell }
action-slide = Deslizar a carta { $cell } para a casa { $other }
action-swap = Trocar a carta { $cell } pela { $other } rival
action-swap-pile = Trocar a carta { $cell } com o monte
preview-no-change = Nenhum bloco é ganho nem perdido.
preview-unknown = Você só vê a carta nova depois de trocar.
preview-you-gain =
    { $count ->
        [one] Você ganha { $count } bloco.
       *[other] Você ganha { $count } blocos.
    }
preview-you-lose =
    { $count ->
        [one] Você perde { $count } bloco.
       *[other] Você perde { $count } blocos.
    }
preview-they-gain =
    { $count ->
        [one] A grade rival ganha { $count } bloco.
       *[other] A grade rival ganha { $count } blocos.
    }
preview-they-lose =
    { $count ->
        [one] A grade rival perde { $count } bloco.
       *[other] A grade rival perde { $count } blocos.
    }

## ChromaWerks' pad in words

button-full-grid = Grade completa
prompt-goal-short = Deixe cada bloco de uma só cor.
pad-your-blocks = **Seus blocos:** { $count } de { $total }.
pad-their-blocks = **Blocos de { $player }:** { $count } de { $total }.
pad-card = Sua carta { $cell }, primeiro a linha de cima: { $side }.
pad-their-card = Carta { $cell } rival: { $side }.
block-top-left = Em cima à esquerda
block-top = Em cima
block-top-right = Em cima à direita
block-left = À esquerda
block-middle = No centro
block-right = À direita
block-bottom-left = Embaixo à esquerda
block-bottom = Embaixo
block-bottom-right = Embaixo à direita
block-empty = { $block }: ainda sem cartas.
block-mixed = { $block }: nada combina.
block-complete = { $block }: { $color }, completo.
block-except-short = { $block }: { $color }, menos { $cells }.
block-except =
    { $count ->
        [one] { $block }: { $color }, menos a carta { $cells }.
       *[other] { $block }: { $color }, menos as cartas { $cells }.
    }

## How ChromaWerks' solitaires score

scoring-solo1 = Ao completar, cada carta que sobrar no monte vale um ponto; agora, { $count }.
scoring-solo2 = Cada bloco vale um ponto.
scoring-daily = Complete com o mínimo de ações.
picture-point-each = 1 ponto cada
picture-fewer-is-better = Menos é melhor
