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
news-today = Solved it today:
news-month = ### 🏆 Winners of the month · { $month }
champion-reason = Winners of the month

## In /settings

button-no-announcements = Stop announcements
button-no-champion-role = Stop champion role
news-no-chat = The bot can't post in { $link }, because it has no chat of its own. Pick a channel or a thread.
news-bot-lacks = The bot can't post in { $link } yet. Give it **{ $permissions }** there, or pick another channel.
news-locked = The thread { $link } is locked, so the bot can't post there. Unlock it, or pick another.
news-unseen = The bot can't see { $link }. Give it View Channel there or, in a private thread, mention { $mention }.
news-server-unknown = The bot can't read this server's channels and roles right now. Please try again in a minute.
champion-everyone = Everybody has that role already. Make one for the champions.
champion-managed = { $role } is managed by Discord or an app, so the bot can't hand it out. Pick another role.
champion-bot-lacks = To give { $role }, the bot needs the **Manage Roles** permission.
champion-above-bot = The bot can give { $role } only if its own role is higher. Move the bot's role up in the server's list of roles.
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

## The daily post

news-be-first = A fresh puzzle is waiting. Tap **Play** and be the first to solve it!
news-yesterday = Well done yesterday:
news-next = A new puzzle comes every day at { $time }.
