## Reporting a stranger's name

button-report = Namen melden
report-done = Danke. Der Name **{ $player }** geht an den Betreiber des Bots, der die Person vom serverübergreifenden Spiel ausschließen kann. Sie erfährt nicht, wer ihn gemeldet hat.
report-already = Diesen Namen hast du schon gemeldet. Danke.
report-limit = Du hast die Grenze an Meldungen für 24 Stunden erreicht: { $limit }. Blockieren kannst du die Person trotzdem.
barred-across = Nach einer Meldung deines Namens hat dich der Betreiber des Bots bis { $time } vom serverübergreifenden Spiel ausgeschlossen. Innerhalb eines Servers kannst du weiterhin spielen.
unbarred-across = Der Betreiber des Bots hat deinen Ausschluss vom serverübergreifenden Spiel aufgehoben. Mit /play und `anywhere` findest du eine Partie.

## The owner's list

notice-reports = Namen aus dem serverübergreifenden Spiel wurden gemeldet. Auf dich als Betreiber des Bots warten: { $count }. Tippe unten, um sie zu sehen.
button-reports = Meldungen ({ $count })
reports-title = **Gemeldete Namen: { $count }** · Vom serverübergreifenden Spiel ausgeschlossen: { $barred }
menu-reports-bar = Für ein Jahr ausschließen
menu-reports-dismiss = Meldung verwerfen
menu-reports-lift = Ausschluss aufheben
reports-barred = **{ $player }** ist für ein Jahr vom serverübergreifenden Spiel ausgeschlossen. Unten kannst du das aufheben.
reports-dismissed = Die Meldung zu **{ $player }** ist verworfen.
reports-lifted = Der Ausschluss ist aufgehoben.
report-settled = Diese Meldung ist nicht mehr offen.
reports-owner-only = Nur der Betreiber des Bots kann Meldungen sehen und bearbeiten.
