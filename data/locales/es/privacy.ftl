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
