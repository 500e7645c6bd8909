## /moderate

moderate-moderators-only = Das kann nur die Moderation des ganzen Servers. Nötig ist „Nachrichten verwalten“ oder „Server verwalten“ über eine Rolle; in einem einzelnen Kanal genügt es nicht.
moderate-bot = Das ist ein Bot, und Bots spielen hier nicht. Wähle eine Person.
moderate-days = Ein Ausschluss dauert 1 bis { $most } Tage.
moderate-no-rating = Diese Person hat auf diesem Server keine Wertung.
moderate-no-results = Diese Person hat auf diesem Server kein Ergebnis, das zählt.
moderate-already = Das ist schon geschehen: siehe /moderate log.
moderate-not-in-force = Das gilt hier nicht mehr, also gibt es nichts rückgängig zu machen.
moderate-which = Welches Ergebnis von { $mention } soll annulliert werden?
moderate-none-on-page = Auf dieser Seite zählt kein Ergebnis.
moderate-ask-void = **Dieses Ergebnis annullieren?** { $game }. Für alle Beteiligten sind die Ranglisten dann so, als hätte es nie gezählt.
moderate-ask-reset = **Die Wertungen von { $mention } auf diesem Server zurücksetzen?** Sie beginnen in jedem Spiel von vorn. Die Siege bleiben in den Monatsranglisten: Annulliere sie oder blende die Person aus.
moderate-ask-hide = **{ $mention } aus den Ranglisten dieses Servers ausblenden?** Spielen bleibt möglich, und die Partien zählen weiter.
moderate-ask-bar = **{ $mention } bis { $time } von den Spielen dieses Servers ausschließen?** Plätze in Lobbys werden frei. Eine laufende Partie geht weiter, außer du nutzt /end.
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

## /block

block-title = Du blockierst { $count } von höchstens { $limit } Personen. `/block player` fügt eine hinzu.
block-done = Du hast { $mention } auf allen Servern blockiert. Die Person kann keiner Lobby beitreten, in der du sitzt, dich nicht herausfordern und keine Revanche anbieten. Sie wird nicht benachrichtigt.
block-parted = Ihr teilt keine Lobby mehr: Wo du Host bist, ist die Person draußen, alle anderen hast du verlassen.
block-lifted = Du blockierst { $mention } nicht mehr.
block-another-person = Dich selbst oder einen Bot kannst du nicht blockieren. Wähle eine andere Person.
block-full = Du hast das Limit von { $limit } Blockierten erreicht. Gib zuerst jemanden frei: /block zeigt die Liste.
button-unblock = Freigeben

## /end

end-none-of-yours = Hier ist kein Tisch offen, den du schließen kannst. Nutze /end im Kanal des Tisches.

## Bars

moderate-replaces-bar = Das ersetzt den bisherigen Ausschluss bis { $time }.
notice-barred = { $moderator } aus der Moderation von **{ $server }** hat dich bis { $time } von den Spielen dort ausgeschlossen. Eine laufende Partie geht weiter, und anderswo kannst du weiterhin spielen.
notice-unbarred = { $moderator } aus der Moderation von **{ $server }** hat deinen Ausschluss aufgehoben. Mit /play findest du dort eine Partie.
