## Private panels, and questions before something costly

panel-retired = This view of **{ $game }** no longer updates. Press **{ $button }** to bring it back.
panel-left-behind = This hand no longer updates, because its player has left.
game-with = { $game } with { $players }
moved-in = Played in { $game }.
ask-leave-rated = Resign { $game }? It counts as a loss, and the game is rated.
ask-leave-unmoved = Resign { $game }? You have made no move, so your rating stays as it is. But from your third such game in 24 hours, it costs you a loss.
ask-leave-resign = Resign { $game }? It counts as a loss.
ask-leave-stop = Stop { $game }? The game ends as it stands.
ask-leave-daily = Give up { $game }? That spends this puzzle's one try, and ends your streak.
ask-hint = Take a hint in **{ $game }**? This game then stays off the leaderboards.
ask-hint-daily = Take a hint in **{ $game }**? This try then earns no place on the board, and does not count for your streak.
button-hint-now = Yes, take a hint
daily-terms = **One try.** The fewest actions wins, and par is { $par }.
