## tables: stand-ins

seat-handed-over = You handed your seat to the computer, so its cards are no longer yours to see.
button-hand-over = Hand over
button-hand-over-now = Yes, hand over
ask-hand-over = Hand your seat in { $game } to the computer? The others play on, and you get no win or loss.
ask-hand-over-series = The series then stops after this game.
hand-over-done = The computer has your seat now. To get it back, press **Take a seat** on the table: { $link }
hand-over-last = You are the last person at this table, so nobody is waiting. Come back later, or resign.
stand-ins-casual-only = Seats can't change hands in this game. That works only in casual games with hidden hands, outside tournaments.
button-take-over = Replace { $player }
ask-which-seat = Take over a computer's cards now, with no win or loss for you, or wait for the next game.
take-over-seen-a-hand = You have seen one hand in this game, so you can't take another seat. You can play in the next game.
take-over-seat-taken = No computer has that seat now. Press **Take a seat** to see what is free.
take-over-in-series = A series keeps its players to the end. You can play in the game after it.
take-over-closed = No more seats can be taken over in this game. You can play in the next one.
seat-taken-over = { $player } took over from the computer.
seat-left-to-computer = The computer took over from { $player }.
ask-leave-stand-in = Resign { $game }? You took over this seat, so it counts as no loss.
result-stand-in = { $player }: this seat changed hands, so it gives no win or loss.
history-stand-in = Stood in: no win or loss
review-before-you = { $move } (played before you took the seat)

## tables: a seat in the next game

button-take-a-seat = Take a seat
button-next-seat = Play in the next game
button-withdraw-request = Never mind
button-let-in = Let them in
button-let-in-now = Yes, let them in
seat-in-line = You're number { $number } in line. When someone presses **Rematch**, you'll be invited.
seat-in-line-full = You're number { $number } in line. The table is full, so you'll be invited when a player declines a rematch.
seat-after-series = They finish their series first.
seat-line = Waiting for the next game: { $players }
seat-line-full = The line for this table is full: it holds { $limit }. Open a table of your own with `/menu`.
seat-asked = { $player } is playing the computer alone, so the bot has asked them. If they say yes, you'll see it on the table.
seat-asks-to-join = 👋 **{ $player }** would like to join in.
ask-let-in-now = Let **{ $player }** take over a computer's seat in this game? Others can then join in too.
ask-let-in-next = Invite **{ $player }** to your rematch? If the table is full, they get a computer's seat.
seat-let-in = They're in. Have fun!
seat-turned-away = The game stays yours. They can't ask again while it lasts.
seat-guest-unable = They can't take a seat here right now. Play on!
seat-request-gone = That request for a seat is no longer open.
seat-request-withdrawn = You're no longer waiting for a seat here.
seat-already-yours = You already have a seat here. This button is for spectators.
seat-given-up = You have left this game, so you can't take another seat in it. The rematch will include you.
seat-unavailable = This table has no seat for you. Open one of your own with `/menu`.
seat-in-tournament = The tournament decides who sits here. `/tournament show` tells you whether you can still join it.

## tables: a draw by agreement

button-offer-draw = Offer a draw
button-accept-draw = Accept draw
button-accept-abort = Accept and abort
draw-offered = 🤝 **{ $player }** offers a draw.
draw-offered-early = 🤝 **{ $player }** offers a draw. Before move { $count }, it aborts the game.
draw-declined = { $player } declined the draw.
result-draw-agreed = 🤝 **Draw by agreement.**
result-draw-aborted = **Aborted by agreement.** It counts for nobody, since a draw counts only after move { $count } by both players.
history-ends-by-agreement = The players ended this game by agreement. The record holds only their moves, so it stops there.
draw-too-early = In a tournament or series, you can offer a draw once both of you have made move { $count }.
draw-already-offered = You have already offered a draw. Make a move, and you can offer again.
draw-own-offer = Your offer of a draw stands. It is for your opponent to answer.
draw-no-offer = No draw is on offer now. You can offer one yourself.
draw-now-counts = Another move was made, so a draw would now count. Press **Accept draw** if you still want it.
draw-not-here = A draw can be agreed only in a duel between two people.

## tables: undo

button-take-back = Undo
button-take-back-now = Yes, undo
ask-take-back = Take back your last action in **{ $game }**? This game then stays off the leaderboards.
ask-take-back-daily = Take back your last action in **{ $game }**? This try then earns no place on the board, and does not count for your streak.
result-undone = An action was taken back, so this game stays off the leaderboards.
undo-not-here = This game has no Undo. It is for solitaires and duels against the computer, outside tournaments.
undo-nothing = You have no action to take back yet.
undo-card-shown = That move showed a hidden card, so it can't be taken back.
undo-stale = The game has changed since that button was shown, so nothing was taken back. Use the newest **Undo**.

## help: seats, draws and undo

topic-seats = Stand-ins, draws and Undo
help-seats =
    ### Stand-ins, draws and Undo
    - **Hand over** gives your seat to the computer in a casual Chromeld game. A latecomer presses **Take a seat** to take over from a computer. Neither gets a win or a loss, and whoever has seen one hand gets no other seat in that game.
    - **Take a seat** also puts you in line for a table's next game, outside tournaments. The rematch invites you to a free seat or a computer's. At a full table you get the seat of a player who declines. Someone who plays the computer alone is asked first.
    - **Offer a draw** in a ChromaWerks duel between people. It counts once each of you has made five moves. Before that it aborts the game, and a tournament or series does not allow it. Your opponent's move declines it; after a move of your own you may offer again.
    - **Undo** takes back your last action in a solitaire or in ChromaWerks against the computer, with the computer's reply. Like a hint, it keeps a score off the boards. Draft placements and Swaps with the pile stay, since they showed a hidden card.
