## tournaments: seasons

season-hidden-player = Hidden player

## tournaments: the role that is called

call-role-not-organisers = This tournament's organiser can't ping that role, so the bot won't call it. Pick a role that anyone may mention.
