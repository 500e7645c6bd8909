## tournaments: the call and the check-in

button-tournament-here = I'm here
call-heading = { $name } is about to start!
call-to-play = It starts { $time }. Not signed up yet? Tap **I'm here** to play.
call-to-check-in = It starts { $time }. Tap **I'm here** to play from the first round.
call-to-check-in-knockout = It starts { $time }. Tap **I'm here** before then: nobody can come late to a knockout.
call-here-count = Here: { $count } of { $all }
call-comes = Players are called to check in { $minutes } min before the start.
call-you-are-here = You're in! It starts { $time }, and you'll get a ping when your game does.
call-too-early = You're signed up, but the start has moved. Check-in opens { $time }: tap **I'm here** again then.
tournament-you-late = You hadn't checked in, so the tournament started without you.
tournament-too-few-here = Not enough players have tapped **I'm here** yet: a tournament needs at least { $count }. Wait for more, or add computers.
tournament-cancelled-too-few-here = This tournament was cancelled because too few players checked in.

## tournaments: the role that is called

call-role-label = Role to call
call-role-hint = Pinged once, 15 minutes before the start
call-role-everyone = The bot never pings a whole server. Pick a role for those who want to play.
call-role-gone = That role has been deleted. Pick another.
call-role-in-thread = A role can't be called in a thread, since that would add all its members. Open the tournament in a channel instead.
call-role-not-yours = You can't ping that role in the tournament's channel, so the bot won't do it for you. Pick a role that anyone may mention.
call-role-locked = The bot isn't allowed to ping that role. In the role's settings, allow anyone to mention it.
call-role-missed = The role was not called, but the tournament goes ahead. You can change the role under **Manage**.

## tournaments: reminders of every game night

button-night-remind = Remind me
button-night-stop-reminders = Stop reminders
night-reminders-on = You'll get a DM 15 minutes before each of these game nights, unless you're called in the channel. Keep DMs from this server open.
night-reminders-off = You'll get no more reminders of this game night.
night-reminder = { $name } starts { $time }. To play, tap **Join** in { $link }.
night-reminders-over = This tournament no longer repeats, so there is nothing to remind you of.
night-reminders-full = This game night is at its limit of { $limit } reminders. Join a night to be called to it, or ask the organiser for a role.

## moderation: the note about a bar

notice-barred-tournaments = This also takes you out of the tournaments there.

## people: /privacy

privacy-night-reminders = The game nights you asked to be reminded of.

## help: the call and the check-in

topic-calls = Check-in and reminders
help-calls =
    ### Check-in and reminders
    When a tournament has a set start, its players get a ping 15 minutes before.
    - At the fast and normal paces, tap **I'm here** to play from the first round. Joining in those 15 minutes counts too.
    - Running late? Tap it anyway, and you play from the next round or game. Only a knockout takes nobody late.
    - On a game night's sign-up, **Remind me** gets you a DM before every night. You can stop them from any reminder.
    -# The organiser can have a role called too, under **Manage**. If the bot has the Create Events permission, the tournament also shows in the server's events.
