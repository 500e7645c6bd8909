## Announcements

news-day = ### ⚙️ { $board } · { $date }
news-score =
    { $count ->
        [one] **{ $count } ação**: { $names }
       *[other] **{ $count } ações**: { $names }
    }
news-more = … e mais { $count }
news-streak =
    { $count ->
        [one] 🔥 Sequência do servidor: { $count } dia
       *[other] 🔥 Sequência do servidor: { $count } dias
    }
news-today = Já resolveram hoje:
news-month = ### 🏆 Vencedores do mês · { $month }
champion-reason = Vencedores do mês

## In /settings

button-no-announcements = Parar anúncios
button-no-champion-role = Parar cargo de campeão
news-no-chat = O bot não consegue postar em { $link }, que não tem chat próprio. Escolha um canal ou um tópico.
news-bot-lacks = O bot ainda não consegue postar em { $link }. Dê a ele **{ $permissions }** lá ou escolha outro canal.
news-locked = O tópico { $link } está trancado e o bot não consegue postar lá. Destranque ou escolha outro.
news-unseen = O bot não consegue ver { $link }. Dê a ele Ver canal lá ou, em um tópico privado, mencione { $mention }.
news-server-unknown = Agora o bot não consegue ler os canais e cargos deste servidor. Tente de novo em um minuto.
champion-everyone = Todo mundo já tem esse cargo. Crie um para os campeões.
champion-managed = { $role } é gerenciado pelo Discord ou por um app, então o bot não pode dá-lo. Escolha outro cargo.
champion-bot-lacks = Para dar { $role }, o bot precisa da permissão **Gerenciar cargos**.
champion-above-bot = O bot só pode dar { $role } se o próprio cargo estiver acima. Suba o cargo do bot na lista de cargos.
champion-you-lack = Você não poderia dar { $role }: é preciso a permissão **Gerenciar cargos**.
champion-above-you = Você não poderia dar { $role }: ele não está abaixo do seu cargo mais alto.
champion-powers = { $role } não pode ser um prêmio, pois tem poderes de moderação: **{ $powers }**.
champion-powers-there = { $role } não pode ser um prêmio, pois tem poderes de moderação em { $link }: **{ $powers }**.

## Discord's names for moderating permissions

power-administrator = Administrador
power-manage_guild = Gerenciar servidor
power-manage_roles = Gerenciar cargos
power-manage_channels = Gerenciar canais
power-manage_webhooks = Gerenciar webhooks
power-manage_messages = Gerenciar mensagens
power-manage_threads = Gerenciar tópicos
power-manage_nicknames = Gerenciar apelidos
power-manage_expressions = Gerenciar expressões
power-manage_events = Gerenciar eventos
power-pin_messages = Fixar mensagens
power-kick_members = Expulsar membros
power-ban_members = Banir membros
power-moderate_members = Membros de castigo
power-mute_members = Silenciar membros
power-deafen_members = Ensurdecer membros
power-move_members = Mover membros
power-view_audit_log = Ver o registro de auditoria
power-mention_everyone = Mencionar todos
champion-two-factor = Este servidor exige autenticação de dois fatores para moderar. O bot só pode dar { $role } se **o dono do bot** a tiver ativado na conta dele do Discord.

## The daily post

news-be-first = Tem desafio novo esperando. Toque em **Jogar** e resolva antes de todo mundo!
news-yesterday = Mandaram bem ontem:
news-next = Todo dia sai um desafio novo às { $time }.
