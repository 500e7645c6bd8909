level-needs-numba = Diese Stufe braucht Numba, ein Programm, das dem Rechner dieses Bots fehlt. Wähle eine niedrigere Stufe.
level-weakened = Dem Rechner dieses Bots fehlt Numba, daher spielt der Computer etwa auf Stufe Normal.
