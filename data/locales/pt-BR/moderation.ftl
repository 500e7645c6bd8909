## /settings and /end

settings-title = ### Padrões deste servidor para novas mesas
settings-rules = Regras da casa de Chromeld: { $rules }
settings-no-rules = Chromeld sem regras da casa
settings-limit = ChromaWerks: { $limit } (mude com `/settings limit`)
settings-channels = Só é possível jogar em { $channels }
settings-channels-left = Um canal excluído saiu da lista. Só é possível jogar em { $channels }
settings-anywhere = É possível jogar em qualquer canal
settings-last-deleted = ⚠️ O último canal permitido foi excluído, então agora é possível jogar em **qualquer canal**. Para limitar de novo, escolha canais abaixo.
settings-threads = Um tópico por mesa
settings-language-auto = Idioma das mesas: o do servidor
settings-language-host = Idioma das mesas: o de quem as abre
settings-permitted = ✅ O bot tem todas as permissões de que precisa neste canal.
settings-lacking = ⚠️ Permissões que faltam ao bot neste canal: **{ $permissions }**.
menu-pace = Ritmo
menu-channels = Jogar só nestes canais
permission-view_channel = Ver canal
permission-connect = Conectar
permission-send_messages = Enviar mensagens
permission-attach_files = Anexar arquivos
permission-create_public_threads = Criar tópicos públicos
permission-send_messages_in_threads = Enviar mensagens em tópicos
end-which = Qual mesa você quer encerrar? Ela não valerá rating.
end-confirm = **Encerrar { $game } em { $link }?** Na mesa: { $players }. A partida não valerá rating e não poderá ser retomada.
end-done = A mesa em { $link } foi encerrada sem valer rating.
menu-end = Encerrar uma mesa
button-end-now = Sim, encerrar
