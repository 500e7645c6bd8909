option-chromeld-new-opponent = Wen du herausforderst; der Platz wird freigehalten
option-chromeld-new-opponent_2 = Eine zweite Person, die du herausforderst
option-chromeld-new-opponent_3 = Eine dritte Person, die du herausforderst
command-chromeld = Chromeld: Leg passende Farben ab und werde deine Karten los
command-chromeld-new = Eine Chromeld-Lobby für 2 bis 4 Personen öffnen
option-chromeld-new-computers = Wie viele Computer mitspielen
option-chromeld-new-level = Wie stark die Computer spielen
option-chromeld-new-pace = Wie lange ein Zug dauern darf
option-chromeld-new-stacking = Hausregel: +2 oder Joker +4 mit einer weiteren solchen Karte weitergeben
option-chromeld-new-jump_in = Hausregel: die gleiche Zahlenkarte außer der Reihe legen
option-chromeld-new-draw_until_playable = Hausregel: ziehen, bis eine Karte passt
option-chromeld-new-seven_zero = Hausregel: Bei einer 7 werden Hände getauscht, bei einer 0 wandern alle weiter
option-chromeld-new-free_draw = Hausregel: auch ziehen, wenn du legen könntest
option-chromeld-new-rated = Bei False bleibt die Partie ungewertet
command-chromeld-play = Eine Karte legen
option-chromeld-play-card = Die Karte, etwa R7, grün aussetzen oder +4
option-chromeld-play-color = Die Wunschfarbe für einen Joker
option-chromeld-play-swap_with = Bei Sieben-Null: mit wem du bei deiner 7 die Hand tauschst
command-chromeld-draw = Eine Karte oder die Strafkarten ziehen
command-chromeld-pass = Passen und die eben gezogene Karte behalten
chromeld-two-colors = Das sind zwei verschiedene Farben. Nenn nur eine.
chromeld-unknown-color = „{ $typed }“ ist keine Farbe dieses Spiels. Wähl Rot, Grün, Blau oder Gelb.
chromeld-which-card = Welche Karte meinst du: { $choices }? Gib sie mit ihrer Farbe ein.
chromeld-no-such-rank = { $rank } hast du in keiner Farbe. Wähl eine Karte aus deiner Hand.
chromeld-unknown-player = „{ $typed }“ passt nicht eindeutig zu einer Person an diesem Tisch. Wähl eine aus der Liste.
option-chromeld-new-best_of = Eine Serie aus höchstens so vielen Partien spielen.

## Chromeld

event-played = { $player } legt { $card }.
event-played-wild = { $player } legt { $card } und wünscht sich { $color }.
event-jumped-in = { $player } wirft { $card } rein.
event-drew =
    { $count ->
        [one] { $player } zieht { $count } Karte.
       *[other] { $player } zieht { $count } Karten.
    }
event-took-penalty =
    { $count ->
        [0] { $player } setzt aus.
        [one] { $player } zieht { $count } Karte und setzt aus.
       *[other] { $player } zieht { $count } Karten und setzt aus.
    }
event-nothing-to-draw = Es gibt keine Karten mehr zu ziehen.
event-passed = { $player } behält die Karte und passt.
event-skipped = { $player } setzt aus.
event-reversed = Die Richtung wechselt.
event-owes =
    { $count ->
        [one] { $player } muss stapeln oder { $count } Karte ziehen.
       *[other] { $player } muss stapeln oder { $count } Karten ziehen.
    }
event-reshuffled = Die Ablage wird zu einem neuen Stapel gemischt.
event-swapped-hands = { $player } tauscht die Hand mit { $target }.
event-passed-hands = Alle Hände wandern einen Platz weiter.

## Chromeld in words

text-top-card = Oben liegt { $card }.
text-top-card-named = Oben liegt { $card }, gewünscht ist { $color }.
text-top-card-open = Oben liegt { $card }, also passt jede Karte.
text-owes =
    { $count ->
        [one] { $player } ist am Zug; es droht { $count } Strafkarte.
       *[other] { $player } ist am Zug; es drohen { $count } Strafkarten.
    }
text-deciding = { $player } hat eine Karte gezogen und darf sie legen oder passen.
text-holds =
    { $count ->
        [one] { $player } hat { $count } Karte.
       *[other] { $player } hat { $count } Karten.
    }
text-direction-down = Gespielt wird in dieser Liste von oben nach unten.
text-direction-up = Gespielt wird in dieser Liste von unten nach oben.
text-house-rules = Hausregeln: { $rules }.
text-hand =
    { $count ->
        [one] Du hast { $count } Karte: { $cards }.
       *[other] Du hast { $count } Karten: { $cards }.
    }
text-hand-empty = Du hast keine Karten.
text-twins = { $card } ×{ $count }
text-just-drawn = Du hast gerade { $card } gezogen.
text-playable = Du kannst legen: { $cards }.
text-all-playable = Du kannst jede davon legen.
text-none-playable = Du hast keine passende Karte.

## Chromeld's refusals

chromeld-unreadable-move = „{ $typed }“ ist kein Chromeld-Zug. Züge sehen so aus: play R7, play W G, draw, pass oder resign.
chromeld-unreadable-card = „{ $typed }“ ist keine Karte. Probier R7, rot 7, grün aussetzen, joker oder +4.
chromeld-not-in-hand = { $card } hast du nicht. Wähl eine Karte aus deiner Hand.
chromeld-no-match = { $card } passt nicht auf { $top }. Leg { $color }, die gleiche Zahl, das gleiche Symbol oder einen Joker.
chromeld-no-match-wild = { $card } passt nicht: Mit { $top } wurde { $color } gewünscht. Leg { $color } oder einen Joker.
chromeld-needs-color = { $card } braucht eine Farbe: Rot, Grün, Blau oder Gelb.
chromeld-no-color = Eine Farbe wünschst du dir nur mit einem Joker. Leg { $card } ohne Farbwunsch.
chromeld-needs-target = Bei einer 7 werden Hände getauscht. Gib an, mit wem du tauschst.
chromeld-bad-target = Tausch mit einer anderen Person, die noch im Spiel ist.
chromeld-no-target = Mit dieser Karte tauschst du keine Hand. Das geht nur mit einer 7 bei der Regel Sieben-Null, und nicht als letzte Karte.
chromeld-play-drawn-or-pass = Du hast gerade { $card } gezogen. Leg diese Karte oder passe, um sie zu behalten.
chromeld-answer-stack = Mit { $card } wehrst du die { $count } Strafkarten nicht ab. Leg eine passende +2 oder einen Joker +4, oder zieh.
chromeld-must-play = Du hast eine passende Karte und darfst daher nicht ziehen. Leg eine Karte.
chromeld-nothing-to-pass = Passen kannst du nur, nachdem du eine spielbare Karte gezogen hast. Leg eine Karte oder zieh, wenn du keine legen kannst.

## Chromeld's hand

button-hand = Meine Hand
button-no-dms = Keine DMs
button-draw = Ziehen
button-pass = Passen
button-play = { $card } legen
button-jump-in = Reinwerfen: { $card }
button-take-stack =
    { $count ->
        [one] { $count } Karte ziehen
       *[other] { $count } Karten ziehen
    }
button-swap-hands =
    { $count ->
        [one] { $player } ({ $count } Karte)
       *[other] { $player } ({ $count } Karten)
    }
prompt-color = **{ $card }: Welche Farbe wünschst du dir?**
prompt-swap-hands = **{ $card }: Mit wem tauschst du die Hand?**
prompt-jump-in = **Du kannst reinwerfen!**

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

## Party tables

party-table = Partytisch (ungewertet)
option-chromeld-new-party = Ein Partytisch: bis zu acht Plätze, immer ungewertet

## Too many computers

party-needed = An einem normalen Tisch haben neben dir { $most } Computer Platz. Setze `party` auf True für bis zu acht Plätze.

## Swapping hands at a party table

menu-swap-hands = Karten tauschen mit …
