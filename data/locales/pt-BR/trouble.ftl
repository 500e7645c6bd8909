closed-damaged = A partida salva desta mesa está danificada, então o bot a deixou de lado. Nenhum rating muda por isso, e os jogadores podem começar outra.
