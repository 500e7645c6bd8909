command-chromawerks = ChromaWerks: gire e deslize cartas até a máquina funcionar
command-chromawerks-new = Abra um duelo de ChromaWerks ou desafie alguém
option-chromawerks-new-opponent = Quem você quer desafiar
option-chromawerks-new-level = Jogue contra a CPU neste nível
option-chromawerks-new-setup = Grades sorteadas ou montadas em um draft
option-chromawerks-new-limit = Ações por pessoa; 0 para jogar sem limite
option-chromawerks-new-pace = Quanto tempo um turno pode durar
option-chromawerks-new-rated = Com False, a partida é casual e não vale rating
command-chromawerks-solo = Jogue uma partida solo
option-chromawerks-solo-mode = Solo 1 é uma grade 3x3 com monte; Solo 2 é uma grade 4x4
command-chromawerks-hint = Descubra quanto falta para completar sua grade
command-chromawerks-flip = Vire uma das suas cartas
option-chromawerks-flip-cell = A casa da carta
option-chromawerks-flip-direction = Da esquerda para a direita ou de cima para baixo
command-chromawerks-rotate = Gire uma das suas cartas em 180°
option-chromawerks-rotate-cell = A casa da carta
command-chromawerks-slide = Deslize uma carta pela linha ou coluna dela
option-chromawerks-slide-start = A casa da carta
option-chromawerks-slide-end = A casa de destino
command-chromawerks-swap = Troque uma carta destravada com a grade rival ou com o monte
option-chromawerks-swap-mine = A casa da sua carta
option-chromawerks-swap-theirs = A casa da carta rival; deixe em branco no Solo 1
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
event-limit-reached = As ações acabaram para os dois lados, então os blocos decidem.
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
chromawerks-no-swap-in-solo2 = Só há trocas no duelo e no Solo 1. No Solo 2, vire, gire ou deslize.
chromawerks-swap-one-cell = A troca entre duas casas é só para duelos. No modo solo, indique apenas a sua casa.
chromawerks-swap-two-cells = A troca com o monte é só para o Solo 1. Em um duelo, indique a sua casa e a da grade rival.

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
button-slide-short = Até { $cell }
button-swap = Trocar…
button-swap-pile = Trocar com o monte
button-make-move = Fazer esta jogada
menu-preview = Prévia de uma ação
prompt-goal = Onde quatro cartas se encontram, deixe os quatro cantos da mesma cor.
prompt-card = Escolha uma carta pelo número.
prompt-action = O que você vai fazer com a carta { $cell }?
prompt-their-card = Trocar sua carta { $cell } por qual carta rival?
prompt-place = Coloque a carta comprada na grade de **{ $player }**.
prompt-place-short = Coloque na grade de **{ $player }**.
prompt-preview = **Prévia: { $action }.** { $change }
action-flip-h = Virar a carta { $cell } na horizontal
action-flip-v = Virar a carta { $cell } na vertical
action-rotate = Girar a carta { $cell }
action-slide = Deslizar a carta { $cell } para a casa { $other }
action-swap = Trocar a carta { $cell } pela { $other } rival
action-swap-pile = Trocar a carta { $cell } com o monte
action-would-show = { $action }: mostraria { $side }.
preview-no-change = Nenhum bloco é ganho nem perdido.
preview-unknown = A carta que vem está oculta.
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
