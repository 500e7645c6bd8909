# Brazilian Portuguese (você): a model-made translation of en/rules.ftl.

## Names

seat-number = lugar { $number }
color-red = Vermelho
color-green = Verde
color-blue = Azul
color-yellow = Amarelo
rank-skip = Bloqueio
rank-reverse = Inverter
rank-draw-2 = +2
rank-wild = Curinga
rank-wild-draw-4 = Curinga +4
# Every rank is masculine, so the colour and the article agree with any card.
# The variants are the color-* names above, which go into lower case here.
card =
    { $color ->
        [Vermelho] { $rank } vermelho
        [Verde] { $rank } verde
        [Azul] { $rank } azul
       *[Amarelo] { $rank } amarelo
    }
rule-stacking = Acumular
rule-jump_in = Corte
rule-draw_until_playable = Comprar até servir
rule-seven_zero = Sete-zero
rule-free_draw = Compra livre
mode-duel = Duelo
mode-draft = Draft
mode-solo1 = Solo 1
mode-solo2 = Solo 2

## Refusals in either game

game-over = Esta partida terminou.
no-such-seat = Não existe o lugar { $number } nesta mesa.
already-resigned = Você já saiu desta partida.
not-your-turn = Não é a sua vez: quem joga é { $player }.
move-too-long = Essa jogada é longa demais. O limite é de { $limit } caracteres.
option-unknown = Opção desconhecida: “{ $typed }”. As válidas são: { $choices }.
option-bad-value = A opção { $option } não pode ser { $typed }. Os valores válidos são: { $choices }.
option-other-mode = A opção { $option } não se aplica ao modo { $mode }. Ela vale em: { $choices }.

## Chromeld's refusals

chromeld-unreadable-move = “{ $typed }” não é uma jogada de Chromeld. As jogadas são assim: play R7, play W G, draw, pass ou resign.
chromeld-unreadable-card = “{ $typed }” não é uma carta. Tente R7, 7 vermelho, bloqueio verde, curinga ou +4.
chromeld-not-in-hand = Você não tem nenhum { $card }. Escolha uma carta da sua mão.
chromeld-no-match = Um { $card } não combina com um { $top }. Jogue { $color }, o mesmo número ou símbolo, ou um curinga.
chromeld-no-match-wild = Um { $card } não serve: com o { $top } foi escolhido { $color }. Jogue { $color } ou um curinga.
chromeld-needs-color = O { $card } precisa de uma cor: vermelho, verde, azul ou amarelo.
chromeld-no-color = Só se escolhe a cor com um curinga. Jogue o { $card } sem indicar nenhuma.
chromeld-needs-target = O 7 troca mãos. Diga com quem você quer trocar.
chromeld-bad-target = Troque com outra pessoa que ainda esteja na partida.
chromeld-no-target = Esta carta não troca mãos. Só o 7 faz isso, com a regra Sete-zero, e se não for sua última carta.
chromeld-play-drawn-or-pass = Você acabou de comprar um { $card }. Jogue essa carta, ou passe para ficar com ela.
chromeld-answer-stack = Um { $card } não responde ao acumulado de { $count }. Jogue um +2 que combine ou um Curinga +4, ou compre.
chromeld-must-play = Você tem uma carta que serve, então não pode comprar. Jogue uma carta.
chromeld-nothing-to-pass = Você só pode passar depois de comprar uma carta que sirva. Jogue uma carta, ou compre se nenhuma servir.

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
