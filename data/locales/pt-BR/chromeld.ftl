option-chromeld-new-opponent = Quem você quer desafiar; o lugar fica reservado
option-chromeld-new-opponent_2 = Uma segunda pessoa para desafiar
option-chromeld-new-opponent_3 = Uma terceira pessoa para desafiar
# Brazilian Portuguese (você): a model-made translation of en/commands.ftl.
command-chromeld = Chromeld: combine cores e livre-se das suas cartas
command-chromeld-new = Abra uma sala de Chromeld para 2 a 4 jogadores
option-chromeld-new-computers = Quantas CPUs entram na mesa
option-chromeld-new-level = O nível das CPUs
option-chromeld-new-pace = Quanto tempo um turno pode durar
option-chromeld-new-stacking = Regra da casa: responda a um +2 ou Curinga +4 com outro
option-chromeld-new-jump_in = Regra da casa: jogue uma carta de número idêntica fora da sua vez
option-chromeld-new-draw_until_playable = Regra da casa: compre até vir uma carta que sirva
option-chromeld-new-seven_zero = Regra da casa: o 7 troca mãos, e o 0 passa todas adiante
option-chromeld-new-free_draw = Regra da casa: compre mesmo podendo jogar
option-chromeld-new-rated = Com False, a partida é casual e não vale rating
command-chromeld-play = Jogue uma carta
option-chromeld-play-card = A carta, como 7 vermelho, bloqueio verde ou +4
option-chromeld-play-color = A cor que você escolhe com um curinga
option-chromeld-play-swap_with = Com Sete-zero: com quem você troca de mão ao jogar um 7
command-chromeld-draw = Compre uma carta, ou todo o acumulado
command-chromeld-pass = Fique com a carta que acabou de comprar
chromeld-two-colors = Você indicou duas cores diferentes. Escolha só uma.
chromeld-unknown-color = “{ $typed }” não é uma cor do jogo. Escolha vermelho, verde, azul ou amarelo.
chromeld-which-card = Qual carta você quer jogar: { $choices }? Digite-a com a cor.
chromeld-no-such-rank = Você não tem { $rank } de nenhuma cor. Escolha uma carta da sua mão.
chromeld-unknown-player = “{ $typed }” não identifica uma única pessoa desta mesa. Escolha alguém da lista.
option-chromeld-new-best_of = Jogue uma série com no máximo este número de partidas.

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

## Chromeld's hand

button-hand = Minha mão
button-no-dms = Sem DM
button-draw = Comprar
button-pass = Passar
button-play = Jogar { $card }
button-jump-in = Cortar: { $card }
button-take-stack =
    { $count ->
        [one] Comprar { $count } carta
       *[other] Comprar { $count } cartas
    }
button-swap-hands =
    { $count ->
        [one] { $player } ({ $count } carta)
       *[other] { $player } ({ $count } cartas)
    }
prompt-color = **{ $card }: qual cor você escolhe?**
prompt-swap-hands = **{ $card }: com quem você troca de mão?**
prompt-jump-in = **Você pode cortar!**

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = vermelho, vermelha
typed-green = verde
typed-blue = azul
typed-yellow = amarelo, amarela
typed-skip = bloqueio, bloquear, bloqueia, pular, pula, pulo
typed-reverse = inverter, inverte, inversão, inversao, inverso, reverso, reversa
typed-draw = comprar, compra, compre, mais
typed-wild = curinga, coringa
typed-numbers = zero, um, dois, três, quatro, cinco, seis, sete, oito, nove

## Small words in typed times and dates. Every language's are accepted from every player.

typed-start-fillers = em, daqui a, dentro de, e
typed-start-one = um, uma
typed-date-fillers = de

## Party tables

party-table = Mesa de festa (casual)
option-chromeld-new-party = Uma mesa de festa: até oito lugares, sempre casual

## Too many computers

party-needed = Em uma mesa comum cabem { $most } computadores além de você. Defina `party` como True para ter até oito lugares.

## Swapping hands at a party table

menu-swap-hands = Trocar de mão com…
