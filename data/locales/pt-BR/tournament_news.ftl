## Who got a table

tournament-verdict-given = A mesa fica com **{ $players }**.
tournament-verdict-level = Empate na liderança, com 1 ponto para cada: **{ $players }**.
tournament-verdict-higher-seed = Há empate na liderança, então a mesa fica com o melhor cabeça de chave, **{ $players }**.
tournament-verdict-second-draw = É o segundo empate, então a mesa fica com o melhor cabeça de chave, **{ $players }**.
tournament-verdict-replay = A partida será repetida, e a outra pessoa começa. Você receberá um aviso.
tournament-verdict-afresh = Esta mesa será distribuída de novo. Você receberá um aviso.
tournament-verdict-nobody = Esta mesa não fica com ninguém.
tournament-verdict-no-show = Tempo esgotado sem nenhuma jogada própria: { $players }.
tournament-verdict-out = Fora do torneio: { $players }.

## What entrants are told unasked

tournament-news-bye = { tournament-bye }
tournament-news-knocked-out = Você não avançou na sua mesa, então está fora. Valeu por jogar!
tournament-news-no-show = { tournament-you-no-show }
tournament-news-come-back = Toque em **Voltar a jogar** para continuar.
tournament-news-come-back-there = Quando isso se resolver, você pode voltar pela mensagem do torneio.
tournament-news-podium = A moderação anulou ou restaurou uma partida, e isso mudou seu lugar no pódio.
tournament-news-removed = { tournament-you-removed }
tournament-news-barred = { tournament-you-barred }
tournament-news-unable = { tournament-you-unable }
tournament-news-out = Você não está mais neste torneio. A organização ou a moderação pode dizer por quê.
tournament-you-barred = A moderação proibiu você de jogar neste servidor, então você saiu do torneio.
tournament-you-unable = Você saiu do torneio porque tinha deixado o servidor, estava de castigo ou não via o canal.

## After a void

tournament-unwon = 🏁 { $name } terminou, e ninguém ficou com o primeiro lugar.
tournament-voided = Partidas anuladas pela moderação, que não contam aqui: { $count }
sheet-voided = anulada
