## puzzles: choosing one

command-puzzle = Resolva em particular um problema do seu nível
option-puzzle-game = Só problemas deste jogo
option-puzzle-kind = Só problemas deste tipo
kind-finish = Completar a grade
kind-win = Vencer o duelo
kind-defend = Defender
kind-go-out = Esvaziar a mão
button-menu-puzzles = Problemas
button-puzzle-start = Resolver um problema
button-puzzle-board = Ranking
puzzle-home =
    ### Problemas
    Começam fáceis, acompanham seu rating e nunca acabam. Pegue qualquer um ou escolha um tipo.
puzzle-own = Seu rating em problemas: **{ $rating }** · resolvidos: { $won } de { $played }
puzzle-other-game = **{ $kind }** é um problema de { $title }. Use `/puzzle` com esse jogo ou sem jogo.

## puzzles: solving one

puzzle-opponent = Adversário
picture-puzzle = Problema
puzzle-task-finish =
    { $count ->
        [one] **Complete a grade em { $count } ação.**
       *[other] **Complete a grade em { $count } ações.**
    }
puzzle-task-win =
    { $count ->
        [1] **Vença com uma ação.**
       *[2] **Force a vitória em 2 ações.**
    }
puzzle-task-defend = **Impeça a vitória do adversário.**
puzzle-task-go-out = **Jogue todas as cartas antes que o adversário jogue.** Bloqueio, Inverter, +2 e +4 mantêm a sua vez.
puzzle-first-try = Vale a primeira tentativa, sem dicas.
puzzle-rating = Rating em problemas: { $rating } ({ $change })
puzzle-solved = 🎉 **Resolvido de primeira!**
puzzle-solved-at-last = ✅ **Conseguiu!**
puzzle-why-too-slow = Essa não. Ações necessárias daqui: { $needs }. Disponíveis: { $left }.
puzzle-why-no-win = Isso não vence a partida, e outra ação venceria.
puzzle-why-escapes = Depois dessa resposta, nenhuma ação sua vence.
puzzle-why-loses = Seu adversário vence com essa resposta.
puzzle-why-loses-at-once = Isso dá a vitória ao seu adversário.
puzzle-why-turn-passes = Isso encerra sua vez, e você ainda tem: { $cards }.
puzzle-why-stranded = A vez continua sua, mas até a sequência mais longa deixa: { $cards }.
puzzle-hint-chromawerks = 💡 Olhe a sua carta { $card }.
puzzle-hint-chromeld = 💡 Olhe esta carta: { $card }.
puzzle-step = Solução, { $number } de { $last }: **{ $move }**
button-puzzle-again = Tentar de novo
button-puzzle-solution = Solução
button-puzzle-step = Ver a próxima jogada
puzzle-stale = O problema já tinha avançado, então esse toque não mudou nada.
puzzle-gone = Esse problema não está mais aberto. Toque em **Problemas** para continuar.

## puzzles: their board and help

board-puzzles = Problemas
standing-puzzles = { $rating } · resolveu { $won } de { $played }
column-solved = Resolvidos
board-empty-puzzles = Ainda não há ninguém neste ranking. Tente um problema aqui para estrear!
board-provisional-puzzles = Ratings novos ficam no fim até tentar { $count } problemas.
board-when-puzzles = O ranking de problemas não tem meses nem dias. Peça sem `when`.
topic-puzzles = Problemas e seu rating
help-puzzles =
    ### Problemas
    `/puzzle` traz um do seu nível. Só você o vê, e não há relógio.
    - **ChromaWerks:** complete uma grade em um número fixo de ações, vença um duelo em uma ou duas, ou impeça a vitória do adversário.
    - **Chromeld:** jogue a mão inteira de uma vez. A ordem importa.
    - Toda solução correta vale. Depois de uma jogada errada, você vê por que ela falha e pode tentar de novo.
    - **Dica** aponta uma carta. **Solução** mostra passo a passo.
    - Só a primeira tentativa muda seu rating. Uma jogada errada, uma dica ou a solução conta como erro. Um problema que você não tentou fica esperando.
    - Seu rating é o mesmo em todo lugar. `/leaderboard` o mostra em cada servidor onde você tentar um problema.
