## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = vermelho, vermelha
typed-green = verde
typed-blue = azul
typed-yellow = amarelo, amarela
typed-skip = bloqueio, bloquear, bloqueia, pular, pula, pulo
typed-reverse = inverter, inverte, inversão, inversao, inverso, reverso, reversa
typed-draw = comprar, compra, compre, mais
typed-wild = curinga, coringa
typed-numbers = zero, um, dois, três, quatro, cinco, seis, sete, oito, nove

## Small words in typed times and dates. Every language's are accepted from every player.

typed-start-fillers = em, e
typed-start-one = um, uma
typed-date-fillers = de
