# This language, in its own words.
language-name = English
switch-on = { $setting }: on
switch-off = { $setting }: off

## /preferences

prefer-title = ### Your preferences
prefer-hand_by_dm = Hand by DM
prefer-pictures = Pictures
prefer-high_contrast = High contrast
prefer-notify = Turn notifications
prefer-on_boards = Public boards
prefer-hand_by_dm-summary = **Hand by DM:** when off, your hand comes only from My hand or /hand.
prefer-pictures-summary = **Pictures:** when off, your hand and pad are text, which suits a screen reader.
prefer-high_contrast-summary = **High contrast:** stronger colours and outlines in your own pictures.
prefer-notify-summary = **Turn notifications:** one ping when a table is waiting for you.
prefer-on_boards-summary = **Public boards:** when off, others see you on no leaderboard, and cannot see your stats or history.
prefer-language-auto = Language: the same as my Discord
prefer-dms-ended = Your hand no longer comes by DM, in any game. Press **My hand** on the table in { $link }, or type /hand there. /preferences brings the DMs back.
menu-order = The order of your hand
order-color = Hand sorted by colour
order-number = Hand sorted by number
order-dealt = Hand in the order drawn

## /privacy

privacy-summary =
    ### Your data
    The bot keeps your Discord id, the name and language that you played under, your games, ratings and preferences. It never reads your messages.
privacy-exported = Here is what the bot keeps about you. The cards of unfinished games are left out.
privacy-confirm = **Erase your data in every server?** You resign your open games, and your ratings, streaks and preferences are deleted for good. In other people's past games you become “Former player”.
privacy-erased = Your data is erased.
button-export-data = Export my data
button-erase = Erase my data…
button-erase-now = Yes, erase it

## /settings and /end

settings-title = ### This server's defaults for new tables
settings-rules = Chromeld house rules: { $rules }
settings-no-rules = Chromeld has no house rules
settings-limit = ChromaWerks: { $limit } (change it with `/settings limit`)
settings-channels = Games open only in { $channels }
settings-channels-left = A deleted channel was forgotten. Games open only in { $channels }
settings-anywhere = Games open in any channel
settings-last-deleted = ⚠️ The last channel that games were kept to was deleted, so they now open in **any channel**. To limit them again, choose channels below.
settings-threads = A thread for each table
settings-language-auto = Language of tables: the server's
settings-language-host = Language of tables: that of whoever opens one
settings-permitted = ✅ The bot has every permission that it needs in this channel.
settings-lacking = ⚠️ In this channel the bot lacks: **{ $permissions }**.
menu-pace = Pace
menu-channels = Keep games to these channels
permission-view_channel = View Channel
permission-connect = Connect
permission-send_messages = Send Messages
permission-attach_files = Attach Files
permission-create_public_threads = Create Public Threads
permission-send_messages_in_threads = Send Messages in Threads
end-which = Which table should end? It closes unrated.
end-done = The table in { $link } has ended, unrated.
menu-end = End a table
