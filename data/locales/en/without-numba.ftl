level-needs-numba = That level needs Numba, a program that this bot's machine lacks. Choose a lower level.
level-weakened = This bot's machine lacks Numba, so the computer plays at about the Normal level.
