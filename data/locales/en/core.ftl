# This language, in its own words.
language-name = English
switch-on = { $setting }: on
switch-off = { $setting }: off
button-unknown = That button no longer works. Use the command again to get a new one.
command-outdated = That command has changed. Wait a moment, then type it again.
button-previous = Previous
button-next = Next
button-back = Back

## Trouble

too-fast = Not so fast! The limit is { $limit } taps a second. Wait a moment, then try again.
still-working = One moment! The bot is still working on the last thing you asked for.
restarting = The bot is restarting. Your games are safe: try again in a moment.
store-unavailable = The bot can't reach its database, so that wasn't saved. Your game is safe: try again in a moment.
discord-failed = Discord had a hiccup. If you made a move, it's saved: check `/table` or `/hand`.
unexpected-error = Sorry, something went wrong on our side. Your game is safe: check `/table` or `/hand`.

## Forms

button-open-form = Open the form
form-was-slow = Sorry, the form took too long to open. Tap to try again.
