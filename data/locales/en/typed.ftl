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
