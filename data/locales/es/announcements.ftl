## Announcements

news-day = ### ⚙️ { $board } · { $date }
news-score =
    { $count ->
        [one] **{ $count } acción**: { $names }
       *[other] **{ $count } acciones**: { $names }
    }
news-more = … y { $count } más
news-streak =
    { $count ->
        [one] 🔥 Racha del servidor: { $count } día
       *[other] 🔥 Racha del servidor: { $count } días
    }
news-today = Ya lo han resuelto hoy:
news-month = ### 🏆 Ganadores del mes · { $month }
champion-reason = Ganadores del mes

## In /settings

button-no-announcements = Quitar anuncios
button-no-champion-role = Quitar rol de campeón
news-no-chat = El bot no puede publicar en { $link } porque no tiene chat propio. Elige un canal o un hilo.
news-bot-lacks = El bot aún no puede publicar en { $link }. Dale allí **{ $permissions }** o elige otro canal.
news-locked = El hilo { $link } está bloqueado y el bot no puede publicar allí. Desbloquéalo o elige otro.
news-unseen = El bot no ve { $link }. Dale Ver canal allí o, si es un hilo privado, menciona a { $mention }.
news-server-unknown = Ahora mismo el bot no puede leer los canales y roles de este servidor. Prueba de nuevo en un minuto.
champion-everyone = Todo el mundo tiene ya ese rol. Crea uno para los campeones.
champion-managed = { $role } lo gestiona Discord o una app, así que el bot no puede darlo. Elige otro rol.
champion-bot-lacks = Para dar { $role }, el bot necesita el permiso **Gestionar roles**.
champion-above-bot = El bot solo puede dar { $role } si su rol está por encima. Sube el suyo en la lista de roles.
champion-you-lack = Tú no podrías dar { $role }: hace falta el permiso **Gestionar roles**.
champion-above-you = Tú no podrías dar { $role }: no está por debajo de tu rol más alto.
champion-powers = { $role } no puede ser un premio, porque tiene poderes de moderación: **{ $powers }**.
champion-powers-there = { $role } no puede ser un premio, porque tiene poderes de moderación en { $link }: **{ $powers }**.

## Discord's names for moderating permissions

power-administrator = Administrador
power-manage_guild = Gestionar servidor
power-manage_roles = Gestionar roles
power-manage_channels = Gestionar canales
power-manage_webhooks = Gestionar webhooks
power-manage_messages = Gestionar mensajes
power-manage_threads = Gestionar hilos
power-manage_nicknames = Gestionar apodos
power-manage_expressions = Gestionar expresiones
power-manage_events = Gestionar eventos
power-pin_messages = Fijar mensajes
power-kick_members = Expulsar miembros
power-ban_members = Banear miembros
power-moderate_members = Aislar temporalmente a miembros
power-mute_members = Silenciar miembros
power-deafen_members = Ensordecer miembros
power-move_members = Mover miembros
power-view_audit_log = Ver el registro de auditoría
power-mention_everyone = Mencionar a todos
champion-two-factor = Este servidor exige autenticación en dos pasos para moderar. El bot solo puede dar { $role } si **el dueño del bot** la activó en su cuenta de Discord.

## The daily post

news-be-first = Hay un reto nuevo esperándote. ¡Toca **Jugar** y resuélvelo antes que nadie!
news-yesterday = Bien jugado ayer:
news-next = Cada día llega un reto nuevo a las { $time }.
