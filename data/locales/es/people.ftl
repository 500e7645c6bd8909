## /preferences

command-preferences = Elige cómo te muestra el bot tus partidas
prefer-alerts = Avisos
prefer-title = ### Tus preferencias
prefer-hand_by_dm = Mano por MD
prefer-pictures = Imágenes
prefer-high_contrast = Alto contraste
prefer-notify = Avisos de turno
prefer-on_boards = Perfil público
prefer-auto_draw = Robo automático
prefer-language-auto = Idioma: el de mi Discord
prefer-dms-ended = Tu mano ya no llegará por MD en ninguna partida. Pulsa **Mi mano** en la mesa de { $link }, o escribe `/hand` allí. Con `/preferences` vuelven los MD.
menu-order = El orden de tu mano
order-color = Mano ordenada por color
order-number = Mano ordenada por número
order-dealt = Mano en orden de llegada
prefer-tap = Toca un ajuste para cambiarlo.
prefer-reminder = Aviso de racha
prefer-alerts-summary = **Avisos:** un MD cuando alguien de este servidor busca partida, como mucho uno por hora.
prefer-hand_by_dm-summary = **Mano por MD:** tus cartas te llegan por MD. Si lo desactivas, toca Mi mano en la mesa.
prefer-pictures-summary = **Imágenes:** si las desactivas, tu mano y tu panel se muestran como texto, ideal para lectores de pantalla.
prefer-high_contrast-summary = **Alto contraste:** colores y contornos más marcados en tus imágenes.
prefer-notify-summary = **Avisos de turno:** una mención cuando una mesa te está esperando.
prefer-on_boards-summary = **Perfil público:** si lo desactivas, nadie más te verá en las clasificaciones ni podrá ver tus estadísticas o tu historial.
prefer-auto_draw-summary = **Robo automático:** en Chromeld, si solo puedes robar, el bot roba por ti, hasta tres veces seguidas.
prefer-reminder-summary = **Aviso de racha:** un MD, 4 horas antes de que se corte tu racha del reto diario.
button-prefer-explain = ¿Qué hace cada uno?

## /block

command-block = Aparta a alguien de tus salas y desafíos, o mira a quién bloqueaste
option-block-player = A quién bloquear; omítelo para ver la lista y desbloquear
block-unnamed = Quien tiene este número arriba
block-ask = ¿Bloquear a **{ $player }**? No se os volverá a emparejar, y no se le avisa. Una partida en curso continúa.
block-nobody-there = Esa persona se ha ido del todo, así que no hay a quién bloquear.
block-title = Bloqueos: { $count } de un máximo de { $limit }. Añade uno con `/block player`.
block-done = Has bloqueado a { $mention } en todos los servidores. No podrá unirse a una sala en la que estés, desafiarte ni ofrecerte revancha, y no se le avisa.
block-parted = Ya no compartes sala con esa persona: salió de las que organizas, y tú, de las demás.
block-lifted = Ya no bloqueas a { $mention }.
block-another-person = No puedes bloquearte ni bloquear a un bot. Elige a otra persona.
block-full = Llegaste al límite de { $limit } bloqueos. Quita uno antes: `/block` los muestra.
button-unblock = Desbloquear

## /privacy

command-privacy = Exporta o borra tus datos
privacy-exported = Esto es lo que el bot guarda sobre ti. No se incluyen las cartas de las partidas sin terminar.
privacy-confirm = **¿Borrar tus datos en todos los servidores?** Abandonarás tus partidas abiertas, y tus puntuaciones, rachas y preferencias se borrarán para siempre. En las partidas pasadas de otras personas aparecerás como “Exparticipante”.
privacy-messages-stay = Los mensajes que el bot ya publicó se quedan en Discord y pueden seguir mostrando tu nombre.
privacy-open-games = **Abandonarías:**
privacy-erased = Tus datos se han borrado.
privacy-summary =
    ### Tus datos
    El bot guarda tu ID de Discord, tu nombre e idioma, y tus partidas, puntuaciones y preferencias. No guarda tus mensajes.
privacy-one-try = Si borras tus datos tras intentar el reto de hoy, queda un código ilegible creado con tu ID hasta la medianoche UTC, solo para evitar un segundo intento.
privacy-casual-brief = Al borrarlos, tus partidas pueden ser amistosas una semana. Te avisamos antes.
privacy-details = ### Qué más guarda el bot
privacy-after-erasing = ### Si borras tus datos
privacy-membership = Si sigues en un servidor donde jugaste, y si su moderación te ocultó de las clasificaciones.
privacy-titles = Los roles de campeón que te dio, y el último reto diario que compartiste en cada servidor.
privacy-puzzles = Tus últimos problemas, los errores de tus partidas que te quedan por practicar y las lecciones que terminaste.
privacy-moderation = A quién bloqueaste, qué decidió la moderación sobre ti y qué hiciste tú al moderar.
privacy-seeking = Tu búsqueda mientras esperas partida, dónde la hiciste y los servidores cuyos avisos quieres. En otros servidores solo ven tu nombre visible.
privacy-reminder = Que quieres el aviso de racha, si lo pediste.
privacy-dm-channel = El ID de tu chat privado con el bot.
privacy-tournaments = Los torneos que jugaste u organizaste.
privacy-reports = Un nombre denunciado, el tuyo o uno que denunciaste, durante 30 días o mientras dure la exclusión que siga.
privacy-lost-message = Para encontrar un mensaje suyo perdido, el bot puede revisar hasta 500 de un canal. Ignora los tuyos.
privacy-erasing-takes = Sales de tus torneos, donde tus puntos quedan sin nombre, y se borran los nombres que pusiste a torneos. El bot retira sus roles de campeón donde puede.
privacy-casual-week = Si en la semana anterior jugaste una partida puntuada o dejaste una sin mover, tus partidas son amistosas siete días. Solo para eso queda ese tiempo un código ilegible creado con tu ID.
privacy-casual-warning = **Tus partidas serán amistosas los próximos siete días,** porque esta última semana jugaste una puntuada o dejaste una sin mover. Solo para eso queda ese tiempo un código ilegible creado con tu ID.
privacy-casual-until = Tus partidas son amistosas hasta { $time }. Después se borra también el código ilegible guardado para eso.
privacy-measures-stay = Si te excluyeron, o un servidor te ocultó de sus clasificaciones, tu ID sigue en esa lista hasta que termine. También sigue en la de quien te bloquee.
privacy-report-stays = Si denunciaron tu nombre y aún no hay respuesta, la denuncia queda con tu ID hasta 30 días, o mientras dure la exclusión que siga.
privacy-backups = Las copias de seguridad del bot olvidan tu ID en un plazo de { $days } días.
button-export-data = Exportar mis datos
button-erase = Borrar mis datos…
button-erase-now = Sí, borrarlos
button-privacy-policy = Política de privacidad
button-privacy-details = Saber más

## /privacy

privacy-username = Tu nombre de usuario, si tu nombre tiene acentos, emojis u otra escritura. Si una imagen no puede dibujar tu nombre, lo muestra en su lugar, pero nunca a gente de otros servidores.

## /privacy

privacy-night-reminders = Las noches de juego que pediste que se te recordaran.

## Seasons

privacy-seasons = Tu nombre y tus puntos en las temporadas de una noche de juegos. Al borrar, los puntos quedan sin nombre.
