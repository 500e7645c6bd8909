# Brazilian Portuguese (você): a model-made translation of en/events.ftl.

## Either game

event-resigned = { $player } desistiu.

## Chromeld

event-played = { $player } jogou um { $card }.
event-played-wild = { $player } jogou um { $card } e escolheu { $color }.
event-jumped-in = { $player } cortou com um { $card }.
event-drew =
    { $count ->
        [0] { $player } não comprou nenhuma carta.
        [one] { $player } comprou { $count } carta.
       *[other] { $player } comprou { $count } cartas.
    }
event-took-penalty =
    { $count ->
        [0] { $player } perdeu a vez.
        [one] { $player } comprou { $count } carta e perdeu a vez.
       *[other] { $player } comprou { $count } cartas e perdeu a vez.
    }
event-nothing-to-draw = Não havia mais cartas para comprar.
event-passed = { $player } ficou com a carta e passou.
event-skipped = { $player } perdeu a vez.
event-reversed = O jogo mudou de sentido.
event-owes =
    { $count ->
        [one] { $player } precisa somar ao acumulado ou comprar { $count } carta.
       *[other] { $player } precisa somar ao acumulado ou comprar { $count } cartas.
    }
event-reshuffled = O descarte foi embaralhado e virou um novo monte.
event-swapped-hands = { $player } trocou de mão com { $target }.
event-passed-hands = Cada mão passou para a próxima pessoa.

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
