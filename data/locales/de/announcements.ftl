## Announcements

news-day = ### ⚙️ { $board } · { $date }
news-score =
    { $count ->
        [one] **{ $count } Aktion**: { $names }
       *[other] **{ $count } Aktionen**: { $names }
    }
news-more = … und { $count } mehr
news-streak =
    { $count ->
        [one] 🔥 Serie dieses Servers: { $count } Tag
       *[other] 🔥 Serie dieses Servers: { $count } Tage
    }
news-today = Heute schon gelöst:
news-month = ### 🏆 Die Besten des Monats · { $month }
champion-reason = Die Besten des Monats

## In /settings

button-no-announcements = Ankündigungen aus
button-no-champion-role = Champion-Rolle aus
news-no-chat = In { $link } kann der Bot nichts posten, denn dort gibt es keinen eigenen Chat. Wähle einen Kanal oder Thread.
news-bot-lacks = In { $link } kann der Bot noch nichts posten. Gib ihm dort **{ $permissions }** oder wähle einen anderen Kanal.
news-locked = Der Thread { $link } ist gesperrt, dort kann der Bot nichts posten. Entsperre den Thread oder wähle einen anderen.
news-unseen = Der Bot sieht { $link } nicht. Gib ihm dort „Kanal ansehen“ oder erwähne { $mention }, wenn es ein privater Thread ist.
news-server-unknown = Der Bot kann die Kanäle und Rollen dieses Servers gerade nicht lesen. Versuch es bitte in einer Minute noch einmal.
champion-everyone = Diese Rolle haben schon alle. Lege eine eigene für die Champions an.
champion-managed = { $role } wird von Discord oder einer App verwaltet, der Bot kann sie nicht vergeben. Wähle eine andere Rolle.
champion-bot-lacks = Um { $role } zu vergeben, braucht der Bot die Berechtigung **Rollen verwalten**.
champion-above-bot = Der Bot kann { $role } nur vergeben, wenn seine Rolle darüber steht. Schiebe seine in der Rollenliste nach oben.
champion-you-lack = Du könntest { $role } selbst nicht vergeben: Dafür brauchst du **Rollen verwalten**.
champion-above-you = Du könntest { $role } selbst nicht vergeben: Sie steht nicht unter deiner höchsten Rolle.
champion-powers = { $role } kann kein Preis sein, denn die Rolle hat Moderationsrechte: **{ $powers }**.
champion-powers-there = { $role } kann kein Preis sein, denn die Rolle hat Moderationsrechte in { $link }: **{ $powers }**.

## Discord's names for moderating permissions

power-administrator = Administrator
power-manage_guild = Server verwalten
power-manage_roles = Rollen verwalten
power-manage_channels = Kanäle verwalten
power-manage_webhooks = WebHooks verwalten
power-manage_messages = Nachrichten verwalten
power-manage_threads = Threads verwalten
power-manage_nicknames = Nicknames verwalten
power-manage_expressions = Ausdrücke verwalten
power-manage_events = Events verwalten
power-pin_messages = Nachrichten anheften
power-kick_members = Mitglieder kicken
power-ban_members = Mitglieder bannen
power-moderate_members = Mitglieder im Timeout
power-mute_members = Mitglieder stummschalten
power-deafen_members = Ein- und Ausgabe von Mitgliedern deaktivieren
power-move_members = Mitglieder verschieben
power-view_audit_log = Audit-Log einsehen
power-mention_everyone = Alle erwähnen
champion-two-factor = Dieser Server verlangt zum Moderieren Zwei-Faktor-Authentifizierung. Der Bot kann { $role } nur vergeben, wenn **der Betreiber des Bots** sie für sein Discord-Konto eingeschaltet hat.

## The daily post

news-be-first = Ein neues Rätsel wartet. Tippe auf **Spielen** und löse es vor allen anderen!
news-yesterday = Gestern stark gespielt:
news-next = Jeden Tag um { $time } kommt ein neues Rätsel.
