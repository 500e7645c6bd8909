## tables: Pause

button-pause = Pausar
button-pause-agree = Sim, pausar
button-resume = Retomar
status-intermission = ⏸️ **{ $player }** pausou a partida. Ela continua { $time }, na vez de { $mover }.
pause-asked = ⏸️ **{ $player }** pede uma pausa de cinco minutos. Toque em **Sim, pausar**, ou jogue para recusar.
pause-you-asked = ⏸️ Você pediu uma pausa. O relógio corre até seu oponente aceitar.
pause-under-way = { $player } pausou a partida por até cinco minutos. Você poderá jogar quando ela for retomada.
pause-used = Você já usou sua pausa nesta partida. É uma por pessoa.
pause-already-asked = Você já pediu. A pausa começa quando seu oponente aceitar.
pause-not-asked = Ninguém mais está pedindo pausa, então continue jogando.
pause-over = A partida não está pausada, então continue jogando.
pause-not-yours = Só { $player }, que pausou a partida, pode retomá-la antes.
pause-in-tournament = Partidas de torneio não podem ser pausadas, porque as outras mesas teriam que esperar.
pause-alone = Não precisa: ninguém está esperando você, então jogue com calma.
pause-slow-pace = A pausa é para os ritmos rápido e normal. Aqui cada vez dura uma hora ou mais.
games-intermission = pausada, continua { $time }

## tables: a player who is away

button-im-back = Voltei
status-turn-short = **{ $player }** está ausente, então a vez é jogada automaticamente { $time }.
status-your-turn-short = **Sua vez!** Toque em **Voltei**, ou ela será jogada por você { $time }.
missed-turn-here = { $mention }, você perdeu uma vez em { $game }, então ela foi jogada por você.
warning-away = ⚠️ Toque em **Voltei** para manter seu tempo inteiro. Se não voltar, você desiste, no mínimo { $time }.
warning-back = ⚠️ Que bom que voltou! Faça a próxima jogada a tempo para manter seu lugar.

## tables: a game that waits for its one player

button-resume-waiting = Continuar essa partida
button-end-waiting = Desistir dessa partida
status-turn-untimed = É a vez de **{ $player }**, sem relógio.
status-your-turn-untimed = **Sua vez!** Não há relógio: a partida espera uma semana por você.
games-untimed = **esperando você**, fecha { $time }
closed-left-waiting = Esta partida esperou uma semana por uma jogada, então fechou sem vitória nem derrota.
closed-made-room = O servidor chegou ao limite de mesas abertas, então esta partida, a que esperava há mais tempo, fechou sem vitória nem derrota.
waiting-game-here = Sua partida de { $game } ainda espera neste canal, e aqui você só tem um lugar. Continue, ou desista dela e tente de novo.
waiting-games-at-limit = Você tem { $limit } mesas abertas, que é o limite. Uma partida de { $game } espera há mais tempo: continue, ou desista dela e tente de novo.

## help: pauses and missed turns

topic-breaks = Pausas e turnos perdidos
help-breaks =
    ### Pausas e turnos perdidos
    - **Sem outras pessoas, não há relógio.** Contra o computador ou em um jogo solo, a partida espera uma semana após sua última jogada, e `/games` a traz de volta. O desafio diário espera um dia.
    - **Pausar** para uma partida rápida ou normal por cinco minutos, uma vez por pessoa. Quem pausou pode tocar em **Retomar** antes. Em um duelo valendo rating, seu oponente precisa aceitar. Partidas de torneio não têm pausa.
    - **Se você perder um turno,** o bot joga por você, e seus turnos ficam curtos para ninguém esperar. Toque em **Voltei**, ou em qualquer coisa nessa partida, para ter seu tempo inteiro de novo.
    - Seu lugar fica guardado pelo tempo de pelo menos mais dois turnos inteiros. Depois, a ausência conta como desistência.
    - Se você só puder comprar, o bot compra por você, exceto com a regra de compra livre. Desligue isso em `/preferences`.
    - Em uma arena, cada resultado tem **Pausar**. Toque em até 8 segundos para ficar fora da próxima partida.
