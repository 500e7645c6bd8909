# This language, in its own words.
language-name = English
switch-on = { $setting }: on
switch-off = { $setting }: off
button-unknown = That button no longer works. Run its command again for a fresh one.
command-outdated = That command has changed. Wait a moment, then type it again.
button-previous = Previous
button-next = Next
button-back = Back

## Trouble

too-fast = That is more than the limit of { $limit } presses a second. Wait a moment.
still-working = Your last request is still being worked on. Wait for its answer first.
restarting = The bot is restarting. Your games are safe: try again in a moment.
store-unavailable = The database cannot be reached just now, so that was not saved. Your game is safe: try again in a moment.
discord-failed = Discord did not take the answer. Any move that you made is saved: see /table or /hand.
unexpected-error = Something went wrong on our side, and it has been logged. Your game is safe: see /table or /hand.
