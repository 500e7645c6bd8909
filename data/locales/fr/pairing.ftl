pairing-impossible-rounds = Avec ce nombre de participants ({ $entrants }), il faut de 1 à { $most } rondes, pas { $rounds }.
