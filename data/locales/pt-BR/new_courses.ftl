## puzzles: the daily puzzle, unranked

button-daily-solution = Ver solução
button-past-days = Dias anteriores
daily-unranked = Desafio diário { $date } · fora do ranking
past-days-page =
    ### Dias anteriores
    Toque em um dia para jogar o desafio dele. É só treino: o ranking e a sua sequência não mudam.
daily-play-first = Sem spoilers! Jogue primeiro a sua tentativa do desafio de hoje. Depois você pode ver a solução e treinar.
daily-finish-first = Sua tentativa nesse desafio ainda está em andamento. Termine ou pare antes; depois você pode ver a solução e treinar.

## puzzles: my mistakes

button-my-mistakes = Meus erros
mistakes-caption = De uma partida sua · não vale pontos
mistakes-comes-back = Este volta daqui a uma hora.
mistakes-none = Não há erros para treinar nas suas últimas { $games } partidas terminadas. Jogue outra e volte, ou tente um problema.
mistakes-later = Por enquanto é só! Um que você errou volta <t:{ $at }:R>. Até lá, jogue uma partida ou tente um problema.

## puzzles: courses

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

## help: practice

topic-practice = Cursos e treino
help-practice =
    ### Cursos e treino
    Nada disso muda a sua pontuação, o ranking ou a sua sequência.
    - Os **Cursos** ensinam as principais ideias de cada jogo, com um ou dois problemas para cada uma.
    - **Meus erros** cria problemas com as chances que você perdeu nas últimas partidas. Se errar de novo, ele volta uma hora depois, até você resolver sem ajuda.
    - Depois da sua tentativa no desafio diário, toque em **Ver solução** ou **Tentar de novo**. Os outros estão em **Dias anteriores**.
