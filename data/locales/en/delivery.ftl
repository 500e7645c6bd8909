## Where a server's AutoMod blocks the app's messages

automod-player = Player { $number }
automod-no-names = AutoMod blocked a name
automod-no-text = AutoMod blocked this table's text. The buttons still work, and `/hand` shows you the whole game.
automod-blocked = This server's AutoMod blocked the app's message. If you are in a game, `/hand` shows it to you. You can also play in a DM or group DM.
