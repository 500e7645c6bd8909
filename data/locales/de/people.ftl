privacy-membership = Für die Ranglisten merkt er sich auch, ob du noch auf einem Server bist, auf dem du gespielt hast, und ob dessen Moderation dich ausgeblendet hat.
command-preferences = Wählen, wie der Bot dir deine Partien zeigt
command-privacy = Deine Daten exportieren oder löschen
command-block = Jemanden aus deinen Lobbys und Herausforderungen fernhalten oder Blockierte ansehen
option-block-player = Wen du blockierst; ohne Angabe kommt deine Liste
privacy-tournaments = Er speichert die Turniere, an denen du teilgenommen oder die du geleitet hast. Beim Löschen steigst du aus, und deine Punkte bleiben dort ohne Namen. Auch die Namen, die du Turnieren gegeben hast, entfallen.
privacy-casual-week = Löschst du deine Daten binnen einer Woche nach einer gewerteten oder ohne Zug verlassenen Partie, bleiben deine Partien sieben Tage ungewertet. Nur dafür bleibt so lange ein Schlüssel-Hash deiner ID.
privacy-casual-warning = **Deine Partien bleiben die nächsten sieben Tage ungewertet,** weil du in der letzten Woche gewertet gespielt oder eine Partie ohne Zug verlassen hast. Nur dafür bleibt so lange ein Schlüssel-Hash deiner ID.
privacy-casual-until = Deine Partien bleiben bis { $time } ungewertet. Dann wird der dafür gespeicherte Schlüssel-Hash deiner ID gelöscht.
block-unnamed = Die Person mit dieser Nummer oben
prefer-alerts = Hinweise
prefer-alerts-summary = **Hinweise:** eine DM, wenn auf diesem Server jemand ein Spiel sucht, höchstens eine pro Stunde.
privacy-seeking = Solange du in der Warteschlange stehst, speichert er deine Suche und ihren Ort, außerdem die Server, deren Hinweise du möchtest. Serverübergreifend sehen andere nur deinen Anzeigenamen.
privacy-dm-channel = Er speichert die ID deines DM-Kanals mit dem Bot.
block-ask = **{ $player }** blockieren? Ihr werdet einander nie wieder zugeteilt, und die Person erfährt es nicht. Eine laufende Partie geht weiter.
block-nobody-there = Diese Person ist endgültig gegangen, daher gibt es niemanden zu blockieren.

## /preferences

prefer-title = ### Deine Einstellungen
prefer-hand_by_dm = Hand per DM
prefer-pictures = Bilder
prefer-high_contrast = Hoher Kontrast
prefer-notify = Zugerinnerung
prefer-on_boards = In Ranglisten
prefer-auto_draw = Automatisch ziehen
prefer-hand_by_dm-summary = **Hand per DM:** Wenn aus, siehst du deine Hand nur über „Meine Hand“ oder /hand.
prefer-pictures-summary = **Bilder:** Wenn aus, erscheinen Hand und Pult als Text, passend für Screenreader.
prefer-high_contrast-summary = **Hoher Kontrast:** Kräftigere Farben und Konturen in deinen eigenen Bildern.
prefer-notify-summary = **Zugerinnerung:** Ein Ping, wenn ein Tisch auf dich wartet.
prefer-on_boards-summary = **In Ranglisten:** Wenn aus, sehen andere dich in keiner Rangliste und auch weder deine Statistik noch deinen Verlauf.
prefer-auto_draw-summary = **Automatisch ziehen:** Wenn du in Chromeld nur ziehen kannst, zieht der Bot für dich, bis zu dreimal in Folge.
prefer-language-auto = Sprache: wie in meinem Discord
prefer-dms-ended = Deine Hand kommt in keinem Spiel mehr per DM. Drücke am Tisch in { $link } auf **Meine Hand** oder tippe dort /hand. Mit /preferences schaltest du die DMs wieder ein.
menu-order = Sortierung deiner Hand
order-color = Hand nach Farbe sortiert
order-number = Hand nach Zahl sortiert
order-dealt = Hand wie gezogen

## /block

block-title = Du blockierst { $count } von höchstens { $limit } Personen. `/block player` fügt eine hinzu.
block-done = Du hast { $mention } auf allen Servern blockiert. Die Person kann keiner Lobby beitreten, in der du sitzt, dich nicht herausfordern und keine Revanche anbieten. Sie wird nicht benachrichtigt.
block-parted = Ihr teilt keine Lobby mehr: Wo du Host bist, ist die Person draußen, alle anderen hast du verlassen.
block-lifted = Du blockierst { $mention } nicht mehr.
block-another-person = Dich selbst oder einen Bot kannst du nicht blockieren. Wähle eine andere Person.
block-full = Du hast das Limit von { $limit } Blockierten erreicht. Gib zuerst jemanden frei: /block zeigt die Liste.
button-unblock = Freigeben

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
