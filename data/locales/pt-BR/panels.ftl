## Private panels, and questions before something costly

panel-retired = Esta tela de **{ $game }** não é mais atualizada. Toque em **{ $button }** para trazê-la de volta.
panel-left-behind = Esta mão não é mais atualizada, porque quem a jogava saiu.
game-with = { $game } com { $players }
moved-in = Jogada feita em { $game }.
ask-leave-rated = Desistir de { $game }? Conta como derrota, e a partida é ranqueada.
ask-leave-unmoved = Desistir de { $game }? Você ainda não fez nenhuma jogada, então seu rating não muda. Mas, a partir da sua terceira partida assim em 24 horas, conta como derrota.
ask-leave-resign = Desistir de { $game }? Conta como derrota.
ask-leave-stop = Parar { $game }? A partida termina do jeito que está.
ask-leave-daily = Desistir de { $game }? Isso gasta a única tentativa deste desafio e encerra sua sequência.
ask-hint = Pedir uma dica em **{ $game }**? Esta partida ficará fora dos rankings.
ask-hint-daily = Pedir uma dica em **{ $game }**? Esta tentativa ficará fora do ranking e não contará para sua sequência.
button-hint-now = Sim, pedir dica
daily-terms = **Uma só tentativa.** Vence quem usa menos ações, e o par é { $par }.
