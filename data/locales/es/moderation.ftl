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
end-confirm = **¿Cerrar { $game } en { $link }?** En la mesa: { $players }. Se cerrará sin puntuar y no se podrá reanudar.
end-done = La mesa de { $link } se cerró sin puntuar.
menu-end = Cerrar una mesa
button-end-now = Sí, cerrarla
