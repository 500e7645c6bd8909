## tables: the computer's levels

level-auto = Auto
level-beginner = Iniciante
auto-at = Auto, { $strength } de 100
auto-between = entre { $weaker } e { $stronger }
auto-result = { $player } · nível contra a CPU: **{ $level }**
auto-uncounted-company = O Auto só leva em conta partidas de uma única pessoa contra a CPU.
auto-uncounted-helped = Com dica ou jogada desfeita, só uma derrota muda seu nível contra a CPU.
auto-uncounted-short = A partida foi curta demais para mudar seu nível contra a CPU.
auto-held-back = O Auto não passa do nível Difícil até que o Numba seja instalado no bot.

## help: the computer's levels

topic-levels = Os níveis da CPU
help-levels =
    ### Os níveis da CPU
    A CPU joga no **Auto** quando você joga sem outras pessoas e não escolhe um nível. Ela busca uma partida equilibrada.
    - Seu nível vai de 0 a 100 em cada jogo: Iniciante é 0, Fácil 25, Normal 50, Difícil 75 e Especialista 100.
    - Ele começa em 0, sobe quando você ganha e cai quando você perde, rápido no início. A mesa e o resultado mostram o nível.
    - Ele só muda entre as partidas. A CPU nunca vê suas cartas nem deixa você ganhar.
    - Não contam vitórias e empates com dica ou jogada desfeita, nem partidas com outras pessoas, as inacabadas, as anuladas ou aquelas de que você desiste antes da quinta jogada.
    - Para um nível fixo, adicione `level` a `/chromeld new` ou `/chromawerks new`, ou escolha um na sala. Com várias pessoas, a CPU joga no Normal se ninguém escolher outro.
