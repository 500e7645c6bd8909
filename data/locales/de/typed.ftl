### German (du): a model-made translation of en/typed.ftl.

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = rot, rote, roter, rotes, roten
typed-green = grün, grüne, grüner, grünes, grünen, gruen, gruene, gruener, gruenes, gruenen
typed-blue = blau, blaue, blauer, blaues, blauen
typed-yellow = gelb, gelbe, gelber, gelbes, gelben
typed-skip = aussetzen, aussetzer, aussetzkarte, sperre
typed-reverse = retour, retourkarte, richtungswechsel, umkehren
typed-draw = zieh, ziehe, ziehen
typed-wild = joker, farbwahl, farbenwahl, farbwunsch, farbwechsel, wunschkarte
typed-numbers = null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun

## Small words in typed times and dates. Every language's are accepted from every player.

typed-start-fillers = in, und
typed-start-one = einer, einem
typed-date-fillers = am, den
