## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = red
typed-green = green
typed-blue = blue
typed-yellow = yellow
typed-skip = skip
typed-reverse = reverse
typed-draw = draw
typed-wild = wild
# From 0 to 9, in order.
typed-numbers = zero, one, two, three, four, five, six, seven, eight, nine

## Small words in typed times and dates. Every language's are accepted from every player.

# Skipped in a tournament's start, as in "in 2 hours and 5 minutes".
typed-start-fillers = in, and
# They stand for 1, as in "an hour".
typed-start-one = a, an
# Skipped in a date, as in "the 10th of March".
typed-date-fillers = of, the, st, nd, rd, th
