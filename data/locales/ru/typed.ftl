### Russian (вы): a model-made translation of en/typed.ftl.

## Words that /chromeld play accepts besides English: single words, with commas between them.

typed-red = красный, красная, красное, красные, красную
typed-green = зелёный, зелёная, зелёное, зелёные, зелёную, зеленый, зеленая, зеленое, зеленые, зеленую
typed-blue = синий, синяя, синее, синие, синюю, голубой, голубая, голубое, голубые, голубую
typed-yellow = жёлтый, жёлтая, жёлтое, жёлтые, жёлтую, желтый, желтая, желтое, желтые, желтую
typed-skip = пропуск, пропусти, стоп, скип
typed-reverse = разворот, реверс
typed-draw = плюс, возьми, взять
typed-wild = джокер, дикая, дикий, дикую
typed-numbers = ноль, единица, двойка, тройка, четвёрка, пятёрка, шестёрка, семёрка, восьмёрка, девятка

## Small words in typed times and dates. Every language's are accepted from every player.

typed-start-fillers = через, и
typed-start-one = один, одну
typed-date-fillers = г, года
