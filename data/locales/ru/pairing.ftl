pairing-impossible-rounds = При таком числе участников ({ $entrants }) туров может быть от 1 до { $most }, а не { $rounds }.
