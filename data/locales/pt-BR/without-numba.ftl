level-needs-numba = Esse nível precisa do Numba, um programa que falta na máquina deste bot. Escolha um nível mais baixo.
level-weakened = Falta o Numba na máquina deste bot, então a CPU joga mais ou menos no nível Normal.
