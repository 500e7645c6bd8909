pairing-impossible-rounds = Rounds must be from 1 to { $most } with this many entrants ({ $entrants }), not { $rounds }.
