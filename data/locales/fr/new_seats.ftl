## tables: stand-ins

seat-handed-over = Tu as cédé ta place au robot : tu ne vois plus ses cartes.
