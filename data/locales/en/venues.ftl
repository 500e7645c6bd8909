## Tables outside a server's channels: in DMs, through a user install, or private

live-until = This message stops updating { $time }. Any button renews it.
status-unseen = **{ $player }** is to move. The clock waits for a press; without one, this table closes { $time }.
closed-unseen = This table closed unrated, because nobody came back to it for a week.
table-follows = Your table follows below.
lobby-alone = Press **Start** to play the computer.
lobby-hands-here = My hand shows your cards, to you alone.
answers-are-hidden = This server lets only you see the app's answers, so nobody could join. Ask a moderator for Use External Apps, play the computer, or play in a DM or group DM.
no-guests-in-own-dm = Nobody else can join in the bot's DM. Leave out the opponent to play the computer, or use a channel that you share.
reminder-private = It's your turn in { $game }. Time runs out { $time }.
missed-turn-private = You missed a turn in { $game }, so it was played for you.
offer-by-dm-private = You are offered a rematch in { $game }.
share-is-hidden = This server lets only you see the app's answers. Copy the line to share it.
