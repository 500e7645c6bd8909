## tournaments: game nights

option-tournament-new-repeat = Repetir como noite de jogos, no horário de starts_in
night-every-never = Não se repete
night-every-daily = Todo dia
night-every-weekly = Toda semana
night-every-monthly = Todo mês, na mesma data
night-field = Repetir
night-field-hint = Cada inscrição abre sozinha. É preciso um horário de início.
night-repeats-daily = 🔁 Repete todo dia
night-repeats-weekly = 🔁 Repete toda semana
night-repeats-monthly = 🔁 Repete todo mês
night-schedule-daily = 🔁 Todo dia às { $time } ({ $zone })
night-schedule-weekly = 🔁 Toda semana: { $weekday }, às { $time } ({ $zone })
night-schedule-monthly = 🔁 No dia { $day } de cada mês às { $time } ({ $zone })
night-next = A próxima noite é { $time }.
night-how-to-edit = Para mudar o nome, o horário ou as regras, toque em **Gerenciar** na mensagem de uma noite.
night-how-to-edit-resting = Para mudar o nome, o horário ou as regras, reative e toque em **Gerenciar** na nova inscrição.
night-which = Toque em uma noite de jogos para gerenciá-la.
button-night-manage = Noite de jogos
button-night-skip = Pular uma vez
button-night-skip-now = Sim, pular
button-night-stop = Parar de repetir
button-night-stop-now = Sim, parar
button-night-wake = Reativar
button-night-here = Trazer para cá
button-night-zone = Usar { $zone }
night-skip-confirm = **Pular a noite de { $time }?** Quem se inscreveu será avisado. As próximas não mudam.
night-stop-confirm = **Parar { $name } de vez?** Uma noite já aberta acontece e será a última.
night-cancel-hint = As próximas noites continuam. Você pode encerrá-las em **Noite de jogos**.
button-night-move = Mudar todas as noites
night-only-this-one = Só esta noite mudou. As próximas mantêm o horário.
night-skipped = Essa noite foi pulada.
night-is-stopped = Esta noite de jogos não vai mais se repetir.
night-changed = Salvo para todas as noites cuja inscrição ainda vai abrir.
night-woken = A noite de jogos está de volta!
night-moved-here = A noite de jogos agora é neste canal.
night-rests-empty = Esta noite de jogos está em pausa após muitas noites vazias seguidas ({ $count }). Toque em **Reativar** para abrir a próxima inscrição.
night-rests-channel-gone = Esta noite de jogos está em pausa porque o canal foi excluído. As configurações ficam: use `/tournament show` em outro canal e toque em **Trazer para cá**.
night-rests-no-access = Esta noite de jogos está em pausa porque o bot não consegue ver o canal ou escrever nele. Ela volta assim que ele conseguir. Ou use `/tournament show` em outro canal e toque em **Trazer para cá**.
night-rests-wrong-channel = Esta noite de jogos está em pausa porque `/settings` não permite mais partidas no canal dela. Use `/tournament show` em um canal permitido e toque em **Trazer para cá**.
night-rests-barred = Esta noite de jogos está em pausa enquanto quem a organiza não pode cuidar dela. Alguém com Gerenciar eventos pode tocar em **Reativar** para assumir.
night-rests-busy = Esta noite de jogos está esperando, porque as anteriores ainda estão em andamento. A próxima inscrição abre quando uma delas terminar.
night-rests-bot-removed = Esta noite de jogos está em pausa porque o bot foi removido do servidor. Quando ele voltar, toque em **Reativar**.
night-rests-damaged = As configurações salvas desta noite de jogos estão danificadas. Pare-a e abra outra com `/tournament new`.
night-needs-time = Para se repetir, um torneio precisa de um horário de início. Informe um, como `sexta 20:00`, em `starts_in` ou no formulário.
night-too-many-here = Este servidor chegou ao limite de noites de jogos ({ $limit }), contando as pausadas. Pare uma antes: `/tournament show` as encontra.
night-stopped = Esta noite de jogos foi encerrada. Abra outra com `/tournament new`.
night-not-next = Essa não é mais a próxima noite, então nada mudou. `/tournament show` mostra a situação atual.
tournament-cancelled-skipped = Quem organiza pulou esta noite. Até a próxima!
tournament-cancelled-missed = Desculpe, esta noite foi pulada porque o bot estava offline na hora de começar.
tournament-cancelled-restored = Esta noite já acabou. O bot foi restaurado de um backup anterior e não tem os resultados dela.

## help: game nights

topic-nights = Noites de jogos
help-nights =
    ### Noites de jogos
    Dê ao `/tournament new` um início como `sexta 20:00` e escolha `repeat`. Cada inscrição abre sozinha, para o mesmo horário local o ano todo. A mensal mantém a data, ou usa o último dia de um mês curto.
    - Toque em **Gerenciar** e em **Noite de jogos** para pular uma vez, mudar a frequência ou parar. Entre as noites, use `/tournament show`.
    - As configurações editadas valem para as próximas noites. Um novo horário vale para uma só, a menos que você toque em **Mudar todas as noites**.
    - Após três noites vazias ela fica em pausa, até quem organiza tocar em **Reativar**.
