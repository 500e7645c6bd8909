command-moderate = Für die Moderation: Spiele und Ranglisten dieses Servers fair halten
command-moderate-void = Eines der letzten Ergebnisse einer Person annullieren
option-moderate-void-player = Jemand aus dieser Partie
command-moderate-reset = Die Wertungen einer Person auf diesem Server zurücksetzen
option-moderate-reset-player = Wessen Wertungen
command-moderate-hide = Jemanden aus den Ranglisten dieses Servers ausblenden
option-moderate-hide-player = Wen
command-moderate-bar = Jemanden zeitweise von den Spielen dieses Servers ausschließen
option-moderate-bar-player = Wen
option-moderate-bar-days = Für wie viele Tage; ohne Angabe 7
command-moderate-log = Maßnahmen der Moderation ansehen und rückgängig machen
command-end = Für die Moderation: einen Tisch ohne Wertung schließen
end-which = Welcher Tisch soll geschlossen werden? Die Partie wird nicht gewertet.
end-confirm = **{ $game } in { $link } schließen?** Am Tisch: { $players }. Die Partie wird nicht gewertet und lässt sich nicht fortsetzen.
end-done = Der Tisch in { $link } wurde ohne Wertung geschlossen.
moderators-only = Einen Tisch schließen kann nur, wer „Nachrichten verwalten“ oder „Server verwalten“ darf. Deinen eigenen verlässt du mit `/resign`.
nothing-to-end = Auf diesem Server ist kein Tisch offen.
end-confirm-private = **Diesen privaten Tisch für { $game } schließen?** Am Tisch: { $players }. Die Partie wird nicht gewertet und lässt sich nicht fortsetzen.
end-done-private = Der private Tisch wurde ohne Wertung geschlossen.

## /moderate

moderate-moderators-only = Das kann nur die Moderation des ganzen Servers. Nötig ist „Nachrichten verwalten“ oder „Server verwalten“ über eine Rolle; in einem einzelnen Kanal genügt es nicht.
moderate-bot = Das ist ein Bot, und Bots spielen hier nicht. Wähle eine Person.
moderate-days = Ein Ausschluss dauert 1 bis { $most } Tage.
moderate-no-rating = Diese Person hat auf diesem Server keine Wertung.
moderate-no-results = Diese Person hat auf diesem Server kein Ergebnis, das zählt.
moderate-already = Das ist schon geschehen: siehe `/moderate log`.
moderate-not-in-force = Das gilt hier nicht mehr, also gibt es nichts rückgängig zu machen.
moderate-which = Welches Ergebnis von { $mention } soll annulliert werden?
moderate-none-on-page = Auf dieser Seite zählt kein Ergebnis.
moderate-ask-void = **Dieses Ergebnis annullieren?** { $game }. Für alle Beteiligten sind die Ranglisten dann so, als hätte es nie gezählt.
moderate-ask-reset = **Die Wertungen von { $mention } auf diesem Server zurücksetzen?** Sie beginnen in jedem Spiel von vorn. Die Siege bleiben in den Monatsranglisten: Annulliere sie oder blende die Person aus.
moderate-ask-hide = **{ $mention } aus den Ranglisten dieses Servers ausblenden?** Spielen bleibt möglich, und die Partien zählen weiter.
moderate-ask-bar = **{ $mention } bis { $time } von den Spielen dieses Servers ausschließen?** Plätze in Lobbys werden frei. Eine laufende Partie geht weiter, außer du nutzt `/end`.
moderate-ask-undo = **Das rückgängig machen?**
moderate-done = Erledigt und in `/moderate log` vermerkt.
moderate-unfinished = Das ist vermerkt, aber die Datenbank fiel vor der Ausführung aus. Der Bot versucht es stündlich erneut, und bei jedem `/moderate log`.
moderate-cancelled = Nichts wurde geändert.
button-cancel-measure = Abbrechen
button-void-now = Ja, annullieren
button-reset-now = Ja, zurücksetzen
button-hide-now = Ja, ausblenden
button-bar-now = Ja, ausschließen
button-undo-now = Ja, rückgängig machen

## The moderators' log

log-title = ### Protokoll der Moderation
log-empty = Das Protokoll der Moderation ist leer.
log-void = **Annulliert:** { $game }
log-reset = **Wertungen zurückgesetzt:** { $whom }
log-hide = **Aus den Ranglisten ausgeblendet:** { $whom }
log-bar = **Ausgeschlossen:** { $whom }, bis { $time }
log-end = **Tisch geschlossen:** { $game }
log-by = von { $moderator }, { $time }
log-undone = **rückgängig gemacht** von { $moderator }, { $time }
log-pending = noch nicht ausgeführt
menu-undo = Einen Eintrag rückgängig machen
measure-void = Annullierung
measure-reset = Zurücksetzung
measure-hide = Ausblendung
measure-bar = Ausschluss

## /end

end-none-of-yours = Hier ist kein Tisch offen, den du schließen kannst. Nutze `/end` im Kanal des Tisches.

## Bars

moderate-replaces-bar = Das ersetzt den bisherigen Ausschluss bis { $time }.
notice-barred = { $moderator } aus der Moderation von **{ $server }** hat dich bis { $time } von den Spielen dort ausgeschlossen. Eine laufende Partie geht weiter, und anderswo kannst du weiterhin spielen.
notice-unbarred = { $moderator } aus der Moderation von **{ $server }** hat deinen Ausschluss aufgehoben. Mit `/play` findest du dort eine Partie.

## Reporting a stranger's name

button-report = Namen melden
report-done = Danke. Der Name **{ $player }** geht an den Betreiber des Bots, der die Person vom serverübergreifenden Spiel ausschließen kann. Sie erfährt nicht, wer ihn gemeldet hat.
report-already = Diesen Namen hast du schon gemeldet. Danke.
report-limit = Du hast die Grenze an Meldungen für 24 Stunden erreicht: { $limit }. Blockieren kannst du die Person trotzdem.
barred-across = Nach einer Meldung deines Namens hat dich der Betreiber des Bots bis { $time } vom serverübergreifenden Spiel ausgeschlossen. Innerhalb eines Servers kannst du weiterhin spielen.
unbarred-across = Der Betreiber des Bots hat deinen Ausschluss vom serverübergreifenden Spiel aufgehoben. Mit `/play` und `anywhere` findest du eine Partie.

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

## The note about a bar

notice-barred-tournaments = Damit bist du auch aus den Turnieren dort ausgeschieden.
