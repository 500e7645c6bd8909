## The lobby

lobby-host = { $player } (host)
lobby-seat = { $player }
lobby-invited = { $player } (invited)
lobby-free =
    { $count ->
        [0] Every seat is taken. Press **Start**.
        [one] { $count } seat is free. Press **Join** to sit down, then **Start**.
       *[other] { $count } seats are free. Press **Join** to sit down, then **Start**.
    }
lobby-rematch = **{ $player }** offers a rematch, and is waiting for { $players }. It begins once everyone has pressed **Join**.
lobby-challenge = { $mention }, you are challenged! **Join** accepts, and **Leave** declines.
lobby-hands = Hands come by DM, and from My hand here.
lobby-closes = Unless it starts, this lobby closes { $time }.
button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-start = Start
button-close = Close lobby
menu-house-rules = House rules
menu-setup = Set-up
menu-level = The computer's level
menu-remove = Remove a player
left-lobby = You left the lobby.
rematch-accepted = You are in the rematch, in { $link }.
table-is-at = Your table is in { $link }.
lobby-once-accepted = The game begins once the challenge is accepted.
lobby-declined = **The rematch was declined.** This is now an ordinary lobby.
rematch-you-declined = You declined the rematch in { $link }.
not-invited = That offer is for another player. To sit down too, press Join in the lobby.
channel-out-of-reach = That game's channel, { $link }, is gone, or closed to you or to the bot. Open a new table in another.
channel-unchecked = Discord did not say whether { $link } is open to you. Try again, or use the buttons there.
bot-lacks-there = A table cannot open in { $link }. The bot lacks these permissions: { $permissions }.
locked-there = The thread { $link } is locked, so no table can open there. Open a new one in another channel.
lobby-rated = Rated
lobby-casual = Casual
lobby-now-rated = This lobby became rated before your press. To play a rated game, press Join there.
lobby-unavailable = No seat in this lobby is open to you just now. You can open your own.
rematch-stays-casual = This rematch was offered as a casual game. For a rated one, open a new table.
challenge-unavailable = That player cannot be challenged here just now. Open a lobby without an opponent instead.
challenge-own-block = You have blocked that player. /block can unblock them.
barred-here = A moderator has barred you from this server's games until { $time }.
