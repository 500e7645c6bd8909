### German (du): a model-made translation of en/moderation.ftl.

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
permission-read_message_history = Nachrichtenverlauf anzeigen
permission-create_public_threads = Öffentliche Threads erstellen
permission-send_messages_in_threads = Nachrichten in Threads senden
end-which = Welcher Tisch soll geschlossen werden? Die Partie wird nicht gewertet.
end-confirm = **{ $game } in { $link } schließen?** Am Tisch: { $players }. Die Partie wird nicht gewertet und lässt sich nicht fortsetzen.
end-done = Der Tisch in { $link } wurde ohne Wertung geschlossen.
menu-end = Tisch schließen
button-end-now = Ja, schließen
ended-by-moderator = Die Moderation hat diesen Tisch ohne Wertung geschlossen: { $moderator }.
