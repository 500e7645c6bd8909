## Announcements

news-day = ### ⚙️ { $board } · { $date }
news-score =
    { $count ->
        [one] **{ $count } action**: { $names }
       *[other] **{ $count } actions**: { $names }
    }
news-more = … and { $count } more
news-streak =
    { $count ->
        [one] 🔥 This server's streak: { $count } day
       *[other] 🔥 This server's streak: { $count } days
    }
news-today = Today's puzzle is out.
news-unsolved = This one kept everybody off the board. Today's puzzle is out.
news-month = ### 🏆 Winners of the month · { $month }
champion-reason = Winners of the month

## In /settings

button-no-announcements = Stop announcements
button-no-champion-role = Stop champion role
news-no-chat = { $link } has no chat of its own. Choose a channel or a thread.
news-bot-lacks = The bot cannot announce in { $link }. It lacks: **{ $permissions }**.
news-locked = The thread { $link } is locked, so the bot cannot announce there.
news-unseen = The bot cannot see { $link }. Give it View Channel there or, in a private thread, mention { $mention }.
news-server-unknown = The bot cannot read this server's channels and roles just now. Try again in a minute.
champion-everyone = Everybody has that role already. Make one for the champions.
champion-managed = { $role } is managed by Discord or an app, so nobody can give it.
champion-bot-lacks = To give { $role }, the bot needs the **Manage Roles** permission.
champion-above-bot = The bot can give { $role } only if its own role is above it in the server's list of roles.
champion-you-lack = You could not give { $role } yourself: that needs the **Manage Roles** permission.
champion-above-you = You could not give { $role } yourself: it is not below your highest role.
champion-powers = { $role } cannot be a prize, because it carries moderating powers: **{ $powers }**.
champion-powers-there = { $role } cannot be a prize, because it carries moderating powers in { $link }: **{ $powers }**.

## Discord's names for moderating permissions

power-administrator = Administrator
power-manage_guild = Manage Server
power-manage_roles = Manage Roles
power-manage_channels = Manage Channels
power-manage_webhooks = Manage Webhooks
power-manage_messages = Manage Messages
power-manage_threads = Manage Threads
power-manage_nicknames = Manage Nicknames
power-manage_expressions = Manage Expressions
power-manage_events = Manage Events
power-pin_messages = Pin Messages
power-kick_members = Kick Members
power-ban_members = Ban Members
power-moderate_members = Timeout Members
power-mute_members = Mute Members
power-deafen_members = Deafen Members
power-move_members = Move Members
power-view_audit_log = View Audit Log
power-mention_everyone = Mention Everyone
champion-two-factor = This server requires two-factor authentication for moderating. The bot can give { $role } only if **the bot's owner** has turned it on for their Discord account.
