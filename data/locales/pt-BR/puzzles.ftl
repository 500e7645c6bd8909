button-play-daily = Jogar
daily-tried-before-erasing = Você já usou a tentativa de hoje antes de apagar seus dados. Volte para o próximo desafio à meia-noite UTC!
command-chromawerks-daily = Jogue o desafio diário em particular
result-daily =
    { $actions ->
        [one] 🏆 **Resolvido em { $actions } ação.**
       *[other] 🏆 **Resolvido em { $actions } ações.**
    }
daily-streak =
    { $count ->
        [one] Sua sequência: { $count } dia.
       *[other] Sua sequência: { $count } dias.
    }
daily-share-this = Mostre aos amigos, sem spoilers:
daily-share = Desafio diário de ChromaWerks { $date }: { $actions } (par { $par }) { $marks }
daily-next = Próximo desafio: { $time }.
daily-next-is-out = O próximo desafio já saiu: `/chromawerks daily`.
ask-leave-daily = Desistir de { $game }? Você só tem esta tentativa, e desistir encerra sua sequência.
ask-hint-daily = Quer uma dica em **{ $game }**? Com ela, esta tentativa não conta para o ranking nem para sua sequência.
daily-terms = **1 tentativa** · par { $par } · menos é melhor
picture-daily = Desafio diário
daily-is-private = Sem spoilers! Esse desafio ainda está valendo, então por enquanto só quem jogou vê esta tentativa.
share-voided = A moderação anulou esse resultado e não dá para compartilhá-lo. Todo dia tem desafio novo!
board-daily = Desafio diário de ChromaWerks
standing-daily =
    { $actions ->
        [one] { $actions } ação · sequência de { $streak }
       *[other] { $actions } ações · sequência de { $streak }
    }
stats-daily = **Desafio diário** · sequência em dias: { $now } (recorde: { $best })
share-is-hidden = Neste servidor só você vê as respostas do bot. Copie a linha e cole no chat.

## Sharing a solved puzzle

button-share-daily = Compartilhar
share-not-yours = Você só pode compartilhar um desafio que resolveu.
share-in-server = Aqui somos só nós dois! Abra `/chromawerks daily` em um canal de um servidor e toque em **Compartilhar** lá.
share-too-old = Esse já ficou antigo. Você pode compartilhar o desafio de hoje ou o de ontem.
share-once = Você já compartilhou este desafio, ou um mais recente, neste servidor.
share-read-only = Você não pode escrever neste canal. Use `/chromawerks daily` em outro e compartilhe lá.

## Streak reminders

button-remind-me = Lembre-me
button-reminders-stop = Parar lembretes
reminder-on = 🔔 Combinado! Se você tiver uma sequência e não tiver jogado o desafio do dia até { $time }, você recebe uma DM. Deixe suas DMs abertas: se o bot não conseguir escrever, os lembretes param.
reminder-off = 🔕 Sem mais lembretes. O desafio está aqui quando você quiser.
reminder-of-streak =
    { $count ->
        [one] 🔥 Você resolveu o desafio de ontem. Que tal dois seguidos? O de hoje termina { $time }.
       *[other] 🔥 Sua sequência já tem **{ $count } dias**! Resolva o desafio de hoje para mantê-la. Ele termina { $time }.
    }

## The daily puzzle, unranked

button-daily-solution = Ver solução
button-past-days = Dias anteriores
daily-unranked = Desafio diário { $date } · fora do ranking
daily-practice-task = **Complete a grade.** Par { $par } · ações: { $made }
daily-practice-step = Solução: **{ $move }**
daily-practice-long = Uma tentativa de treino tem até { $limit } ações. Toque em **Solução** para ver o caminho a partir daqui, ou em **Tentar de novo**.
past-days-page =
    ### Dias anteriores
    Toque em um dia para jogar o desafio dele. É só treino: o ranking e a sua sequência não mudam.
daily-play-first = Sem spoilers! Jogue primeiro a sua tentativa do desafio de hoje. Depois você pode ver a solução e treinar.
daily-finish-first = Sua tentativa nesse desafio ainda está em andamento. Termine ou pare antes; depois você pode ver a solução e treinar.

## My mistakes

button-my-mistakes = Meus erros
mistakes-caption = De uma partida sua · não vale pontos
mistakes-comes-back = Este volta daqui a uma hora.
mistakes-none = Não há erros para treinar nas suas últimas { $games } partidas terminadas. Jogue outra e volte, ou tente um problema.
mistakes-later = Por enquanto é só! Um que você errou volta <t:{ $at }:R>. Até lá, jogue uma partida ou tente um problema.

## Courses

button-courses = Cursos
button-course = Curso de { $game }
button-course-try = Experimentar
menu-course-lessons = Escolha uma lição
course-lesson-done = ✅ Concluída
courses-page =
    ### Cursos
    Já sabe as regras? Cada lição traz uma ideia e um ou dois problemas para experimentá-la.
course-progress = **{ $game }** · lições concluídas: { $done } de { $total }
course-caption = { $title } · { $number } de { $last }
course-finished =
    ### 🎓 Curso concluído!
    Agora use essas ideias em uma partida, ou continue com mais problemas.
course-chromawerks-middle-card-title = A carta do meio
course-chromawerks-middle-card = A carta 5 faz parte dos quatro blocos: ela define as cores e não pode mostrar sucata. Olhe para ela primeiro e monte o resto em volta.
course-chromawerks-slides-title = Planejar deslizes
course-chromawerks-slides = Um deslize também move as cartas no caminho, então uma ação pode acertar três. Veja onde cada carta deve ficar antes de mexer: a ordem importa.
course-chromawerks-locking-title = Travar cartas
course-chromawerks-locking = As cartas de um bloco completo ficam travadas, e o adversário não pode trocá-las. Perto de vencer, complete primeiro um bloco que trave as cartas de que você precisa.
course-chromawerks-swap-title = Quando trocar
course-chromawerks-swap = Troque quando o adversário tiver uma carta destravada que sirva para você do jeito que está. E, se faltar uma ação para ele vencer, tire uma carta de que ele precisa.
course-chromeld-hold-color-title = Segure a sua cor
course-chromeld-hold-color = Com dois jogadores, Bloqueio ou Inverter dá outra vez a você, e ninguém muda a cor. Jogue essas cartas primeiro e o número por último.
course-chromeld-attack-title = Ataque quem tem poucas
course-chromeld-attack = Fique de olho em quantas cartas os outros têm. Quando alguém estiver com duas ou três, faça-o comprar antes que jogue de novo.
course-chromeld-save-wild-title = Guarde o Curinga +4
course-chromeld-save-wild = O Curinga +4 serve em tudo, então jogue outras cartas enquanto puder. Use-o quando a cor travar você ou alguém estiver para vencer.
course-chromeld-keep-colors-title = Tenha várias cores
course-chromeld-keep-colors = Quanto mais cores você tem, menos precisa comprar. O mesmo símbolo em duas cores é uma ponte: guarde-a até precisar atravessar.
course-chromeld-name-color-title = Escolha outra cor
course-chromeld-name-color = Se você sempre escolhe a cor que mais tem, todos descobrem a sua mão. Às vezes escolha outra, ainda mais se uma carta dela levar de volta à sua melhor cor.

## Choosing one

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

## Solving one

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

## Their board and help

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
