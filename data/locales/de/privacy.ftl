### German (du): a model-made translation of en/privacy.ftl.

## /privacy

privacy-summary =
    ### Deine Daten
    Der Bot speichert deine Discord-ID, den Namen und die Sprache, mit denen du gespielt hast, deine Partien, Wertungen und Einstellungen. Um eine verlorene eigene Nachricht zu finden, ruft er bis zu 100 Nachrichten eines Kanals ab. Deine ignoriert er und speichert keine.
privacy-exported = Das speichert der Bot über dich. Die Karten laufender Partien sind nicht enthalten.
privacy-confirm = **Deine Daten auf allen Servern löschen?** Du gibst deine offenen Partien auf, und deine Wertungen, Serien und Einstellungen werden endgültig gelöscht. In den alten Partien anderer heißt du dann „Gelöschtes Profil“.
privacy-messages-stay = Nachrichten, die der Bot schon gepostet hat, bleiben in Discord und können weiter deinen Namen zeigen.
privacy-open-games = **Das würdest du aufgeben:**
privacy-erased = Deine Daten sind gelöscht.
button-export-data = Daten exportieren
button-erase = Daten löschen…
button-erase-now = Ja, löschen
privacy-moderation = Er speichert auch, wen du blockiert hast, sowie Maßnahmen der Moderation gegen dich oder durch dich.
privacy-titles = Er merkt sich, welche Champion-Rollen er dir gegeben hat und welches Tagesrätsel du zuletzt auf jedem Server geteilt hast. Beim Löschen nimmt er diese Rollen zurück, wo er kann.
privacy-measures-stay = Wurdest du ausgeschlossen oder aus den Ranglisten eines Servers ausgeblendet, bleibt deine ID bei dieser Maßnahme, bis sie endet. Sie bleibt auch in der Liste aller, die dich blockieren.
privacy-reports = Eine Meldung eines Namens, von dir oder über dich, bleibt 30 Tage oder so lange wie ein Ausschluss, der folgt.
privacy-report-stays = Eine noch unbeantwortete Meldung deines Namens bleibt mit deiner ID erhalten: höchstens 30 Tage oder so lange wie ein Ausschluss, der folgt.
privacy-backups = Nach dem Löschen vergessen die Sicherungen des Bots deine ID binnen { $days } Tagen.
button-privacy-policy = Datenschutzerklärung
