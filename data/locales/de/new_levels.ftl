## tables: the computer's levels

level-auto = Auto
level-beginner = Einsteiger
auto-at = Auto, { $strength } von 100
auto-between = zwischen { $weaker } und { $stronger }
auto-result = { $player } · Stufe gegen den Computer: **{ $level }**
auto-uncounted-company = Auto richtet sich nur nach Partien, die eine Person allein gegen den Computer spielt.
auto-uncounted-helped = Mit Tipp oder zurückgenommenem Zug ändert nur eine Niederlage deine Stufe gegen den Computer.
auto-uncounted-short = Die Partie war zu kurz, um deine Stufe gegen den Computer zu ändern.
auto-held-back = Auto spielt höchstens auf Stufe Schwer, bis Numba für den Bot installiert ist.

## help: the computer's levels

topic-levels = Die Stufen des Computers
help-levels =
    ### Die Stufen des Computers
    Auf **Auto** spielt der Computer, wenn du allein spielst und keine Stufe wählst. Er sucht eine ausgeglichene Partie.
    - Deine Stufe reicht in jedem Spiel von 0 bis 100: Einsteiger ist 0, Leicht 25, Normal 50, Schwer 75 und Profi 100.
    - Sie beginnt bei 0, steigt mit Siegen und sinkt mit Niederlagen, anfangs schnell. Tisch und Ergebnis zeigen sie.
    - Sie ändert sich nur zwischen den Partien. Der Computer sieht nie deine Karten und lässt dich nie gewinnen.
    - Nicht gezählt werden Siege und Unentschieden mit Tipp oder zurückgenommenem Zug, Partien mit anderen Leuten, unbeendete, annullierte und vor deinem fünften Zug aufgegebene.
    - Eine feste Stufe wählst du mit `level` bei `/chromeld new` oder `/chromawerks new`, oder in der Lobby. Mit mehreren Leuten spielen Computer auf Normal, wenn nichts anderes gewählt ist.
