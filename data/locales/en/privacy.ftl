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
