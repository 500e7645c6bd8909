## chromeld: party tables

party-table = Party table (casual)
option-chromeld-new-party = A party table: up to eight seats, and always casual

## chromeld: too many computers

party-needed = A regular table has room for { $most } computers beside you. Set `party` to True for up to eight seats.

## tables: party tables

party-switch = Party
party-lobby = 🎉 **Party table:** up to { $most } seats. It is a casual game, so no ratings change.
party-question = 🙋 Waiting for a seat: { $players }. { $host }, make this a party table? It seats up to { $most }, and the game is then casual.
party-call = { $mention }, someone else would like a seat at your **{ $game }** table. Make it a party table? It seats up to { $most }, and the game is then casual.
party-button-yes = Yes, make room
party-button-no = No thanks
party-seat-free = 🙋 { $players }: a seat is free now. Tap **Join**.
party-kept-small = { $host } is keeping this table to { $seats } players.
party-you-asked = The table is full, so the host has been asked to make room. If they say yes, you're in, and the game is casual. Watch the lobby for their answer, or tap **Leave** to cancel.
party-you-agreed = This is now a party table. Tap **Start** when everyone is here.
party-you-refused = The table stays as it is, and you won't be asked again. To change your mind, tap **Party**.
party-already-asked = You have already asked for a seat. The lobby will show the host's answer.
party-refused = Every seat is taken, and the host would rather not add more. You can open your own table.
party-nobody-waits = Nobody needs a further seat any more, so the table stays as it is.
party-too-many-seated = A regular table seats { $most }. Free the other seats first.
result-party = A party table is casual, so no ratings change.

## help: party tables

topic-party = Party tables
help-party =
    ### Party tables
    Chromeld for up to eight, our addition to the published game. The rules and the deck are the same, and house rules and computers work as usual. A party table is always casual.
    - Set `party` in `/chromeld new`, or as host tap **Party** in the lobby.
    - Is the lobby full? Tap **Join** anyway, and the host is asked to make room.
    - Tournaments and `/play` seat at most four.

## chromeld: swapping hands at a party table

menu-swap-hands = Swap hands with…
