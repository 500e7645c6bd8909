## Opening a tournament

contest-needs-server = Um torneio precisa de um servidor que tenha o bot.
contest-no-solitaire = Um torneio precisa de um modo para duas ou mais pessoas, não de um jogo solo.
contest-name-too-long = Esse nome é longo demais. O limite é de { $limit } caracteres.
contest-rounds-swiss-only = Só o suíço aceita `rounds`. Uma arena dura seus `minutes`, e um mata-mata, até sobrar uma pessoa.
contest-bad-rounds = `rounds` deve ser de 1 a { $most }.
contest-bad-minutes = Neste ritmo, `minutes` deve ser de 1 a { $most }.
contest-bad-start = O início deve estar no futuro, em no máximo { $days } dias.
contest-too-many-here = Este servidor chegou ao limite de { $limit } torneios abertos. Termine ou cancele um primeiro.

## Taking part

contest-unknown = Esse torneio não existe aqui. /tournament show mostra os deste servidor.
contest-over = Este torneio já acabou.
contest-started = Este torneio já começou.
contest-not-started = Este torneio ainda não começou, então não há o que pausar.
contest-unavailable = Não há lugar para você neste torneio.
contest-already-in = Você já está neste torneio.
contest-not-in = Você não está participando deste torneio.
contest-no-return = Quem sai de um mata-mata não pode voltar.
contest-no-pause = No mata-mata não há pausa. Você só pode se retirar.
contest-no-round-left = A última rodada já começou, então não resta nenhuma partida para você.
contest-swiss-closed = As inscrições fecharam, porque metade das rodadas já passou.
contest-knockout-closed = As inscrições fecharam: ninguém entra em um mata-mata depois do início.
contest-full = Este torneio está lotado. O limite é de { $limit } participantes.

## Organising

contest-organiser-only = Só quem organiza este torneio, ou tem Gerenciar eventos ou Gerenciar servidor, pode fazer isso.
contest-own-game = Isso deixaria a sua própria partida sem valer rating. Termine ou desista antes, ou peça a alguém com Gerenciar eventos.
contest-too-few = Faltam participantes: um torneio precisa de pelo menos { $count }. Espere mais gente ou adicione CPUs.
contest-too-many-computers = Um torneio aceita de 1 a { $limit } CPUs no total.
contest-no-such-entrant = Essa pessoa não está mais neste torneio.
contest-table-over = Essa mesa não está mais em jogo.
contest-not-at-table = Uma mesa só pode ser concedida a quem joga nela.
contest-replayed-enough = Essa mesa chegou ao limite de { $limit } repetições. Deixe terminar ou conceda a vitória.

## Why a tournament was called off

contest-cancelled-organiser = A organização cancelou este torneio.
contest-cancelled-expired = Este torneio foi cancelado porque ninguém o começou.
contest-cancelled-too-few = Este torneio foi cancelado porque faltavam participantes na hora do início.
contest-cancelled-no-games = Este torneio termina sem vencedor.
contest-cancelled-channel-gone = Este torneio foi cancelado porque o canal dele foi excluído.
contest-cancelled-bot-removed = Este torneio foi cancelado porque o bot foi removido do servidor.
contest-cancelled-no-access = Este torneio foi cancelado porque o bot não conseguiu publicar as mesas.
contest-cancelled-damaged = Este torneio foi cancelado porque os dados salvos dele estão danificados.

## A tournament’s tables

status-held = É a vez de { $player }. O relógio começa em instantes.
contest-unrated-by-removal = A organização removeu um jogador, então esta partida não vale rating.
closed-round-over = O tempo da rodada acabou, e esta mesa fechou sem valer rating. Os pontos vão para quem estava à frente.
closed-awarded = A organização decidiu esta mesa, que fechou sem valer rating.
closed-replayed = A organização mandou repetir esta partida, que fechou sem valer rating.
closed-called-off = Esta mesa fechou sem valer rating porque o torneio foi cancelado.
closed-not-shown = Esta mesa fechou sem valer rating porque o bot não conseguiu publicá-la.

## /privacy

privacy-tournaments = Ele guarda os torneios que você jogou ou organizou. Ao apagar, você se retira, e seus pontos ficam lá sem nome. Os nomes que você deu a torneios também são apagados.
