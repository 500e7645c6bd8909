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
