### German (du): a model-made translation of en/choices.ftl.

# This language, in its own words.
language-name = Deutsch
switch-on = { $setting }: an
switch-off = { $setting }: aus

## /preferences

prefer-title = ### Deine Einstellungen
prefer-hand_by_dm = Hand per DM
prefer-pictures = Bilder
prefer-high_contrast = Hoher Kontrast
prefer-notify = Zugerinnerung
prefer-on_boards = In Ranglisten
prefer-hand_by_dm-summary = **Hand per DM:** Wenn aus, siehst du deine Hand nur über „Meine Hand“ oder /hand.
prefer-pictures-summary = **Bilder:** Wenn aus, erscheinen Hand und Pult als Text, passend für Screenreader.
prefer-high_contrast-summary = **Hoher Kontrast:** Kräftigere Farben und Konturen in deinen eigenen Bildern.
prefer-notify-summary = **Zugerinnerung:** Ein Ping, wenn ein Tisch auf dich wartet.
prefer-on_boards-summary = **In Ranglisten:** Wenn aus, sehen andere dich in keiner Rangliste und auch weder deine Statistik noch deinen Verlauf.
prefer-language-auto = Sprache: wie in meinem Discord
prefer-dms-ended = Deine Hand kommt in keinem Spiel mehr per DM. Drücke am Tisch in { $link } auf **Meine Hand** oder tippe dort /hand. Mit /preferences schaltest du die DMs wieder ein.
menu-order = Sortierung deiner Hand
order-color = Hand nach Farbe sortiert
order-number = Hand nach Zahl sortiert
order-dealt = Hand wie gezogen

## /privacy

privacy-summary =
    ### Deine Daten
    Der Bot speichert deine Discord-ID, den Namen und die Sprache, mit denen du gespielt hast, deine Partien, Wertungen und Einstellungen. Deine Nachrichten liest er nie.
privacy-exported = Das speichert der Bot über dich. Die Karten laufender Partien sind nicht enthalten.
privacy-confirm = **Deine Daten auf allen Servern löschen?** Du gibst deine offenen Partien auf, und deine Wertungen, Serien und Einstellungen werden endgültig gelöscht. In den alten Partien anderer heißt du dann „Gelöschtes Profil“.
privacy-erased = Deine Daten sind gelöscht.
button-export-data = Daten exportieren
button-erase = Daten löschen…
button-erase-now = Ja, löschen

## /settings and /end

settings-title = ### Vorgaben dieses Servers für neue Tische
settings-rules = Hausregeln für Chromeld: { $rules }
settings-no-rules = Chromeld ohne Hausregeln
settings-limit = ChromaWerks: { $limit } (ändern mit `/settings limit`)
settings-channels = Gespielt wird nur in { $channels }
settings-channels-left = Ein gelöschter Kanal wurde aus der Liste entfernt. Gespielt wird nur in { $channels }
settings-anywhere = Gespielt wird in allen Kanälen
settings-last-deleted = ⚠️ Der letzte erlaubte Kanal wurde gelöscht, daher wird jetzt in **allen Kanälen** gespielt. Wähle unten Kanäle, um das wieder einzuschränken.
settings-threads = Ein Thread pro Tisch
settings-language-auto = Sprache der Tische: die des Servers
settings-language-host = Sprache der Tische: die der eröffnenden Person
settings-permitted = ✅ Der Bot hat in diesem Kanal alle nötigen Berechtigungen.
settings-lacking = ⚠️ In diesem Kanal fehlt dem Bot: **{ $permissions }**.
menu-pace = Tempo
menu-channels = Nur in diesen Kanälen spielen
permission-view_channel = Kanal ansehen
permission-connect = Verbinden
permission-send_messages = Nachrichten senden
permission-attach_files = Dateien anhängen
permission-create_public_threads = Öffentliche Threads erstellen
permission-send_messages_in_threads = Nachrichten in Threads senden
end-which = Welcher Tisch soll geschlossen werden? Die Partie wird nicht gewertet.
end-done = Der Tisch in { $link } wurde ohne Wertung geschlossen.
menu-end = Tisch schließen
