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
end-confirm = **End { $game } in { $link }?** At the table: { $players }. It closes unrated, and cannot be resumed.
end-done = The table in { $link } has ended, unrated.
menu-end = End a table
button-end-now = Yes, end it
