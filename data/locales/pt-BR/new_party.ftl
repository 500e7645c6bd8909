## chromeld: party tables

party-table = Mesa de festa (casual)
option-chromeld-new-party = Uma mesa de festa: até oito lugares, sempre casual

## chromeld: too many computers

party-needed = Em uma mesa comum cabem { $most } computadores além de você. Defina `party` como True para ter até oito lugares.

## tables: party tables

party-switch = Festa
party-lobby = 🎉 **Mesa de festa:** até { $most } lugares. É uma partida casual, então nenhum rating muda.
party-question = 🙋 Esperando um lugar: { $players }. { $host }, transformar em mesa de festa? Ela tem até { $most } lugares, e a partida passa a ser casual.
party-call = { $mention }, mais alguém quer um lugar na sua mesa de **{ $game }**. Transformar em mesa de festa? Ela tem até { $most } lugares, e a partida passa a ser casual.
party-button-yes = Sim, abrir lugar
party-button-no = Não
party-seat-free = 🙋 { $players }: agora há um lugar livre. Toque em **Entrar**.
party-kept-small = { $host } mantém esta mesa com { $seats } lugares.
party-you-asked = Todos os lugares estão ocupados, então pedimos a quem organiza para abrir mais. Se aceitar, você ganha um lugar e a partida fica casual. A sala mostra a resposta, e **Sair** retira o seu pedido.
party-you-agreed = Agora esta é uma mesa de festa. Comece quando todos estiverem aqui.
party-you-refused = A mesa fica como está, e não vamos perguntar de novo. Se mudar de ideia, toque em **Festa**.
party-already-asked = Você já pediu um lugar. A sala vai mostrar a resposta de quem organiza.
party-refused = Todos os lugares estão ocupados, e quem organiza prefere não abrir mais. Você pode abrir a sua própria mesa.
party-nobody-waits = Ninguém precisa mais de outro lugar, então a mesa fica como está.
party-too-many-seated = Uma mesa comum tem { $most } lugares. Libere os outros primeiro.
result-party = Uma mesa de festa é casual, então nenhum rating muda.

## help: party tables

topic-party = Mesas de festa
help-party =
    ### Mesas de festa
    Chromeld para até oito, um acréscimo nosso ao jogo publicado. As regras e o baralho são os mesmos, e as regras da casa e os computadores funcionam como sempre. Uma mesa de festa é sempre casual.
    - Ative `party` em `/chromeld new` ou, se você organiza, toque em **Festa** na sala.
    - A sala está cheia? Toque em **Entrar** mesmo assim, e quem organiza recebe o pedido de abrir lugar.
    - Nos torneios e em `/play` jogam no máximo quatro.

## chromeld: swapping hands at a party table

menu-swap-hands = Trocar de mão com…
