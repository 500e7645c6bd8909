## The lobby

lobby-host = { $player } (host)
lobby-seat = { $player }
lobby-invited = { $player } (invited)
lobby-free =
    { $count ->
        [0] Every seat is taken. Press **Start** once all have joined.
        [one] { $count } seat is free. Press **Join** to sit down, then **Start**.
       *[other] { $count } seats are free. Press **Join** to sit down, then **Start**.
    }
lobby-rematch = A rematch! It begins once everyone has pressed **Join**.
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
