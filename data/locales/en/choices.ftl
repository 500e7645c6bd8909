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
