level-needs-numba = Ce niveau demande Numba, un programme absent de la machine de ce bot. Choisis un niveau plus bas.
level-weakened = Numba manque sur la machine de ce bot, donc le robot joue à peu près au niveau Normal.
