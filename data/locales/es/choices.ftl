# Spanish (neutral, tú): a model-made translation of en/choices.ftl.

language-name = Español
switch-on = { $setting }: sí
switch-off = { $setting }: no

## /preferences

prefer-title = ### Tus preferencias
prefer-hand_by_dm = Mano por MD
prefer-pictures = Imágenes
prefer-high_contrast = Alto contraste
prefer-notify = Avisos de turno
prefer-on_boards = Perfil público
prefer-hand_by_dm-summary = **Mano por MD:** si lo desactivas, solo verás tu mano con Mi mano o /hand.
prefer-pictures-summary = **Imágenes:** si las desactivas, tu mano y tu panel se muestran como texto, ideal para lectores de pantalla.
prefer-high_contrast-summary = **Alto contraste:** colores y contornos más marcados en tus imágenes.
prefer-notify-summary = **Avisos de turno:** una mención cuando una mesa te está esperando.
prefer-on_boards-summary = **Perfil público:** si lo desactivas, nadie más te verá en las clasificaciones ni podrá ver tus estadísticas o tu historial.
prefer-language-auto = Idioma: el de mi Discord
prefer-dms-ended = Tu mano ya no llegará por MD en ninguna partida. Pulsa **Mi mano** en la mesa de { $link }, o escribe /hand allí. Con /preferences vuelven los MD.
menu-order = El orden de tu mano
order-color = Mano ordenada por color
order-number = Mano ordenada por número
order-dealt = Mano en orden de llegada

## /privacy

privacy-summary =
    ### Tus datos
    El bot guarda tu ID de Discord, el nombre y el idioma con los que jugaste, tus partidas, tus puntuaciones y tus preferencias. Nunca lee tus mensajes.
privacy-exported = Esto es lo que el bot guarda sobre ti. No se incluyen las cartas de las partidas sin terminar.
privacy-confirm = **¿Borrar tus datos en todos los servidores?** Abandonarás tus partidas abiertas, y tus puntuaciones, rachas y preferencias se borrarán para siempre. En las partidas pasadas de otras personas aparecerás como “Exparticipante”.
privacy-erased = Tus datos se han borrado.
button-export-data = Exportar mis datos
button-erase = Borrar mis datos…
button-erase-now = Sí, borrarlos

## /settings and /end

settings-title = ### Ajustes de este servidor para las mesas nuevas
settings-rules = Reglas caseras de Chromeld: { $rules }
settings-no-rules = Chromeld se juega sin reglas caseras
settings-limit = ChromaWerks: { $limit } (cámbialo con `/settings limit`)
settings-channels = Solo se puede jugar en { $channels }
settings-channels-left = Se quitó de la lista un canal eliminado. Solo se puede jugar en { $channels }
settings-anywhere = Se puede jugar en cualquier canal
settings-last-deleted = ⚠️ Se eliminó el último canal permitido, así que ahora se puede jugar en **cualquier canal**. Para volver a limitarlo, elige canales abajo.
settings-threads = Un hilo por mesa
settings-language-auto = Idioma de las mesas: el del servidor
settings-language-host = Idioma de las mesas: el de quien las abre
settings-permitted = ✅ El bot tiene todos los permisos que necesita en este canal.
settings-lacking = ⚠️ Permisos que le faltan al bot en este canal: **{ $permissions }**.
menu-pace = Ritmo
menu-channels = Jugar solo en estos canales
permission-view_channel = Ver canal
permission-connect = Conectar
permission-send_messages = Enviar mensajes
permission-attach_files = Adjuntar archivos
permission-create_public_threads = Crear hilos públicos
permission-send_messages_in_threads = Enviar mensajes en hilos
end-which = ¿Qué mesa quieres cerrar? Se cerrará sin puntuar.
end-done = La mesa de { $link } se cerró sin puntuar.
menu-end = Cerrar una mesa
