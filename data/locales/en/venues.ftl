## Tables outside a server's channels: in DMs, through a user install, or private

live-until = This message stops updating { $time }. Any button renews it.
status-unseen = **{ $player }** is to move. The clock waits for a press; without one, this table closes { $time }.
closed-unseen = This table closed unrated, because nobody came back to it for a week.
table-follows = Your table follows below.
lobby-alone = Press **Start** to play the computer.
lobby-hands-here = **My hand** shows your cards, to you alone.
answers-are-hidden = This server lets only you see the app's answers, so nobody could join. Ask a moderator for Use External Apps, play the computer, or play in a DM or group DM.
no-guests-in-own-dm = Nobody else can join in the bot's DM. Leave out the opponent to play the computer, or use a channel that you share.
reminder-private = It's your turn in { $game }. Time runs out { $time }.
missed-turn-private = You missed a turn in { $game }, so it was played for you.
share-is-hidden = This server lets only you see the app's answers. Copy the line to share it.
board-share-needs-bot = A board can be shared only in a server that has added the bot.
history-own-only = Outside the bot's servers, /history lists only your own games.
for-its-players = Only its players can open a game that was played outside the bot's servers.

topic-venues = DMs and group chats
help-venues =
    ### DMs and group chats
    - In the bot's DM, `/chromeld new` and `/chromawerks new` play the computer, in one message. Solitaires and the daily puzzle work there too.
help-user-install =
    - [Add the app to your account](<{ $link }>) to play friends in any DM, group DM or server. They need only press **Join**. These games are casual.
    - There, only you see your hand, and the table updates for 14 minutes after a press. Any button renews it.
    - A turn that could not be shown is never lost: its clock starts at the next press. After a week without one, the table closes.
