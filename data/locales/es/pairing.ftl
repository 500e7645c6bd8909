pairing-impossible-rounds = Con este número de participantes ({ $entrants }), las rondas deben ser de 1 a { $most }, no { $rounds }.
