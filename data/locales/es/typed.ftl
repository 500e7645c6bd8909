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
