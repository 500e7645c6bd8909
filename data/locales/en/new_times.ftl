## tournaments: questions about a start

start-which = “{ $typed }” can be read in more than one way. Tap the start that you mean.
start-which-hour = “{ $typed }” names a day, but no time. Tap one, or type your own.
start-unreadable = The bot can't read “{ $typed }” as a start. Try `20:00`, `friday 8pm`, `Jan 15 19:30` or `in 2 hours`.
start-unknown-zone = The bot read the time, but “{ $typed }” after it is no time zone that it knows. Leave it out, or try a big city or `UTC+2`.
start-past = “{ $typed }” has already passed. Pick a start time in the future.
start-too-far = “{ $typed }” is too far off. Pick a start time in the future, within { $days } days.
start-no-such-time = “{ $typed }” has a time that no clock shows. A day runs from 00:00 to 23:59.
start-no-such-day = “{ $typed }” has a date that isn't in the calendar.
start-wrong-weekday = In “{ $typed }”, the date falls on another day of the week.
start-skipped = “{ $typed }” doesn't happen: the clocks go forward that night and skip it.
start-zone-needed = Which time zone is this server in? Pick it below, or type a city.
start-zone-for-server = The bot asks only once, and keeps it as the server's time zone.
start-zone-moves-post = The server's daily post will follow it too.
start-zone-for-one = It counts for this tournament only. Someone with Manage Server can set it for good in `/settings`.
start-rest-kept = Everything else that you entered is kept.
start-in-zone = Time zone: { $zone }.
start-in = In { $length }
start-question-expired = That question is more than a day old, so the bot no longer has what you entered. Please enter it again.
start-opened = Sign-up is open in { $link }.
start-form-title = When does it start?
start-form-time = Start
start-form-hint = Such as 20:00, friday 8pm, Jan 15 19:30 or in 2 hours.
button-start-retype = Type the time again
button-start-time-of-day = A time of day
button-start-zone = Type a city

## tournaments: words in a typed start

typed-time-today = today
typed-time-tonight = tonight, tonite
typed-time-tomorrow = tomorrow, tmrw, tmr
typed-time-overmorrow = day after tomorrow
typed-time-yesterday = yesterday
# Before a weekday or a part of the day.
typed-time-this = this, coming
# Beside a weekday.
typed-time-next = next
typed-time-next-week = next week
# Before an hour.
typed-time-at = at, around
# After an hour.
typed-time-hour = o’clock, oclock
# After its minutes.
typed-time-minute = min
typed-time-morning = morning
typed-time-afternoon = afternoon
typed-time-evening = evening
typed-time-night = night
typed-time-noon = noon, midday
typed-time-midnight = midnight
# Beside an hour, each with the minutes that it adds.
typed-time-fractions = half past 30, quarter past 15, quarter to -15
# Before a day of the month.
typed-time-the = the
# After a day of the month.
typed-time-nth = st, nd, rd, th
# Skipped.
typed-time-fillers = on, of, in, time
