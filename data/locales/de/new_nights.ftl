## tournaments: game nights

option-tournament-new-repeat = Als Spieleabend wiederholen, zur Zeit aus starts_in
night-every-never = Keine Wiederholung
night-every-daily = Jeden Tag
night-every-weekly = Jede Woche
night-every-monthly = Jeden Monat, am selben Datum
night-field = Wiederholen
night-field-hint = Jede Anmeldung öffnet von selbst. Dafür braucht es eine Startzeit.
night-repeats-daily = 🔁 Wiederholt sich jeden Tag
night-repeats-weekly = 🔁 Wiederholt sich jede Woche
night-repeats-monthly = 🔁 Wiederholt sich jeden Monat
night-schedule-daily = 🔁 Jeden Tag um { $time } ({ $zone })
night-schedule-weekly = 🔁 Jeden { $weekday } um { $time } ({ $zone })
night-schedule-monthly = 🔁 Am { $day }. jedes Monats um { $time } ({ $zone })
night-next = Der nächste Abend ist { $time }.
night-how-to-edit = Name, Zeit und Regeln änderst du über **Verwalten** in der Nachricht eines Abends.
night-how-to-edit-resting = Um Name, Zeit oder Regeln zu ändern, weck ihn auf und tippe in der neuen Anmeldung auf **Verwalten**.
night-which = Tippe auf einen Spieleabend, um ihn zu verwalten.
button-night-manage = Spieleabend
button-night-skip = Einmal aussetzen
button-night-skip-now = Ja, aussetzen
button-night-stop = Nicht wiederholen
button-night-stop-now = Ja, beenden
button-night-wake = Aufwecken
button-night-here = Hierher verlegen
button-night-zone = { $zone } verwenden
night-skip-confirm = **Den Abend am { $time } aussetzen?** Wer angemeldet ist, erfährt es. Spätere Abende bleiben.
night-stop-confirm = **{ $name } endgültig beenden?** Ein schon offener Abend findet als letzter statt.
night-cancel-hint = Spätere Abende finden weiter statt. Beenden kannst du sie unter **Spieleabend**.
button-night-move = Alle Abende verlegen
night-only-this-one = Nur dieser Abend wurde verlegt. Spätere behalten ihre Zeit.
night-skipped = Dieser Abend fällt aus.
night-is-stopped = Dieser Spieleabend wiederholt sich nicht mehr.
night-changed = Gespeichert, für alle Abende, deren Anmeldung noch kommt.
night-woken = Der Spieleabend ist zurück!
night-moved-here = Der Spieleabend ist jetzt in diesem Kanal.
night-rests-empty = Dieser Spieleabend ruht nach zu vielen leeren Abenden in Folge ({ $count }). Tippe auf **Aufwecken**, um die nächste Anmeldung zu öffnen.
night-rests-channel-gone = Dieser Spieleabend ruht, weil sein Kanal gelöscht wurde. Die Einstellungen bleiben: Nutze `/tournament show` in einem anderen Kanal und tippe auf **Hierher verlegen**.
night-rests-no-access = Dieser Spieleabend ruht, weil der Bot seinen Kanal nicht sehen oder dort nicht schreiben kann. Sobald er es kann, geht es weiter. Oder nutze `/tournament show` in einem anderen Kanal und tippe auf **Hierher verlegen**.
night-rests-wrong-channel = Dieser Spieleabend ruht, weil `/settings` in seinem Kanal keine Spiele mehr erlaubt. Nutze `/tournament show` in einem erlaubten Kanal und tippe auf **Hierher verlegen**.
night-rests-barred = Dieser Spieleabend ruht, solange seine Turnierleitung ihn nicht leiten kann. Wer Events verwalten darf, kann ihn mit **Aufwecken** übernehmen.
night-rests-busy = Dieser Spieleabend wartet, weil frühere Abende noch laufen. Die nächste Anmeldung öffnet, sobald einer davon endet.
night-rests-bot-removed = Dieser Spieleabend ruht, weil der Bot vom Server entfernt wurde. Tippe auf **Aufwecken**, sobald er zurück ist.
night-rests-damaged = Die gespeicherten Einstellungen dieses Spieleabends sind leider beschädigt. Beende ihn und öffne mit `/tournament new` einen neuen.
night-needs-time = Zum Wiederholen braucht ein Turnier eine Startzeit. Gib eine wie `Freitag 20:00` in `starts_in` oder im Formular an.
night-too-many-here = Dieser Server hat sein Limit an Spieleabenden erreicht ({ $limit }), ruhende mitgezählt. Beende erst einen: `/tournament show` findet sie.
night-stopped = Dieser Spieleabend wurde beendet. Öffne mit `/tournament new` einen neuen.
night-not-next = Das ist nicht mehr der nächste Abend, darum wurde nichts geändert. `/tournament show` zeigt den Stand.
tournament-cancelled-skipped = Die Turnierleitung lässt diesen Abend ausfallen. Bis zum nächsten Mal!
tournament-cancelled-missed = Dieser Abend fällt leider aus, weil der Bot zum Start offline war.
tournament-cancelled-restored = Dieser Abend ist vorbei. Der Bot wurde aus einer älteren Sicherung wiederhergestellt und hat keine Ergebnisse dazu.

## help: game nights

topic-nights = Spieleabende
help-nights =
    ### Spieleabende
    Gib bei `/tournament new` einen Start wie `Freitag 20:00` an und setze `repeat`. Jede weitere Anmeldung öffnet von selbst, das ganze Jahr zur selben Ortszeit. Monatlich bleibt das Datum, in kurzen Monaten gilt der letzte Tag.
    - Tippe auf **Verwalten** und **Spieleabend**, um einmal auszusetzen, den Rhythmus zu ändern oder aufzuhören. Zwischen den Abenden hilft `/tournament show`.
    - Geänderte Einstellungen gelten auch später. Eine neue Zeit gilt für einen Abend, außer du tippst auf **Alle Abende verlegen**.
    - Nach drei leeren Abenden ruht er, bis die Turnierleitung auf **Aufwecken** tippt.
