command-help = Aprenda a jogar em um minuto
option-help-topic = O assunto que você quer ler
topic-finding = Encontrar uma partida
help-finding =
    ### Encontrar uma partida
    - `/play` coloca você em uma sala aberta, ou na fila até alguém chegar. Depois de um minuto, oferece a CPU.
    - Qualquer pessoa no canal pode tocar em **Entrar** na sua busca, e você também recebe ofertas em outros ritmos.
    - Com `anywhere`, você joga em uma mesa privada com gente de qualquer servidor e de rating parecido. Só veem seu nome de exibição, e `/block` funciona lá. `/leaderboard` em uma DM classifica essas partidas.
    - Os **Alertas**, em `/preferences`, enviam uma DM quando alguém daquele servidor procura partida.
    - Desafie alguém com `opponent` ou por **Apps › Desafiar** no menu da pessoa. O lugar fica reservado.
    - Sua segunda partida em um canal abre em um tópico. `/table` lista as mesas para assistir.
topic-tournaments = Torneios
help-tournaments =
    ### Torneios
    `/tournament new` abre as inscrições. Toque em **Entrar**; quem organiza toca em **Começar** ou define `starts_in`, como `sexta às 20h` ou `15m`. Depois chamamos você para cada uma das suas mesas, e **Minha partida** leva até lá.
    - **Suíço:** a cada rodada, você enfrenta quem tem pontos parecidos. Dá para entrar até passar metade das rodadas. O desempate é pelos pontos dos adversários e depois pelas vitórias. Nele, uma folga conta como um adversário com os seus pontos. Nenhum duelo se repete.
    - **Arena:** jogue uma partida atrás da outra até o tempo acabar. Após duas vitórias seguidas, elas valem o dobro. Entre, pause e volte quando quiser. Partidas ainda em andamento no fim não dão pontos, e o desempate é pelas vitórias. Uma arena pode opor de 2 a 4 cargos. Cada equipe soma os pontos dos seus cinco melhores.
    - **Mata-mata:** quem vence a mesa avança. Um duelo empatado é repetido uma vez; depois avança o melhor cabeça de chave. As chaves seguem o rating, e as folgas vão para os melhores.

    Uma vitória dá tantos pontos quantos lugares a mesa tem; um empate, 1; uma folga, 2. Se o tempo da rodada acabar, vence quem está à frente. Se o seu tempo acabar sem nenhuma jogada sua, você sai do torneio. O pódio exige vencer uma mesa ou, fora do mata-mata, pontuar nela. Uma folga não basta.
    No ChromaWerks são dois por mesa, e no Chromeld, em geral, três ou quatro. Uma mesa apagada ou encerrada pela moderação é repetida. As partidas valem rating como sempre.
    Em **Gerenciar**, quem organiza muda ajustes, põe intervalos entre rodadas, adiciona CPUs, remove ou readmite, decide ou repete uma mesa, corrige um resultado até a rodada seguinte e cancela. `/tournament show` mostra a classificação, também de torneios passados.
    -# Organizar exige Gerenciar eventos ou Gerenciar servidor, a menos que `/settings` libere para todos.
topic-venues = DMs e grupos
help-venues =
    ### DMs e grupos
    - Na DM do bot, `/chromeld new` e `/chromawerks new` jogam contra a CPU, em uma só mensagem. Os modos solo e o desafio diário também funcionam lá.
help-user-install =
    - [Adicione o app à sua conta](<{ $link }>) para jogar com amigos em qualquer DM, grupo ou servidor. Eles só precisam tocar em **Entrar**. Essas partidas são casuais.
    - Lá só você vê sua mão, e a mesa se atualiza por 14 minutos após um toque. Qualquer botão a renova.
    - Se ela parar de atualizar, você não perde a vez: o relógio espera o próximo toque. Após uma semana sem toques, a mesa fecha.

## /help: each page has at most 2,000 characters.

# Brazilian Portuguese (você): a model-made translation of en/help.ftl.
menu-help = Outro assunto
topic-start = Primeiros passos
topic-chromeld = Como jogar Chromeld
topic-house-rules = Regras da casa de Chromeld
topic-chromawerks = Como jogar ChromaWerks
topic-variants = Draft, modos solo e desafio diário
topic-tables = Tempo, ratings e comandos
topic-fair-play = Jogo limpo e rankings
button-lesson = Partida guiada
help-start =
    ### Boas-vindas ao Chromatable
    - **Chromeld**, da BoardGame Battles: combine cores e livre-se das suas cartas. De 2 a 4 jogadores. `/chromeld new`
    - **ChromaWerks**, da GJJ Games: gire e deslize cartas até sua máquina funcionar. Em duelo ou solo. `/chromawerks new`

    Com `/menu` você começa uma partida em dois toques, contra o computador ou com amigos. Qualquer DM para o bot também traz o menu. `/play` encontra um oponente para você.
help-chromeld =
    ### Chromeld
    Fique sem cartas antes de todo mundo. Você começa com sete.
    - Na sua vez, jogue uma carta que combine com a **cor**, ou com o **número ou símbolo** da carta do topo.
    - O **Curinga** e o **Curinga +4** valem sobre qualquer carta, e você escolhe a cor.
    - Nada para jogar? Toque em **Comprar** e pegue uma carta. Se ela servir, jogue na hora ou passe.
    - O **Bloqueio** pula a próxima pessoa. O **Inverter** muda o sentido do jogo; a dois, vale como Bloqueio. Com o **+2** e o **Curinga +4**, a próxima pessoa compra e perde a vez.

    Sua mão chega por DM ou pelo botão **Minha mão**. Toque em uma carta para jogá-la.
    {""}**Dica** sugere uma carta em partidas que não valem rating. No fim, **Análise** mostra só para você onde dava para jogar melhor.
    -# Dica: mantenha várias cores e guarde um Curinga +4 para quem estiver prestes a bater.
    -# Chromeld é um jogo da BoardGame Battles.
help-house-rules =
    ### Regras da casa de Chromeld
    Escolha as que quiser na sala ou em `/chromeld new`.
    - **Acumular:** responda a um +2 ou Curinga +4 com outro que combine, e a próxima pessoa fica devendo o total. Se preferir, você sempre pode comprar o acumulado.
    - **Corte:** quando alguém jogar uma carta de número e você tiver outra idêntica, jogue-a fora da sua vez. O jogo segue a partir de você.
    - **Comprar até servir:** você compra até uma carta servir; depois, joga ou fica com ela.
    - **Sete-zero:** com um 7, você troca de mão com quem escolher. Com um 0, cada mão passa para a próxima pessoa.
    - **Compra livre:** você pode comprar mesmo podendo jogar. Depois, só pode jogar a carta comprada.
help-chromawerks =
    ### ChromaWerks
    Onde quatro cartas se encontram, os cantos delas formam um **bloco**. Deixe cada um dos quatro blocos da sua grade de uma só cor para vencer. Sucata não completa nada.
    Na sua vez, toque em uma carta e escolha uma ação:
    - **Virar** a carta, na horizontal ou na vertical.
    - **Girar** a carta em 180°.
    - **Deslizar** a carta pela linha ou coluna; as cartas no caminho fecham o espaço.
    - **Trocar** a carta por uma da grade rival. As cartas de um bloco completo ficam **travadas** contra trocas, e uma troca não pode ser desfeita logo em seguida.

    Se as ações acabarem para os dois lados, vence quem tiver mais blocos.
    -# ChromaWerks é um jogo da GJJ Games. Nossas cartas são diferentes das do jogo impresso.
help-variants =
    ### Outros jeitos de jogar ChromaWerks
    - **Draft:** as duas grades começam vazias. Na sua vez, coloque a carta comprada em qualquer uma delas; depois vem o duelo. Escolha esse modo na sala.
    - **Solo 1 (Monte):** complete uma grade 3x3. Cada troca traz a carta do fundo do monte. Cada carta que sobrar nele vale um ponto. `/chromawerks solo`
    - **Solo 2 (Grande):** uma grade 4x4 com nove blocos e sem trocas. Quando você para, cada bloco vale um ponto. Nos dois modos solo, o empate fica com quem usou menos ações.
    - **Desafio diário:** a mesma grade para todo mundo, sem trocas, renovada à meia-noite UTC. Vale a sua primeira tentativa. `/chromawerks daily`

    Com o menu **{ menu-preview }**, você vê uma ação antes de fazê-la. A **Dica** funciona no solo ou contra a CPU, e deixa a partida solo fora dos rankings. No duelo, ela também avisa das ameaças. Depois, a **Análise** mostra onde havia uma ação melhor e deixa você procurá-la primeiro.
help-tables =
    ### Na mesa
    - Um turno dura 30 segundos, 2 minutos, 1 hora ou 24 horas, conforme o ritmo da mesa. Se o tempo acabar, o bot joga por você; se não voltar, você perde o lugar.
    - Partidas entre pessoas valem rating. Partidas com CPU só contam em `/stats`.
    - `/hand` mostra sua mão ou seu painel, `/table` traz a mesa de volta, `/games` lista suas partidas e `/resign` sai de uma delas.
    - Uma mão ou um painel privado é atualizado por 14 minutos após seu último toque; depois, o botão o traz de volta. **Revanche** convida os outros a jogar de novo.
    - `best_of` em `new` cria uma série: uma partida segue a outra, com o placar à vista.
    - `/leaderboard`, `/stats` e `/history` mostram como você está indo.
    - `/preferences` ajusta o modo texto, o alto contraste, as DMs, a compra automática e seu idioma. `/privacy` exporta ou apaga seus dados.
    - No modo texto, o painel de ChromaWerks diz o que mudou e como está cada bloco. **Grade completa** lê todas as cartas.
    - `/settings` exige Gerenciar servidor; `/end` e `/status`, essa permissão ou Gerenciar mensagens.
help-fair-play =
    ### Jogo limpo e rankings
    - Uma partida entre pessoas vale rating, a menos que o anfitrião a torne casual ou o duelo tenha menos de 10 ações por pessoa. Partidas com uma CPU, ou com amigos fora dos servidores do bot, são casuais.
    - Quem sai antes da primeira jogada fica fora do rating. A partir da terceira vez em um dia, isso custa uma derrota. Se restarem menos de duas pessoas, a partida não conta para ninguém.
    - Entre as mesmas pessoas, só duas desistências rápidas por dia rendem algo a quem vence. Uma partida que chega ao fim conta, a menos que todos tenham perdido suas duas últimas vezes.
    - Seu rating aparece como “novo” até você jogar 10 partidas ranqueadas contra pelo menos três pessoas. Cada servidor tem seus ratings, e as partidas entre servidores têm um em comum.
    - No ranking do mês, só pontuam suas três primeiras vitórias contra o mesmo adversário. O desempate é pelo número de pessoas vencidas e depois pelo total de vitórias. Quem segue empatado divide a posição.
    - Apagar seus dados até uma semana após uma partida ranqueada, ou após sair de uma sem jogar, deixa suas partidas casuais por uma semana. Isso não dá outra tentativa no desafio diário.
    - `/leaderboard` abre meses e dias passados com `when` e publica o ranking com `share`. Um desafio resolvido tem um botão para compartilhar.
    - `/block` mantém alguém fora das suas salas e desafios, sem avisar a pessoa. Contra alguém de outro servidor, **Bloquear** também permite denunciar o nome ao dono do bot.
    - Com `/moderate`, a moderação anula um resultado, zera um rating e oculta ou suspende alguém. Uma partida anulada não conta para nada. `/settings` escolhe um canal de anúncios e um cargo de campeão.

## The guided games

guided-learner = Aprendiz
guided-title = **Partida guiada** · passo { $number } de { $last }
guided-won = 🏆 **Você venceu!**
guided-other-move = Isso é permitido, mas neste passo há uma jogada melhor. Tente a que está em negrito.
guided-chromeld-1 = A carta do topo é vermelha, então qualquer carta vermelha serve. Jogue seu **7 vermelho**.
guided-chromeld-2 = Suas vermelhas acabaram, mas o mesmo número também serve. Jogue seu **4 verde** para mudar a cor.
guided-chromeld-3 = Jogue seu **Bloqueio verde**. A CPU perde a vez, e você joga de novo.
guided-chromeld-4 = Seu 5 azul não combina nem com a cor nem com o símbolo. Toque em **Comprar**.
guided-chromeld-5 = Um Curinga! Se a carta comprada servir, você pode jogá-la na hora. Escolha **Azul**, a cor da sua última carta.
guided-chromeld-6 = Jogue seu **5 azul** para bater.
guided-chromeld-done = O jogo é só isso. Abra uma mesa de verdade com `/chromeld new`.
guided-chromawerks-1 = Veja os cantos onde as cartas 1, 2, 4 e 5 se encontram: três combinam. O quarto está no verso da carta 1. **Vire a carta 1 na horizontal.**
guided-chromawerks-2 = Um bloco! Agora as cartas dele estão travadas contra trocas. A carta 7 tem a cor certa, mas no canto errado. **Gire a carta 7.**
guided-chromawerks-3 = A carta 9 completaria o bloco de cima, à direita. **Deslize a carta 9 para a casa 3**, e as cartas acima dela descem.
guided-chromawerks-4 = Falta um bloco, e a carta certa está na grade rival. **Troque sua carta 9 pela carta 5 rival.**
guided-chromawerks-done = Quatro blocos: sua máquina funciona. Em uma mesa de verdade, toque em uma carta e depois na ação. Experimente `/chromawerks new` ou `/chromawerks daily`.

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

## Badges

topic-badges = Medalhas e seu perfil
help-badges =
    ### Medalhas e seu perfil
    - São doze medalhas: contra pessoas, contra a CPU e em jogos solo. Abra `/stats` e toque em **Medalhas** para ver o que cada uma pede e quanto falta.
    - Uma vitória conta se a partida foi até o fim, sem desistência, dica, desfazer ou troca de lugar. Mesas de festa e duelos com menos de 10 ações não contam.
    - Partidas antigas também contam, e uma anulada leva a medalha de volta. Vitórias valendo rating contam no seu servidor. As outras medalhas acompanham você em todo lugar.
    - O resultado de uma partida traz a melhor novidade: uma medalha, uma subida entre os dez primeiros, uma sequência de vitórias ou o retrospecto entre dois rivais.
    - **Compartilhar** em `/stats` publica seu perfil como um cartão.
    - Se você sair dos rankings em `/preferences`, ninguém mais vê novidades sobre você.

## Pauses and missed turns

topic-breaks = Pausas e turnos perdidos
help-breaks =
    ### Pausas e turnos perdidos
    - **Sem outras pessoas, não há relógio.** Contra o computador ou em um jogo solo, a partida espera uma semana após sua última jogada, e `/games` a traz de volta. O desafio diário espera um dia.
    - **Pausar** para uma partida rápida ou normal por cinco minutos, uma vez por pessoa. Quem pausou pode tocar em **Retomar** antes. Em um duelo valendo rating, seu oponente precisa aceitar. Partidas de torneio não têm pausa.
    - **Se você perder um turno,** o bot joga por você, e seus turnos ficam curtos para ninguém esperar. Toque em **Voltei**, ou em qualquer coisa nessa partida, para ter seu tempo inteiro de novo.
    - Seu lugar fica guardado pelo tempo de pelo menos mais dois turnos inteiros. Depois, a ausência conta como desistência.
    - Se você só puder comprar, o bot compra por você, exceto com a regra de compra livre. Desligue isso em `/preferences`.
    - Em uma arena, cada resultado tem **Pausar**. Toque em até 8 segundos para ficar fora da próxima partida.

## Practice

topic-practice = Cursos e treino
help-practice =
    ### Cursos e treino
    Nada disso muda a sua pontuação, o ranking ou a sua sequência.
    - Os **Cursos** ensinam as principais ideias de cada jogo, com um ou dois problemas para cada uma.
    - **Meus erros** cria problemas com as chances que você perdeu nas últimas partidas. Se errar de novo, ele volta uma hora depois, até você resolver sem ajuda.
    - Depois da sua tentativa no desafio diário, toque em **Ver solução** ou **Tentar de novo**. Os outros estão em **Dias anteriores**.

## Party tables

topic-party = Mesas de festa
help-party =
    ### Mesas de festa
    Chromeld para até oito, um acréscimo nosso ao jogo publicado. As regras e o baralho são os mesmos, e as regras da casa e os computadores funcionam como sempre. Uma mesa de festa é sempre casual.
    - Ative `party` em `/chromeld new` ou, se você organiza, toque em **Festa** na sala.
    - A sala está cheia? Toque em **Entrar** mesmo assim, e quem organiza recebe o pedido de abrir lugar.
    - Nos torneios e em `/play` jogam no máximo quatro.

## The daily puzzle, and setting a server up

topic-daily = Desafio diário, lembretes e configuração do servidor
help-daily =
    ### Um desafio por dia
    - Todo mundo recebe a mesma grade e uma tentativa: `/chromawerks daily`. Ela muda à meia-noite UTC. Resolva todo dia para criar uma sequência.
    - **Lembre-me**, sob um desafio terminado ou em `/preferences`, manda uma DM quatro horas antes de sua sequência acabar, se você ainda não jogou. Um toque desativa.
    - O **post diário** de um servidor tem um botão **Jogar** e vai listando quem resolve. Ele não notifica ninguém. Após três dias sem jogadores, descansa até alguém jogar de novo.
    ### Para a moderação
    - **Configurar**, nas boas-vindas ou em `/settings`, abre um formulário: canal de jogos, post diário e seu horário, fuso horário e idioma.
    - Como fuso, digite uma cidade ou um país, lá ou em `/settings time_zone`. Uma cidade segue o horário de verão; algo como UTC-3, não.

## The computer's levels

topic-levels = Os níveis da CPU
help-levels =
    ### Os níveis da CPU
    A CPU joga no **Auto** quando você joga sem outras pessoas e não escolhe um nível. Ela busca uma partida equilibrada.
    - Seu nível vai de 0 a 100 em cada jogo: Iniciante é 0, Fácil 25, Normal 50, Difícil 75 e Especialista 100.
    - Ele começa em 0, sobe quando você ganha e cai quando você perde, rápido no início. A mesa e o resultado mostram o nível.
    - Ele só muda entre as partidas. A CPU nunca vê suas cartas nem deixa você ganhar.
    - Não contam vitórias e empates com dica ou jogada desfeita, nem partidas com outras pessoas, as inacabadas, as anuladas ou aquelas de que você desiste antes da quinta jogada.
    - Para um nível fixo, adicione `level` a `/chromeld new` ou `/chromawerks new`, ou escolha um na sala. Com várias pessoas, a CPU joga no Normal se ninguém escolher outro.

## Seats, draws and undo

topic-seats = Substitutos, empates e Desfazer
help-seats =
    ### Substitutos, empates e Desfazer
    - **Passar o lugar** entrega sua mão à CPU em uma partida casual de Chromeld. Quem chega depois toca em **Pedir lugar** para substituir uma CPU. Nenhum dos dois ganha nem perde, e quem viu uma mão não ocupa outro lugar nessa partida.
    - **Pedir lugar** também põe você na fila da próxima partida, fora de torneios. A revanche convida você para um lugar livre ou o de uma CPU. Em mesa cheia, você entra se alguém recusar. Quem joga só contra a CPU é consultado antes.
    - **Propor empate** existe nos duelos de ChromaWerks entre pessoas. Ele conta depois de cinco jogadas de cada um. Antes disso cancela a partida, e torneios e séries não o permitem. Uma jogada do adversário recusa; depois de uma sua, você pode propor de novo.
    - **Desfazer** volta sua última ação no modo solo ou em ChromaWerks contra a CPU, junto com a resposta dela. Como uma dica, deixa o resultado fora dos rankings. As colocações do draft e as trocas com o monte ficam, pois mostraram uma carta oculta.

## The call and the check-in

topic-calls = Presença e lembretes
help-calls =
    ### Presença e lembretes
    Quando um torneio tem horário marcado, os participantes recebem um aviso 15 minutos antes.
    - Nos ritmos rápido e normal, toque em **Estou aqui** para jogar desde a primeira rodada. Entrar nesses 15 minutos também vale.
    - Atrasou? Toque mesmo assim, e você joga a partir da próxima rodada ou partida. Só no mata-mata ninguém entra depois.
    - Na inscrição de uma noite de jogos, **Me lembre** envia uma DM antes de cada noite. Dá para parar em qualquer lembrete.
    -# Quem organiza também pode chamar um cargo, em **Gerenciar**. Se o bot puder criar eventos, o torneio aparece também nos eventos do servidor.

## Game nights

topic-nights = Noites de jogos
help-nights =
    ### Noites de jogos
    Dê ao `/tournament new` um início como `sexta 20:00` e escolha `repeat`. Cada inscrição abre sozinha, para o mesmo horário local o ano todo. A mensal mantém a data, ou usa o último dia de um mês curto.
    - Toque em **Gerenciar** e em **Noite de jogos** para pular uma vez, mudar a frequência ou parar. Entre as noites, use `/tournament show`.
    - As configurações editadas valem para as próximas noites. Um novo horário vale para uma só, a menos que você toque em **Mudar todas as noites**.
    - Após três noites vazias ela fica em pausa, até quem organiza tocar em **Reativar**.

## Seasons

topic-seasons = Temporadas e exportação
help-seasons =
    ### Temporadas
    Um torneio que se repete mantém uma tabela da temporada. Toque em **Temporada** para vê-la, e também as anteriores.
    - Cada noite dá 10, 7, 5 e 3 pontos às quatro primeiras posições, e 1 a quem mais terminou uma partida. Computadores mantêm a posição, mas não pontuam.
    - Depois de doze noites, quem lidera é coroado e começa outra temporada. Empatados dividem a posição. Quem organiza pode mudar a duração em **Mais ajustes**.
    - Uma noite pulada ou vazia não conta. Se a noite de jogos for encerrada, a temporada fica inacabada.
    ### Exportar
    Toque em **Exportar** abaixo de uma classificação, de uma temporada ou de `/leaderboard` para receber um CSV que abre em uma planilha.
