## /preferences

command-preferences = Wählen, wie der Bot dir deine Partien zeigt
prefer-alerts = Hinweise
prefer-title = ### Deine Einstellungen
prefer-hand_by_dm = Hand per DM
prefer-pictures = Bilder
prefer-high_contrast = Hoher Kontrast
prefer-notify = Zugerinnerung
prefer-on_boards = In Ranglisten
prefer-auto_draw = Automatisch ziehen
prefer-language-auto = Sprache: wie in meinem Discord
prefer-dms-ended = Deine Hand kommt in keinem Spiel mehr per DM. Drücke am Tisch in { $link } auf **Meine Hand** oder tippe dort `/hand`. Mit `/preferences` schaltest du die DMs wieder ein.
menu-order = Sortierung deiner Hand
order-color = Hand nach Farbe sortiert
order-number = Hand nach Zahl sortiert
order-dealt = Hand wie gezogen
prefer-tap = Tippe auf eine Einstellung, um sie umzuschalten.
prefer-reminder = Serien-Erinnerung
prefer-alerts-summary = **Hinweise:** eine DM, wenn auf diesem Server jemand ein Spiel sucht, höchstens eine pro Stunde.
prefer-hand_by_dm-summary = **Hand per DM:** Deine Karten kommen per DM. Ist das aus, tippe am Tisch auf Meine Hand.
prefer-pictures-summary = **Bilder:** Wenn aus, erscheinen Hand und Pult als Text, passend für Screenreader.
prefer-high_contrast-summary = **Hoher Kontrast:** Kräftigere Farben und Konturen in deinen eigenen Bildern.
prefer-notify-summary = **Zugerinnerung:** Ein Ping, wenn ein Tisch auf dich wartet.
prefer-on_boards-summary = **In Ranglisten:** Wenn aus, sehen andere dich in keiner Rangliste und auch weder deine Statistik noch deinen Verlauf.
prefer-auto_draw-summary = **Automatisch ziehen:** Wenn du in Chromeld nur ziehen kannst, zieht der Bot für dich, bis zu dreimal in Folge.
prefer-reminder-summary = **Serien-Erinnerung:** eine DM, 4 Stunden bevor deine Serie im Tagesrätsel reißen würde.
button-prefer-explain = Was heißt das?

## /block

command-block = Jemanden aus deinen Lobbys und Herausforderungen fernhalten oder Blockierte ansehen
option-block-player = Wen du blockierst; ohne Angabe kommt deine Liste
block-unnamed = Die Person mit dieser Nummer oben
block-ask = **{ $player }** blockieren? Ihr werdet einander nie wieder zugeteilt, und die Person erfährt es nicht. Eine laufende Partie geht weiter.
block-nobody-there = Diese Person ist endgültig gegangen, daher gibt es niemanden zu blockieren.
block-title = Du blockierst { $count } von höchstens { $limit } Personen. `/block player` fügt eine hinzu.
block-done = Du hast { $mention } auf allen Servern blockiert. Die Person kann keiner Lobby beitreten, in der du sitzt, dich nicht herausfordern und keine Revanche anbieten. Sie wird nicht benachrichtigt.
block-parted = Ihr teilt keine Lobby mehr: Wo du Host bist, ist die Person draußen, alle anderen hast du verlassen.
block-lifted = Du blockierst { $mention } nicht mehr.
block-another-person = Dich selbst oder einen Bot kannst du nicht blockieren. Wähle eine andere Person.
block-full = Du hast das Limit von { $limit } Blockierten erreicht. Gib zuerst jemanden frei: `/block` zeigt die Liste.
button-unblock = Freigeben

## /privacy

command-privacy = Deine Daten exportieren oder löschen
privacy-exported = Das speichert der Bot über dich. Die Karten laufender Partien sind nicht enthalten.
privacy-confirm = **Deine Daten auf allen Servern löschen?** Du gibst deine offenen Partien auf, und deine Wertungen, Serien und Einstellungen werden endgültig gelöscht. In den alten Partien anderer heißt du dann „Gelöschtes Profil“.
privacy-messages-stay = Nachrichten, die der Bot schon gepostet hat, bleiben in Discord und können weiter deinen Namen zeigen.
privacy-open-games = **Das würdest du aufgeben:**
privacy-erased = Deine Daten sind gelöscht.
privacy-summary =
    ### Deine Daten
    Der Bot speichert deine Discord-ID, Namen und Sprache sowie deine Partien, Wertungen und Einstellungen. Deine Nachrichten speichert er nicht.
privacy-one-try = Löschst du nach dem heutigen Rätsel, bleibt bis Mitternacht UTC ein unlesbarer Code aus deiner ID, nur damit es keinen zweiten Versuch gibt.
privacy-casual-brief = Nach dem Löschen spielst du eventuell eine Woche ohne Wertung. Das erfährst du vorher.
privacy-details = ### Was der Bot noch speichert
privacy-after-erasing = ### Wenn du deine Daten löschst
privacy-membership = Ob du noch auf einem Server bist, auf dem du gespielt hast, und ob dich die Moderation dort aus den Ranglisten genommen hat.
privacy-titles = Die Champion-Rollen, die er dir gab, und pro Server das letzte Tagesrätsel, das du geteilt hast.
privacy-puzzles = Deine letzten Rätsel, die Fehler aus deinen Partien, die du noch üben kannst, und deine fertigen Lektionen.
privacy-moderation = Wen du blockiert hast, was die Moderation zu dir entschieden hat und was du selbst moderiert hast.
privacy-seeking = Deine Suche, solange du wartest, wo du sie gestartet hast, und die Server, deren Hinweise du möchtest. Auf anderen Servern sieht man nur deinen Anzeigenamen.
privacy-reminder = Dass du eine Serien-Erinnerung möchtest, falls du sie eingeschaltet hast.
privacy-dm-channel = Die ID deines DM-Chats mit dem Bot.
privacy-tournaments = Die Turniere, die du gespielt oder veranstaltet hast.
privacy-reports = Einen gemeldeten Namen, deinen oder einen von dir gemeldeten, für 30 Tage oder solange ein folgender Ausschluss gilt.
privacy-lost-message = Um eine eigene verlorene Nachricht zu finden, sieht der Bot bis zu 500 in einem Kanal durch. Deine übergeht er.
privacy-erasing-takes = Du verlässt deine Turniere. Deine Punkte bleiben dort ohne Namen, und Turniernamen von dir verschwinden. Champion-Rollen nimmt der Bot zurück, wo er kann.
privacy-casual-week = Hast du in der Woche davor gewertet gespielt oder eine Partie ohne Zug verlassen, spielst du sieben Tage ohne Wertung. Nur dafür bleibt so lange ein unlesbarer Code aus deiner ID.
privacy-casual-warning = **Du spielst die nächsten sieben Tage ohne Wertung,** weil du in der letzten Woche gewertet gespielt oder eine Partie ohne Zug verlassen hast. Nur dafür bleibt so lange ein unlesbarer Code aus deiner ID.
privacy-casual-until = Bis { $time } spielst du ohne Wertung. Dann wird auch der unlesbare Code dafür gelöscht.
privacy-measures-stay = Bist du ausgeschlossen oder aus den Ranglisten eines Servers genommen, bleibt deine ID bis zum Ende auf dieser Liste. Sie bleibt auch bei allen, die dich blockieren.
privacy-report-stays = Wurde dein Name gemeldet und ist das noch offen, bleibt die Meldung mit deiner ID bis zu 30 Tage oder solange ein folgender Ausschluss gilt.
privacy-backups = Die Sicherungen des Bots vergessen deine ID innerhalb von { $days } Tagen.
button-export-data = Daten exportieren
button-erase = Daten löschen…
button-erase-now = Ja, löschen
button-privacy-policy = Datenschutzerklärung
button-privacy-details = Mehr erfahren

## /privacy

privacy-username = Deinen Benutzernamen, wenn dein Name Akzente, Emojis oder eine andere Schrift enthält. Ein Bild, das deinen Namen nicht darstellen kann, zeigt ihn stattdessen, aber nie Leuten aus anderen Servern.

## /privacy

privacy-night-reminders = Die Spieleabende, an die du erinnert werden möchtest.

## Seasons

privacy-seasons = Dein Name und deine Punkte in den Saisons eines Spieleabends. Nach dem Löschen bleiben die Punkte ohne Namen.
