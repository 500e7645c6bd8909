## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = rouge
typed-green = vert, verte
typed-blue = bleu, bleue
typed-yellow = jaune
typed-skip = blocage, bloque, passe, passer, saut, saute
typed-reverse = inverse, inversion, inverser, sens
typed-draw = pioche, piocher, pige
typed-wild = joker
typed-numbers = zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf

## Small words in typed times and dates. Every language's are accepted from every player.

typed-start-fillers = dans, et
typed-start-one = un, une
typed-date-fillers = de, le, er
