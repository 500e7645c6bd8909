## tournaments: game nights

option-tournament-new-repeat = Make it a game night that repeats at the time in starts_in
night-every-never = Doesn't repeat
night-every-daily = Every day
night-every-weekly = Every week
night-every-monthly = Every month, on the same date
night-field = Repeat
night-field-hint = Each sign-up opens by itself. It needs a start time.
night-repeats-daily = 🔁 Repeats every day
night-repeats-weekly = 🔁 Repeats every week
night-repeats-monthly = 🔁 Repeats every month
night-schedule-daily = 🔁 Every day at { $time } ({ $zone })
night-schedule-weekly = 🔁 Every { $weekday } at { $time } ({ $zone })
night-schedule-monthly = 🔁 On day { $day } of every month at { $time } ({ $zone })
night-next = The next night is { $time }.
night-how-to-edit = To change its name, time or rules, tap **Manage** on a night's message.
night-how-to-edit-resting = To change its name, time or rules, wake it, and tap **Manage** on the new sign-up.
night-which = Tap a game night to manage it.
button-night-manage = Game night
button-night-skip = Skip once
button-night-skip-now = Yes, skip it
button-night-stop = Stop repeating
button-night-stop-now = Yes, stop it
button-night-wake = Wake it
button-night-here = Move here
button-night-zone = Use { $zone }
night-skip-confirm = **Skip the night of { $time }?** Anyone who signed up is told. Later nights stay as they are.
night-stop-confirm = **Stop { $name } for good?** A night that is already open goes ahead as the last one.
night-cancel-hint = Later nights still come. To end them, tap **Back**, then **Game night**.
button-night-move = Move every night
night-only-this-one = Only this night has moved. Later ones keep their time.
night-skipped = That night is skipped.
night-is-stopped = This game night won't repeat any more.
night-changed = Saved, for every night whose sign-up is still to open.
night-woken = The game night is back on!
night-moved-here = The game night is now in this channel.
night-rests-empty = This game night is resting after too many empty nights in a row ({ $count }). Tap **Wake it** to open the next sign-up.
night-rests-channel-gone = This game night is resting because its channel was deleted. Its settings are kept: use `/tournament show` in another channel, and tap **Move here**.
night-rests-no-access = This game night is resting because the bot can't see or write in its channel. It goes on once the bot can. Or use `/tournament show` in another channel, and tap **Move here**.
night-rests-wrong-channel = This game night is resting because `/settings` no longer allows games in its channel. Use `/tournament show` in one that it allows, and tap **Move here**.
night-rests-barred = This game night is resting while its organiser can't run it. Someone with Manage Events can tap **Wake it** to take it over.
night-rests-busy = This game night is waiting, because its earlier nights are still being played. The next sign-up opens when one of them ends.
night-rests-bot-removed = This game night is resting because the bot was removed from its server. Once the bot is back, tap **Wake it**.
night-rests-damaged = Sorry, this game night's saved settings are damaged. Stop it, and open a new one with `/tournament new`.
night-needs-time = To repeat, a tournament needs a start time. Give one, such as `friday 20:00`, in `starts_in` or in its form.
night-too-many-here = This server is at its limit of game nights ({ $limit }), counting those that rest. Stop one first: `/tournament show` finds them.
night-stopped = This game night has been stopped. Open a new one with `/tournament new`.
night-not-next = That is no longer the next night, so nothing was changed. `/tournament show` has the latest.
tournament-cancelled-skipped = The organiser is skipping this night. See you at the next one!
tournament-cancelled-missed = Sorry, this night is skipped because the bot was offline at its start.
tournament-cancelled-restored = This night is over. The bot was restored from an earlier backup, so it has no results for it.

## help: game nights

topic-nights = Game nights
help-nights =
    ### Game nights
    Give `/tournament new` a start such as `friday 20:00` and set `repeat`. Each next sign-up opens by itself, at the same local time all year. Monthly keeps the date, or takes a short month's last day.
    - Tap **Manage**, then **Game night**, to skip once, change how often, or stop. Between nights, use `/tournament show`.
    - Edited settings carry over to later nights. A new time is for one night, unless you tap **Move every night**.
    - After three empty nights it rests, until its organiser taps **Wake it**.
