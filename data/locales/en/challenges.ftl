## Challenges, second games and watching

menu-challenge = Challenge
challenge-which = Challenge **{ $player }** to which game?
option-chromeld-new-opponent = Whom to challenge; their seat is kept for them
option-chromeld-new-opponent_2 = A second person to challenge
option-chromeld-new-opponent_3 = A third person to challenge
challenge-twice = You named one player twice. Name each opponent once.
challenge-too-many = A table seats { $limit }, you included. Choose fewer opponents or computers.
challenge-seats-kept = Seats are kept for those invited. Only the host can start without them.
challenge-not-accepted = Every seat is taken or kept, so the game cannot start until those invited accept.
no-thread-here = You already sit at a table here, and no thread can open here for another. Use another channel, or leave that table with /resign.
no-thread-lacking = You already sit at a table here. Another would open in a thread, but the bot lacks these permissions: { $permissions }. Use another channel.
no-thread-came = You already sit at a table here, and Discord did not open a thread for another. Try again, or use another channel.
lobby-moved = **{ $player }** joined, and has another game here, so this table has moved to { $link }.
watch-title = ### Tables to watch
watch-lobby = not started
watch-more = And { $count } more.
button-watch = Show table { $number }
