## /preferences

command-preferences = Choose how the bot shows you your games
prefer-alerts = Alerts
prefer-title = ### Your preferences
prefer-hand_by_dm = Hand by DM
prefer-pictures = Pictures
prefer-high_contrast = High contrast
prefer-notify = Turn notifications
prefer-on_boards = Public boards
prefer-auto_draw = Automatic draw
prefer-language-auto = Language: the same as my Discord
prefer-dms-ended = Your hand no longer comes by DM, in any game. Tap **My hand** on the table in { $link }, or type `/hand` there. `/preferences` brings the DMs back.
menu-order = The order of your hand
order-color = Hand sorted by colour
order-number = Hand sorted by number
order-dealt = Hand in the order drawn
prefer-tap = Tap a setting to switch it.
prefer-reminder = Streak reminder
prefer-alerts-summary = **Alerts:** a DM when someone in this server is looking for a game, at most one an hour.
prefer-hand_by_dm-summary = **Hand by DM:** your cards come to your DMs. When it's off, tap My hand on the table.
prefer-pictures-summary = **Pictures:** switch off to get your hand and pad as text, which suits a screen reader.
prefer-high_contrast-summary = **High contrast:** stronger colours and outlines in your own pictures.
prefer-notify-summary = **Turn notifications:** one ping when a table is waiting for you.
prefer-on_boards-summary = **Public boards:** switch off to stay off the leaderboards, and keep your stats and history to yourself.
prefer-auto_draw-summary = **Automatic draw:** in Chromeld, when you can only draw, the bot draws for you, up to three times in a row.
prefer-reminder-summary = **Streak reminder:** one DM, 4 hours before your daily puzzle streak would end.
button-prefer-explain = What do these do?

## /block

command-block = Keep a player out of your lobbies and challenges, or see who you've blocked
option-block-player = Who to block (leave it out to see your list and unblock)
block-unnamed = The player with this number above
block-ask = Block **{ $player }**? You won't be matched with them again, and they won't be told. Any game you're in carries on.
block-nobody-there = That player has left for good, so there is nobody to block.
block-title = You have blocked { $count } of at most { $limit } players. `/block player` adds one.
block-done = You have blocked { $mention }, in every server. They can't join your lobbies, challenge you or offer you a rematch, and they won't be told.
block-parted = You no longer share a lobby: they left any that you host, and you left any other.
block-lifted = You no longer block { $mention }.
block-another-person = You cannot block yourself or a bot. Choose another person.
block-full = You are at the limit of { $limit } blocked players. Unblock one first: `/block` lists them.
button-unblock = Unblock

## /privacy

command-privacy = Export or erase your data
privacy-exported = Here is what the bot keeps about you. The cards of unfinished games are left out.
privacy-confirm = **Erase your data in every server?** You resign your open games, and your ratings, streaks and preferences are deleted for good. In other people's past games you become “Former player”.
privacy-messages-stay = Messages that the bot has already posted stay in Discord, and may still show your name.
privacy-open-games = **You would give up:**
privacy-erased = Your data is erased.
privacy-summary =
    ### Your data
    The bot keeps your Discord id, name and language, and your games, ratings and preferences. It keeps none of your messages.
privacy-one-try = If you erase after trying today's puzzle, a scrambled code made from your id stays until midnight UTC, only to stop a second try.
privacy-casual-brief = Erasing can also make your games casual for a week. You're told first.
privacy-details = ### What else the bot keeps
privacy-after-erasing = ### If you erase your data
privacy-membership = Whether you're still in a server where you played, and whether its moderators hid you from its leaderboards.
privacy-titles = The champion roles it gave you, and the last daily puzzle you shared in each server.
privacy-puzzles = Your latest puzzles, the mistakes from your games that you have yet to practise, and the lessons you finished.
privacy-moderation = Who you blocked, what moderators did about you, and what you did as a moderator.
privacy-seeking = Your search while you wait for a game, where you made it, and the servers whose alerts you want. People in other servers see only your display name.
privacy-reminder = That you want a streak reminder, if you asked for one.
privacy-dm-channel = The id of your DM chat with the bot.
privacy-tournaments = The tournaments you entered or organised.
privacy-reports = A reported name, yours or one you reported, for 30 days or as long as a suspension that follows.
privacy-lost-message = To find a lost message of its own, the bot may look through up to 500 in a channel. It ignores yours.
privacy-erasing-takes = You leave your tournaments, where your points stay without your name, and the names you gave tournaments go. The bot takes back its champion roles where it can.
privacy-casual-week = Within a week of a rated game, or of leaving a game without a move, erasing makes your games casual for seven days. A scrambled code made from your id stays that long, only for this.
privacy-casual-warning = **Your games will be casual for the next seven days,** because this past week you were in a rated game, or left a game without a move. A scrambled code made from your id stays that long, only for this.
privacy-casual-until = Your games are casual until { $time }. Then the scrambled code kept for this is deleted too.
privacy-measures-stay = If you're suspended, or hidden from a server's leaderboards, your id stays on that list until it ends. It also stays with anyone who blocks you.
privacy-report-stays = If your name was reported and the bot's owner hasn't answered yet, the report stays with your id for up to 30 days, or as long as a suspension that follows.
privacy-backups = The bot's own backups forget your id within { $days } days.
button-export-data = Export my data
button-erase = Erase my data…
button-erase-now = Yes, erase it
button-privacy-policy = Privacy policy
button-privacy-details = Tell me more

## /privacy

privacy-username = Your username, if your name has accents, emoji or another script. A picture that can't draw your name shows it instead, but never to people in other servers.

## /privacy

privacy-night-reminders = The game nights you asked to be reminded of.

## Seasons

privacy-seasons = Your name and points in a game night's seasons. Erasing leaves the points, nameless.
