## tournaments: seasons

season-hidden-player = Hidden player

## tournaments: the role that is called

call-role-not-organisers = This tournament's organiser can't ping that role, so the bot won't call it. Pick a role that anyone may mention.

## tournaments: game nights

tournament-news-team-gone = A team's role was deleted, so later nights go without that team, or without teams if only one is left. You can pick them again under **{ button-tournament-more }**.
