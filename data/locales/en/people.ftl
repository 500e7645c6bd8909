privacy-membership = For the boards, it also notes whether you are still in a server where you played, and whether its moderators have hidden you.
command-preferences = Choose how the bot shows you your games
command-privacy = Export or erase your data
command-block = Keep a player out of your lobbies and challenges, or see whom you blocked
option-block-player = Whom to block; leave it out to list and unblock
privacy-tournaments = It keeps the tournaments that you entered or organised. Erasing withdraws you, and leaves your points there nameless. It also drops the names that you gave tournaments.
privacy-casual-week = If you erase your data within a week of a rated game, or of leaving a game without a move, your games are casual for seven days. A keyed hash of your id stays that long, only for this.
privacy-casual-warning = **Your games will be casual for the next seven days,** since in the last week you were in a rated game, or left a game without a move. A keyed hash of your id stays that long, only for this.
privacy-casual-until = Your games are casual until { $time }. Then the keyed hash of your id that is kept for this is deleted.
block-unnamed = The player with this number above
prefer-alerts = Alerts
prefer-alerts-summary = **Alerts:** a DM when someone in this server is looking for a game, at most one an hour.
privacy-seeking = While you are in the queue, it keeps your search and where you made it. It also keeps the servers whose alerts you asked for. Across servers, others see only your display name.
privacy-dm-channel = It keeps the id of your DM channel with the bot.
block-ask = Block **{ $player }**? You are never matched again, and they are not told. A game that is running goes on.
block-nobody-there = That player has left for good, so there is nobody to block.

## /preferences

prefer-title = ### Your preferences
prefer-hand_by_dm = Hand by DM
prefer-pictures = Pictures
prefer-high_contrast = High contrast
prefer-notify = Turn notifications
prefer-on_boards = Public boards
prefer-auto_draw = Automatic draw
prefer-hand_by_dm-summary = **Hand by DM:** when off, your hand comes only from My hand or /hand.
prefer-pictures-summary = **Pictures:** when off, your hand and pad are text, which suits a screen reader.
prefer-high_contrast-summary = **High contrast:** stronger colours and outlines in your own pictures.
prefer-notify-summary = **Turn notifications:** one ping when a table is waiting for you.
prefer-on_boards-summary = **Public boards:** when off, others see you on no leaderboard, and cannot see your stats or history.
prefer-auto_draw-summary = **Automatic draw:** in Chromeld, when you can only draw, the bot draws for you, up to three times in a row.
prefer-language-auto = Language: the same as my Discord
prefer-dms-ended = Your hand no longer comes by DM, in any game. Press **My hand** on the table in { $link }, or type /hand there. /preferences brings the DMs back.
menu-order = The order of your hand
order-color = Hand sorted by colour
order-number = Hand sorted by number
order-dealt = Hand in the order drawn

## /block

block-title = You have blocked { $count } of at most { $limit } players. `/block player` adds one.
block-done = You have blocked { $mention }, in every server. They cannot join a lobby where you sit, challenge you or offer you a rematch, and they are not told.
block-parted = You no longer share a lobby: they left any that you host, and you left any other.
block-lifted = You no longer block { $mention }.
block-another-person = You cannot block yourself or a bot. Choose another person.
block-full = You are at the limit of { $limit } blocked players. Unblock one first: /block lists them.
button-unblock = Unblock

## /privacy

privacy-summary =
    ### Your data
    The bot keeps your Discord id, the name and language that you played under, your games, ratings and preferences. To find a lost message of its own, it may fetch up to 100 of a channel's messages. It ignores yours, and keeps none.
privacy-exported = Here is what the bot keeps about you. The cards of unfinished games are left out.
privacy-confirm = **Erase your data in every server?** You resign your open games, and your ratings, streaks and preferences are deleted for good. In other people's past games you become “Former player”.
privacy-messages-stay = Messages that the bot has already posted stay in Discord, and may still show your name.
privacy-open-games = **You would give up:**
privacy-erased = Your data is erased.
button-export-data = Export my data
button-erase = Erase my data…
button-erase-now = Yes, erase it
privacy-moderation = It also keeps whom you blocked, and what moderators did about you, or you as a moderator.
privacy-titles = It notes the champion roles that it gave you, and the last daily puzzle that you shared in each server. Erasing takes those roles back where the bot can.
privacy-measures-stay = If a server or the bot's owner has barred you, or a server has hidden you from its boards, your id stays with that measure until it ends. Your id also stays in the list of anyone who blocks you.
privacy-reports = It keeps a report of a name, by you or about you, for 30 days, or as long as a bar that follows.
privacy-report-stays = A report of your name that the bot's owner has not yet answered stays with your id, for 30 days at most or as long as a bar that follows.
privacy-backups = Once you erase your data, the bot's own backups forget your id within { $days } days.
button-privacy-policy = Privacy policy
