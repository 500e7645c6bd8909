## tournaments: the call and the check-in

button-tournament-here = Ich bin da
call-heading = { $name } geht gleich los!
call-to-play = Start { $time }. Noch nicht angemeldet? Drücke **Ich bin da**, um mitzuspielen.
call-to-check-in = Start { $time }. Drücke **Ich bin da**, um ab der ersten Runde mitzuspielen.
call-to-check-in-knockout = Start { $time }. Drücke vorher **Ich bin da**: In ein K.-o.-Turnier kommt später niemand mehr hinein.
call-here-count = Da: { $count } von { $all }
call-comes = { $minutes } Min. vor dem Start werden alle aufgerufen, sich zu melden.
call-you-are-here = Du bist dabei! Start { $time }. Du bekommst einen Ping, wenn dein Spiel beginnt.
call-too-early = Du bist angemeldet, aber der Start wurde verschoben. Drücke { $time } noch einmal **Ich bin da**.
tournament-you-late = Du hattest dich nicht gemeldet, deshalb hat das Turnier ohne dich begonnen.
tournament-too-few-here = Bisher haben zu wenige **Ich bin da** gedrückt: Ein Turnier braucht mindestens { $count }. Warte auf weitere oder nimm Computer dazu.
tournament-cancelled-too-few-here = Dieses Turnier fällt aus, weil sich zum Start zu wenige gemeldet haben.

## tournaments: the role that is called

call-role-label = Rolle aufrufen
call-role-hint = Bekommt einen Ping, 15 Minuten vor dem Start
call-role-everyone = Der Bot pingt nie einen ganzen Server. Wähle eine Rolle für alle, die mitspielen möchten.
call-role-gone = Diese Rolle wurde gelöscht. Wähle eine andere.
call-role-in-thread = In einem Thread lässt sich keine Rolle aufrufen, weil das alle ihre Mitglieder hinzufügen würde. Eröffne das Turnier in einem Kanal.
call-role-not-yours = Du darfst diese Rolle im Kanal des Turniers nicht pingen, also tut es auch der Bot nicht für dich. Wähle eine Rolle, die alle erwähnen dürfen.
call-role-locked = Der Bot darf diese Rolle nicht pingen. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.
call-role-missed = Die Rolle wurde nicht aufgerufen, das Turnier findet aber statt. Unter **Verwalten** kannst du sie ändern.

## tournaments: reminders of every game night

button-night-remind = Erinnere mich
button-night-stop-reminders = Nicht mehr erinnern
night-reminders-on = Du bekommst 15 Minuten vor jedem dieser Spieleabende eine DM, wenn du nicht schon im Kanal aufgerufen wirst. Lass DMs von diesem Server zu.
night-reminders-off = Du wirst nicht mehr an diesen Spieleabend erinnert.
night-reminder = { $name } beginnt { $time }. Drücke **Mitspielen** in { $link }, um mitzuspielen.
night-reminders-over = Dieses Turnier wiederholt sich nicht mehr, es gibt also nichts zu erinnern.
night-reminders-full = Dieser Spieleabend hat die Grenze von { $limit } Erinnerungen erreicht. Melde dich an, um aufgerufen zu werden, oder bitte die Turnierleitung um eine Rolle.

## moderation: the note about a bar

notice-barred-tournaments = Damit bist du auch aus den Turnieren dort ausgeschieden.

## people: /privacy

privacy-night-reminders = Die Spieleabende, an die du erinnert werden möchtest.

## help: the call and the check-in

topic-calls = Aufruf und Erinnerungen
help-calls =
    ### Aufruf und Erinnerungen
    Hat ein Turnier einen festen Start, bekommen alle Angemeldeten 15 Minuten vorher einen Ping.
    - Drücke bei schnellem und normalem Tempo **Ich bin da**, um ab der ersten Runde mitzuspielen. Eine Anmeldung in diesen 15 Minuten zählt auch.
    - Zu spät? Drücke trotzdem, dann spielst du ab der nächsten Runde oder Partie mit. Nur in ein K.-o.-Turnier kommt später niemand hinein.
    - **Erinnere mich** an der Anmeldung eines Spieleabends bringt dir vor jedem Abend eine DM. In jeder Erinnerung kannst du das abstellen.
    -# Die Turnierleitung kann unter **Verwalten** auch eine Rolle aufrufen lassen. Darf der Bot Events erstellen, steht das Turnier auch in den Events des Servers.
