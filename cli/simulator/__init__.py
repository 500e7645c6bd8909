"""simcord in real time.

It was made for tests: its clock stands still, each action waits out the timers that are near, and
a page changes only when told to. Its public calls cannot undo that, since a refresh refuses any
click that overlaps or follows it. So this package overrides its internals, and is the reason why
requirements.txt pins its minor version. Tests and benchmarks take theirs from `internals`.
"""
