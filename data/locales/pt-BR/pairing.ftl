pairing-impossible-rounds = Com este número de participantes ({ $entrants }), as rodadas devem ser de 1 a { $most }, não { $rounds }.
