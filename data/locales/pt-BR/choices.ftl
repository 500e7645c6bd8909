# Brazilian Portuguese (você): a model-made translation of en/choices.ftl.

language-name = Português (Brasil)
switch-on = { $setting }: sim
switch-off = { $setting }: não

## /preferences

prefer-title = ### Suas preferências
prefer-hand_by_dm = Mão por DM
prefer-pictures = Imagens
prefer-high_contrast = Alto contraste
prefer-notify = Avisos de turno
prefer-on_boards = Perfil público
prefer-hand_by_dm-summary = **Mão por DM:** se desativar, sua mão só aparece com Minha mão ou /hand.
prefer-pictures-summary = **Imagens:** se desativar, sua mão e seu painel vêm em texto, ideal para leitores de tela.
prefer-high_contrast-summary = **Alto contraste:** cores e contornos mais fortes nas suas imagens.
prefer-notify-summary = **Avisos de turno:** uma menção quando uma mesa está esperando por você.
prefer-on_boards-summary = **Perfil público:** se desativar, ninguém mais vê você nos rankings, nem suas estatísticas ou seu histórico.
prefer-language-auto = Idioma: o mesmo do meu Discord
prefer-dms-ended = Sua mão não chega mais por DM, em nenhuma partida. Toque em **Minha mão** na mesa em { $link }, ou digite /hand lá. Com /preferences, as DMs voltam.
menu-order = A ordem da sua mão
order-color = Mão ordenada por cor
order-number = Mão ordenada por número
order-dealt = Mão por ordem de chegada

## /privacy

privacy-summary =
    ### Seus dados
    O bot guarda seu ID do Discord, o nome e o idioma com que você jogou, suas partidas, seus ratings e suas preferências. Ele nunca lê suas mensagens.
privacy-exported = Isto é o que o bot guarda sobre você. As cartas das partidas em andamento ficam de fora.
privacy-confirm = **Apagar seus dados em todos os servidores?** Você desiste das partidas abertas, e seus ratings, sequências e preferências são apagados para sempre. Nas partidas antigas de outras pessoas, você vira “Ex-participante”.
privacy-erased = Seus dados foram apagados.
button-export-data = Exportar meus dados
button-erase = Apagar meus dados…
button-erase-now = Sim, apagar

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
end-done = A mesa em { $link } foi encerrada sem valer rating.
menu-end = Encerrar uma mesa
