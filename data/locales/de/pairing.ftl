pairing-impossible-rounds = Bei dieser Teilnehmerzahl ({ $entrants }) sind 1 bis { $most } Runden möglich, nicht { $rounds }.
