## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = rojo, roja
typed-green = verde
typed-blue = azul
typed-yellow = amarillo, amarilla
typed-skip = salto, salta, saltar, bloqueo
typed-reverse = giro, reversa, reverso, sentido, invertir
typed-draw = roba, robar, toma, más, mas
typed-wild = comodín, comodin
typed-numbers = cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve

## Small words in typed times and dates. Every language's are accepted from every player.

typed-start-fillers = en, y
typed-start-one = un, una
typed-date-fillers = de, del
