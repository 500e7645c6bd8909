privacy-membership = Para las clasificaciones, también anota si sigues en un servidor donde jugaste y si su moderación te ha ocultado.
command-preferences = Elige cómo te muestra el bot tus partidas
command-privacy = Exporta o borra tus datos
command-block = Aparta a alguien de tus salas y desafíos, o mira a quién bloqueaste
option-block-player = A quién bloquear; omítelo para ver la lista y desbloquear
privacy-tournaments = Guarda los torneos que jugaste u organizaste. Al borrar tus datos te retiras, y tus puntos quedan allí sin nombre. También se borran los nombres que diste a torneos.
privacy-casual-week = Si borras tus datos en la semana siguiente a una partida puntuable, o a dejar una sin jugar, tus partidas son amistosas durante siete días. Solo para eso queda ese tiempo un hash con clave de tu ID.
privacy-casual-warning = **Tus partidas serán amistosas durante siete días,** porque en la última semana estuviste en una partida puntuable o dejaste una sin jugar. Solo para eso queda ese tiempo un hash con clave de tu ID.
privacy-casual-until = Tus partidas son amistosas hasta el { $time }. Entonces se borra el hash con clave de tu ID que se guarda para ello.
block-unnamed = Quien tiene este número arriba
prefer-alerts = Avisos
prefer-alerts-summary = **Avisos:** un MD cuando alguien de este servidor busca partida, como mucho uno por hora.
privacy-seeking = Mientras estás en la cola, guarda tu búsqueda y dónde la hiciste, y también los servidores cuyos avisos pediste. Entre servidores, los demás solo ven tu nombre visible.
privacy-dm-channel = Guarda el ID de tu canal de MD con el bot.
block-ask = ¿Bloquear a **{ $player }**? No se os volverá a emparejar, y no se le avisa. Una partida en curso continúa.
block-nobody-there = Esa persona se ha ido del todo, así que no hay a quién bloquear.

## /preferences

prefer-title = ### Tus preferencias
prefer-hand_by_dm = Mano por MD
prefer-pictures = Imágenes
prefer-high_contrast = Alto contraste
prefer-notify = Avisos de turno
prefer-on_boards = Perfil público
prefer-auto_draw = Robo automático
prefer-hand_by_dm-summary = **Mano por MD:** si lo desactivas, solo verás tu mano con Mi mano o /hand.
prefer-pictures-summary = **Imágenes:** si las desactivas, tu mano y tu panel se muestran como texto, ideal para lectores de pantalla.
prefer-high_contrast-summary = **Alto contraste:** colores y contornos más marcados en tus imágenes.
prefer-notify-summary = **Avisos de turno:** una mención cuando una mesa te está esperando.
prefer-on_boards-summary = **Perfil público:** si lo desactivas, nadie más te verá en las clasificaciones ni podrá ver tus estadísticas o tu historial.
prefer-auto_draw-summary = **Robo automático:** en Chromeld, si solo puedes robar, el bot roba por ti, hasta tres veces seguidas.
prefer-language-auto = Idioma: el de mi Discord
prefer-dms-ended = Tu mano ya no llegará por MD en ninguna partida. Pulsa **Mi mano** en la mesa de { $link }, o escribe /hand allí. Con /preferences vuelven los MD.
menu-order = El orden de tu mano
order-color = Mano ordenada por color
order-number = Mano ordenada por número
order-dealt = Mano en orden de llegada

## /block

block-title = Bloqueos: { $count } de un máximo de { $limit }. Añade uno con `/block player`.
block-done = Has bloqueado a { $mention } en todos los servidores. No podrá unirse a una sala en la que estés, desafiarte ni ofrecerte revancha, y no se le avisa.
block-parted = Ya no compartes sala con esa persona: salió de las que organizas, y tú, de las demás.
block-lifted = Ya no bloqueas a { $mention }.
block-another-person = No puedes bloquearte ni bloquear a un bot. Elige a otra persona.
block-full = Llegaste al límite de { $limit } bloqueos. Quita uno antes: /block los muestra.
button-unblock = Desbloquear

## /privacy

privacy-summary =
    ### Tus datos
    El bot guarda tu ID de Discord, el nombre y el idioma con los que jugaste, tus partidas, tus puntuaciones y tus preferencias. Para encontrar un mensaje suyo perdido, puede consultar hasta 100 mensajes de un canal. Ignora los tuyos y no guarda ninguno.
privacy-exported = Esto es lo que el bot guarda sobre ti. No se incluyen las cartas de las partidas sin terminar.
privacy-confirm = **¿Borrar tus datos en todos los servidores?** Abandonarás tus partidas abiertas, y tus puntuaciones, rachas y preferencias se borrarán para siempre. En las partidas pasadas de otras personas aparecerás como “Exparticipante”.
privacy-messages-stay = Los mensajes que el bot ya publicó se quedan en Discord y pueden seguir mostrando tu nombre.
privacy-open-games = **Abandonarías:**
privacy-erased = Tus datos se han borrado.
button-export-data = Exportar mis datos
button-erase = Borrar mis datos…
button-erase-now = Sí, borrarlos
privacy-moderation = También guarda a quién bloqueaste y las medidas de moderación que recibiste o tomaste.
privacy-titles = Anota los roles de campeón que te dio y el último reto diario que compartiste en cada servidor. Al borrar tus datos, retira esos roles donde puede.
privacy-measures-stay = Si te excluyeron, o un servidor te ocultó de sus clasificaciones, tu ID se conserva con esa medida hasta que termine. También sigue en la lista de quien te bloquee.
privacy-reports = Guarda la denuncia de un nombre, tuya o sobre ti, 30 días, o mientras dure la exclusión que le siga.
privacy-report-stays = Una denuncia de tu nombre aún sin respuesta se conserva con tu ID: 30 días como mucho, o mientras dure la exclusión que le siga.
privacy-backups = Si borras tus datos, las copias de seguridad del bot olvidan tu id en { $days } días como máximo.
button-privacy-policy = Política de privacidad
