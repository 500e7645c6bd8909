## tables: the computer's levels

level-auto = Auto
level-beginner = Principiante
auto-at = Auto, { $strength } de 100
auto-between = entre { $weaker } y { $stronger }
auto-result = { $player } · nivel contra la CPU: **{ $level }**
auto-uncounted-company = Auto solo tiene en cuenta las partidas de una sola persona contra la CPU.
auto-uncounted-helped = Si pides una pista o deshaces una jugada, solo una derrota cambia tu nivel contra la CPU.
auto-uncounted-short = La partida fue demasiado corta para cambiar tu nivel contra la CPU.
auto-held-back = Auto no pasa del nivel Difícil hasta que se instale Numba en el bot.

## help: the computer's levels

topic-levels = Los niveles de la CPU
help-levels =
    ### Los niveles de la CPU
    La CPU juega en **Auto** cuando juegas a solas y no eliges nivel. Busca una partida igualada.
    - Tu nivel va de 0 a 100 en cada juego: Principiante es 0, Fácil 25, Normal 50, Difícil 75 y Experto 100.
    - Empieza en 0, sube cuando ganas y baja cuando pierdes, rápido al principio. Lo ves en la mesa y en el resultado.
    - Solo cambia entre partidas. La CPU nunca ve tus cartas ni se deja ganar.
    - No cuentan las victorias ni los empates con pista o jugadas deshechas, ni las partidas con otras personas, las inacabadas, las anuladas o las que abandonas antes de tu quinta jugada.
    - Para un nivel fijo, añade `level` a `/chromeld new` o `/chromawerks new`, o elígelo en la sala. Con varias personas, la CPU juega en Normal si no se elige otro.
