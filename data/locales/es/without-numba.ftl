level-needs-numba = Ese nivel necesita Numba, un programa que falta en la máquina de este bot. Elige un nivel más bajo.
level-weakened = A la máquina de este bot le falta Numba, así que la CPU juega más o menos en nivel Normal.
