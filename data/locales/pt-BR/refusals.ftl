# Brazilian Portuguese (você): a model-made translation of en/refusals.ftl.

## Finding a table

no-table = Você não está em nenhuma mesa aqui. Toque em Entrar em uma sala, ou abra uma com /chromeld new ou /chromawerks new.
no-games = Você não tem partidas abertas. Abra uma com /chromeld new ou /chromawerks new. /play encontra um oponente.
tables-elsewhere = Você não está em nenhuma mesa deste canal. /games mostra onde você está jogando.
which-table = Pode ser qualquer uma de { $count } mesas. Use os botões ou o canal da própria mesa: veja a lista em /games.
other-game-here = Sua partida aqui é de { $title }. As jogadas ficam em /{ $game }.
table-unknown = Essa mesa não existe aqui. /games lista suas partidas abertas.
button-unknown = Esse botão não funciona mais. Repita o comando para receber um novo.
command-outdated = Esse comando mudou. Espere um pouco e digite de novo.

## Opening and joining

wrong-channel = Neste servidor, só se joga nestes canais: { $channels }
bot-lacks = Não é possível abrir uma mesa neste canal. Faltam estas permissões ao bot: { $permissions }.
bot-not-in-server = Este servidor tem os comandos, mas não o bot, e as mesas precisam dele. Alguém com Gerenciar servidor pode adicioná-lo aqui: { $link }
bot-not-in-thread = O bot não está no tópico privado { $thread }. Para adicioná-lo, mencione { $mention } em uma mensagem lá, ou peça a um moderador. Depois tente de novo.
locked-thread = Este tópico está trancado, então o bot não consegue manter uma mesa atualizada aqui. Destranque-o ou use outro canal.
challenge-yourself = Você não pode se desafiar. Experimente /chromawerks solo.
challenge-bot = Esse bot não joga. Para enfrentar a CPU, escolha um nível.
challenge-or-computer = Escolha uma pessoa ou um nível de CPU, não os dois.
seated-in-this-channel = Você já está em uma mesa neste canal. Traga-a de volta com /table, saia com /resign ou use outro canal.
too-many-tables = Você chegou ao limite de { $limit } mesas abertas. Termine uma ou saia dela primeiro: veja a lista em /games.
too-many-tables-here = Este servidor chegou ao limite de { $limit } mesas abertas. Tente de novo quando alguma terminar.
already-joined = Você já está nesta sala. Toque em Começar quando todo mundo chegar.
already-started = Esta partida já começou. Abra outra com /chromeld new ou /chromawerks new, ou saia dela com /resign.
table-full = Esta mesa está cheia. Abra outra com /chromeld new ou /chromawerks new.
not-in-lobby = Você não está nesta sala. Toque em Entrar primeiro.
# The same words as for a block, so that neither gives a block away.
removed-from-lobby = { lobby-unavailable }
host-only = Só quem organiza esta sala pode fazer isso.
lobby-changed = A sala mudou logo antes do seu toque. Confira de novo.
too-few-players = Este jogo precisa de { $count } jogadores. Espere alguém entrar ou toque em Adicionar CPU.
no-rematch = Esta mesa não tem revanche. Abra uma nova.
rematch-players-only = A revanche é para quem jogou esta partida. Abra sua própria mesa com /{ $game } new.

## Playing

not-started = Esta partida ainda não começou. Toque em Começar na sala.
no-seat = Você não está nesta partida. Abra uma mesa com /{ $game } new ou toque em Entrar em uma sala.
stale-move = Outra jogada chegou antes, então essa não foi feita. Agora é a vez de { $player }.
table-paused = Esta mesa está pausada porque o bot não consegue escrever no canal dela. Peça à moderação para conferir /settings lá.
chromeld-two-colors = Você indicou duas cores diferentes. Escolha só uma.
chromeld-unknown-color = “{ $typed }” não é uma cor do jogo. Escolha vermelho, verde, azul ou amarelo.
chromeld-which-card = Qual carta você quer jogar: { $choices }? Digite-a com a cor.
chromeld-no-such-rank = Você não tem { $rank } de nenhuma cor. Escolha uma carta da sua mão.
chromeld-unknown-player = “{ $typed }” não identifica uma única pessoa desta mesa. Escolha alguém da lista.
no-hints-when-rated = Não há dicas em partidas que valem rating. Para usá-las, jogue contra a CPU ou no modo solo.
no-hints-in-draft = As dicas começam quando o draft termina.
no-review = Só partidas terminadas com adversário têm análise.
game-not-finished = Só é possível rever ou exportar partidas terminadas.
daily-is-private = Esse desafio ainda está valendo, então por enquanto só quem o jogou pode vê-lo.
profile-private = Essa pessoa mantém os resultados em sigilo.

## Moderating

needs-manage-server = As configurações exigem a permissão Gerenciar servidor.
moderators-only = Só a moderação, com Gerenciar mensagens ou Gerenciar servidor, pode encerrar uma mesa. Para sair da sua, use /resign.
nothing-to-end = Este servidor não tem mesas abertas.

## Trouble

too-fast = Você passou do limite de { $limit } toques por segundo. Espere um pouco.
still-working = Seu último pedido ainda está em andamento. Espere a resposta primeiro.
restarting = O bot está reiniciando. Suas partidas estão a salvo: tente de novo em instantes.
store-unavailable = O banco de dados está inacessível, então isso não foi salvo. Sua partida está segura: tente de novo em instantes.
discord-failed = O Discord não aceitou a resposta. Se você fez uma jogada, ela está salva: veja /table ou /hand.
unexpected-error = Algo deu errado do nosso lado, e o erro foi registrado. Sua partida está a salvo: veja /table ou /hand.
