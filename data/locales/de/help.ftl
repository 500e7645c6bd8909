command-help = Die Spiele in einer Minute lernen
option-help-topic = Worüber du lesen möchtest
topic-finding = Eine Partie finden
help-finding =
    ### Eine Partie finden
    - `/play` setzt dich in eine offene Lobby oder in die Warteschlange, bis jemand kommt. Nach einer Minute bietet es den Computer an.
    - Alle im Kanal können bei deiner Suche auf **Mitspielen** tippen, und du bekommst auch Partien in anderem Tempo angeboten.
    - Mit `anywhere` triffst du an einem privaten Tisch Leute von allen Servern, nahe deiner Wertung. Sie sehen nur deinen Anzeigenamen, und `/block` wirkt auch dort. `/leaderboard` in einer DM zeigt die Rangliste dieser Partien.
    - **Hinweise** in `/preferences` schicken eine DM, wenn auf dem Server jemand ein Spiel sucht.
    - Fordere jemanden mit `opponent` oder über **Apps › Herausfordern** in dessen Menü heraus. Der Platz wird freigehalten.
    - Deine zweite Partie in einem Kanal öffnet sich in einem Thread. `/table` listet die Tische zum Zuschauen.
topic-tournaments = Turniere
help-tournaments =
    ### Turniere
    `/tournament new` öffnet die Anmeldung. Drücke **Mitspielen**; die Turnierleitung drückt **Starten** oder setzt `starts_in`, etwa auf `Freitag 20 Uhr` oder `15m`. Du wirst dann an jeden deiner Tische gerufen, und **Meine Partie** führt hin.
    - **Schweizer System:** Jede Runde spielst du gegen Leute mit ähnlich vielen Punkten. Einsteigen kannst du, bis die Hälfte der Runden vorbei ist. Bei Gleichstand zählen die Punkte deiner Gegner, dann die Siege. Ein Freilos gilt dabei als Gegner mit deinen eigenen Punkten. Kein Duell wiederholt sich.
    - **Arena:** Spiel eine Partie nach der anderen, bis die Zeit um ist. Nach zwei Siegen in Folge zählen Siege doppelt. Steig ein, pausiere und kehre zurück, wann du willst. Partien, die am Ende noch laufen, bringen keine Punkte; bei Gleichstand zählen die Siege. Eine Arena kann ein Teamkampf von 2 bis 4 Rollen sein. Für ein Team zählen seine besten fünf.
    - **K.-o.:** Wer seinen Tisch gewinnt, kommt weiter. Ein Remis im Duell wird einmal wiederholt; danach kommt weiter, wer höher gesetzt ist. Gesetzt wird nach Wertung, Freilose gehen an die Besten.

    Ein Sieg bringt so viele Punkte, wie der Tisch Plätze hat, ein Remis 1, ein Freilos 2. Läuft die Zeit einer Runde ab, gewinnt, wer vorn liegt. Läuft deine Zeit ohne eigenen Zug ab, bist du nicht mehr dabei. Aufs Podest kommt nur, wer einen Tisch gewinnt oder, außer im K.-o., dort punktet. Ein Freilos reicht nicht.
    Bei ChromaWerks sitzen zwei am Tisch, bei Chromeld meist drei oder vier. Ein gelöschter oder von der Moderation beendeter Tisch wird wiederholt. Gewertet wird wie sonst.
    Unter **Verwalten** ändert die Turnierleitung Optionen, Pausen, Teilnehmer und Ergebnisse, oder sagt ab. `/tournament show` zeigt den Stand, auch vergangener Turniere.
    -# Ausrichten braucht „Events verwalten“ oder „Server verwalten“, außer `/settings` erlaubt es allen.
topic-venues = DMs und Gruppenchats
help-venues =
    ### DMs und Gruppenchats
    - In der DM des Bots spielst du mit `/chromeld new` und `/chromawerks new` gegen den Computer, in einer Nachricht. Auch Solospiele und das Tagesrätsel gehen dort.
help-user-install =
    - [Füge die App deinem Konto hinzu](<{ $link }>), um in jeder DM, Gruppen-DM und auf jedem Server mit Freunden zu spielen. Sie drücken nur **Mitspielen**. Das sind freie Partien.
    - Dort siehst nur du deine Hand, und der Tisch bleibt nach einem Knopfdruck 14 Minuten aktuell. Jeder Knopf verlängert das.
    - Auch danach verlierst du keinen Zug: Die Uhr wartet auf den nächsten Knopfdruck. Nach einer Woche ohne einen schließt der Tisch.

## /help: each page has at most 2,000 characters.

menu-help = Anderes Thema
topic-start = Erste Schritte
topic-chromeld = So geht Chromeld
topic-house-rules = Hausregeln für Chromeld
topic-chromawerks = So geht ChromaWerks
topic-variants = Draft, Solopartien und Tagesrätsel
topic-tables = Zugzeit, Wertung und Befehle
topic-fair-play = Fairplay und Ranglisten
button-lesson = Lernpartie spielen
help-start =
    ### Willkommen bei Chromatable
    - **Chromeld** von BoardGame Battles: Leg passende Farben ab und werde deine Karten los. Für 2 bis 4 Personen. `/chromeld new`
    - **ChromaWerks** von GJJ Games: Dreh und schieb Karten, bis deine Maschine läuft. Im Duell oder solo. `/chromawerks new`

    Mit `/menu` startest du in zwei Schritten ein Spiel, gegen den Computer oder mit Freunden. Auch jede DM an den Bot bringt das Menü. `/play` findet ein Gegenüber für dich.
help-chromeld =
    ### Chromeld
    Wer zuerst keine Karten mehr hat, gewinnt. Du beginnst mit sieben.
    - Bist du am Zug, leg eine Karte, die zur **Farbe** passt oder **Zahl oder Symbol** der obersten Karte zeigt.
    - **Joker** und **Joker +4** passen immer, und du wünschst dir eine Farbe.
    - Nichts passt? Nimm mit **Ziehen** eine Karte. Passt sie, darfst du sie sofort legen oder behalten.
    - Bei **Aussetzen** setzt die nächste Person aus. **Retour** ändert die Richtung und wirkt zu zweit wie Aussetzen. Bei **+2** und **Joker +4** zieht die nächste Person so viele Karten und setzt aus.

    Deine Hand bekommst du per DM oder über **Meine Hand**. Tipp auf eine Karte, um sie zu legen.
    {""}**Tipp** schlägt in einer ungewerteten Partie eine Karte vor. Danach zeigt dir **Analyse** privat, wo mehr drin war.
    -# Tipp: Behalte mehrere Farben und heb dir einen Joker +4 auf, bis jemand kurz vor dem Sieg steht.
    -# Chromeld ist ein Spiel von BoardGame Battles.
help-house-rules =
    ### Hausregeln für Chromeld
    Wähl sie nach Belieben in der Lobby oder bei `/chromeld new`.
    - **Stapeln:** Kontere +2 oder Joker +4 mit einer passenden solchen Karte, und die Summe trifft die nächste Person. Du darfst stattdessen immer die Strafkarten ziehen.
    - **Reinwerfen:** Legt jemand eine Zahlenkarte und du hast genau die gleiche, darfst du sie außer der Reihe legen. Es geht dann nach dir weiter.
    - **Weiterziehen:** Du ziehst, bis eine Karte passt, und legst oder behältst sie dann.
    - **Sieben-Null:** Bei einer 7 tauschst du deine Hand mit einer Person deiner Wahl. Bei einer 0 wandern alle Hände einen Platz weiter.
    - **Freies Ziehen:** Du darfst auch ziehen, wenn du legen könntest. Danach darfst du nur die gezogene Karte legen.
help-chromawerks =
    ### ChromaWerks
    Wo sich vier Karten berühren, bilden ihre Ecken einen **Block**. Ist jeder der vier Blöcke deines Rasters einfarbig, gewinnst du. Defekte Teile zählen nie.
    Bist du am Zug, tipp auf eine Karte und wähl eine Aktion:
    - **Wenden:** Wende sie waagerecht oder senkrecht.
    - **Drehen:** Dreh sie um 180°.
    - **Schieben:** Schieb sie in ihrer Reihe oder Spalte; die Karten dazwischen rücken nach.
    - **Tauschen:** Tausch sie gegen eine Karte der Gegenseite. Karten in einem fertigen Block sind dafür **gesperrt**, und sofort zurücktauschen ist verboten.

    Haben beide keine Aktionen mehr, gewinnt, wer mehr Blöcke hat.
    -# ChromaWerks ist ein Spiel von GJJ Games. Unsere Karten weichen von der gedruckten Ausgabe ab.
help-variants =
    ### Weitere Spielarten von ChromaWerks
    - **Draft:** Beide Raster sind anfangs leer. Legt abwechselnd die gezogene Karte in eines der beiden, dann folgt das Duell. Wählbar in der Lobby.
    - **Solo 1 (Stapel):** Vollende ein 3x3-Raster. Ein Tausch bringt die unterste Karte des Stapels. Jede Karte, die im Stapel bleibt, zählt einen Punkt. `/chromawerks solo`
    - **Solo 2 (Großraster):** Ein 4x4-Raster mit neun Blöcken, ohne Tauschen. Am Ende zählt jeder fertige Block einen Punkt. Bei Gleichstand liegt in beiden Solos vorn, wer weniger Aktionen braucht.
    - **Tagesrätsel:** Dasselbe Raster für alle, neu um Mitternacht UTC, ohne Tauschen. Dein erster Versuch zählt. `/chromawerks daily`

    Das Menü **{ menu-preview }** zeigt dir eine Aktion, bevor du sie ausführst. Einen **Tipp** gibt es solo oder gegen den Computer; eine Solopartie mit Tipp kommt in keine Rangliste. Im Duell warnt er auch vor Drohungen. Danach zeigt die **Analyse**, wo es eine bessere Aktion gab, und lässt dich zuerst selbst suchen.
help-tables =
    ### Am Tisch
    - Ein Zug dauert je nach Tempo 30 Sekunden, 2 Minuten, 1 Stunde oder 24 Stunden. Verpasst du ihn, spielt der Bot für dich; wer wegbleibt, verliert den Platz.
    - Partien unter Menschen werden gewertet. Partien mit Computer zählen nur in `/stats`.
    - `/hand` zeigt deine Hand oder dein Pult, `/table` holt den Tisch zurück, `/games` listet deine Partien auf, und mit `/resign` verlässt du eine.
    - Eine private Hand oder ein Pult bleibt nach dem letzten Tippen 14 Minuten aktuell; danach holt eine Schaltfläche die Ansicht zurück. **Revanche** lädt die anderen zu einer neuen Partie ein.
    - `best_of` bei `new` macht eine Serie daraus: Partie folgt auf Partie, mit laufendem Stand.
    - `/leaderboard`, `/stats` und `/history` zeigen, wie du dich schlägst.
    - Unter `/preferences` findest du Textmodus, hohen Kontrast, DMs, automatisches Ziehen und deine Sprache. `/privacy` exportiert oder löscht deine Daten.
    - Im Textmodus sagt ein ChromaWerks-Pult, was sich geändert hat und wie jeder Block steht. **Ganzes Raster** nennt jede Karte.
    - `/settings` braucht „Server verwalten“, `/end` und `/status` das oder „Nachrichten verwalten“.
help-fair-play =
    ### Fairplay und Ranglisten
    - Eine Partie unter Menschen wird gewertet, außer sie wurde als ungewertet eröffnet oder ein Duell hat weniger als 10 Aktionen pro Person. Partien mit einem Computer oder mit Freunden außerhalb der Server des Bots sind ungewertet.
    - Wer vor dem ersten eigenen Zug geht, wird nicht gewertet. Ab dem dritten Mal am Tag zählt es als Niederlage. Bleiben weniger als zwei übrig, zählt die Partie für niemanden.
    - Zwischen denselben Personen bringen nur zwei schnelle Aufgaben am Tag einen Gewinn. Eine zu Ende gespielte Partie zählt, außer alle haben ihre letzten zwei Züge verpasst.
    - Deine Wertung gilt als „neu“, bis du 10 gewertete Partien gegen mindestens drei Personen hast. Jeder Server hat eigene Wertungen; serverübergreifende Partien haben eine gemeinsame.
    - In der Monatsrangliste punkten nur deine ersten drei Siege gegen dieselbe Person. Bei Gleichstand zählt die Zahl der Besiegten, dann die aller Siege. Wer gleichauf liegt, teilt den Platz.
    - Löschst du deine Daten binnen einer Woche, nachdem du gewertet gespielt oder eine Partie ohne Zug verlassen hast, spielst du eine Woche ungewertet. Einen zweiten Versuch beim Tagesrätsel bringt es nicht.
    - `/leaderboard` öffnet mit `when` frühere Monate und Tage und postet mit `share` die Rangliste. Ein gelöstes Rätsel lässt sich per Schaltfläche teilen.
    - `/block` hält jemanden von deinen Lobbys und Herausforderungen fern, ohne es mitzuteilen. Gegen jemanden von einem anderen Server kannst du über **Blockieren** auch den Namen dem Betreiber des Bots melden.
    - Mit `/moderate` kann die Moderation ein Ergebnis streichen, eine Wertung zurücksetzen und jemanden ausblenden oder sperren. Eine gestrichene Partie zählt nirgends. `/settings` legt einen Kanal für Ankündigungen und eine Champion-Rolle fest.

## The guided games

guided-learner = Lehrling
guided-title = **Lernpartie** · Schritt { $number } von { $last }
guided-won = 🏆 **Du hast gewonnen!**
guided-other-move = Das ist erlaubt, aber hier gibt es einen besseren Zug. Probier den fett gedruckten.
guided-chromeld-1 = Die oberste Karte ist rot, also passt jede rote Karte. Leg **Rot 7**.
guided-chromeld-2 = Rot hast du nicht mehr, aber die gleiche Zahl passt auch. Leg **Grün 4**, um die Farbe zu wechseln.
guided-chromeld-3 = Leg **Grün Aussetzen**. Der Computer setzt aus, und du bist noch einmal am Zug.
guided-chromeld-4 = Blau 5 passt weder zur Farbe noch zum Symbol. Drück **Ziehen**.
guided-chromeld-5 = Ein Joker! Passt die gezogene Karte, darfst du sie sofort legen. Wünsch dir **Blau**, die Farbe deiner letzten Karte.
guided-chromeld-6 = Leg **Blau 5** und gewinne.
guided-chromeld-done = Das ist schon das ganze Spiel. Eröffne mit `/chromeld new` einen echten Tisch.
guided-chromawerks-1 = Sieh dir die Ecken an, wo sich die Karten 1, 2, 4 und 5 berühren: Drei passen zusammen. Die vierte liegt auf der Rückseite von Karte 1. Wähl **Karte 1 waagerecht wenden**.
guided-chromawerks-2 = Ein Block! Seine Karten sind jetzt fürs Tauschen gesperrt. Karte 7 hat die richtige Farbe, aber in der falschen Ecke. Wähl **Karte 7 drehen**.
guided-chromawerks-3 = Karte 9 würde den Block oben rechts vollenden. Wähl **Karte 9 auf Feld 3 schieben**; die Karten darüber rücken nach unten.
guided-chromawerks-4 = Ein Block fehlt noch, und die Gegenseite hat die Karte dafür. Wähl **Karte 9 gegen fremde 5 tauschen**.
guided-chromawerks-done = Vier Blöcke: Deine Maschine läuft. Am echten Tisch tippst du erst auf eine Karte, dann auf die Aktion. Probier `/chromawerks new` oder `/chromawerks daily`.

## Chromeld's lesson

lesson-match = Leg passend ab. Wer zuerst fertig ist, gewinnt.
lesson-top-card = Oberste Karte
lesson-same-color = Gleiche Farbe
lesson-same-number = Gleiche Zahl
lesson-wild = Passt immer
lesson-no-match = Passt nicht
lesson-skip = Die nächste Person setzt aus.
lesson-reverse = Richtungswechsel. Zu zweit wie Aussetzen.
lesson-draw-2 = Die nächste Person zieht 2 und setzt aus.
lesson-name = Du wünschst dir eine Farbe.
lesson-draw-4 = Joker; die nächste Person zieht 4 und setzt aus.
lesson-chromeld-alt = Auf Rot 7 darfst du Rot 2 (gleiche Farbe), Blau 7 (gleiche Zahl) oder einen Joker legen, aber nicht Grün 4. Aussetzen: Die nächste Person setzt aus. Retour: Die Richtung wechselt; zu zweit wirkt die Karte wie Aussetzen. +2: Die nächste Person zieht zwei Karten und setzt aus. Joker: Du wünschst dir eine Farbe. Joker +4: Du wünschst dir eine Farbe, und die nächste Person zieht vier Karten und setzt aus. Rote Karten zeigen ein Dreieck, grüne ein Quadrat, blaue einen Kreis und gelbe einen Stern.

## ChromaWerks' lesson

lesson-goal = Vollende vier Blöcke und gewinne.
lesson-block = Wo sich vier Karten treffen, bilden vier Ecken einer Farbe einen Block.
lesson-lock = Seine Karten sind gesperrt: Niemand kann sie tauschen.
lesson-other-side = Das kleine Bild zeigt die Rückseite der Karte.
lesson-gears = Räder
lesson-belts = Riemen
lesson-pipes = Rohre
lesson-broken = Defekt
lesson-flip = Wenden
lesson-flip-does = Wende eine Karte, waagerecht oder senkrecht.
lesson-rotate = Drehen
lesson-rotate-does = Dreh eine Karte um 180°.
lesson-slide = Schieben
lesson-slide-does = Schieb eine Karte in ihrer Reihe oder Spalte.
lesson-swap = Tauschen
lesson-swap-does = Tausch eine ungesperrte Karte mit der Gegenseite.
lesson-chromawerks-alt = Vier Karten treffen sich, und alle vier inneren Ecken zeigen rote Zahnräder: Das ist ein fertiger Block. Vier Blöcke gewinnen. Die Karten eines Blocks sind gesperrt, niemand kann sie tauschen. Die Ecken zeigen rote Zahnräder, gelbe Riemen, blaue Rohre oder defekte Teile, die nie zählen. Ein kleines Bild auf jeder Karte zeigt ihre Rückseite. Pro Zug hast du eine Aktion. Wenden: Wende eine Karte, waagerecht oder senkrecht. Drehen: Dreh sie um 180 Grad. Schieben: Schieb sie in ihrer Reihe oder Spalte. Tauschen: Tausch eine ungesperrte Karte mit der Gegenseite.

## Badges

topic-badges = Abzeichen und dein Profil
help-badges =
    ### Abzeichen und dein Profil
    - Es gibt zwölf Abzeichen: gegen Menschen, gegen den Computer und in Solospielen. Öffne `/stats` und tippe auf **Abzeichen**, um zu sehen, wofür es sie gibt und wie weit du bist.
    - Ein Sieg zählt, wenn die Partie zu Ende gespielt wurde, ohne Aufgabe, Tipp, Zurücknehmen oder Platzwechsel. Partytische und Duelle mit weniger als 10 Aktionen zählen nicht.
    - Frühere Partien zählen mit, und eine annullierte nimmt ihr Abzeichen zurück. Gewertete Siege zählen auf ihrem Server. Die anderen Abzeichen hast du überall.
    - Das Ergebnis einer Partie nennt die beste Neuigkeit: ein Abzeichen, einen Aufstieg in den Top Ten, eine Siegesserie oder die Gesamtbilanz zweier Gegner.
    - **Teilen** in `/stats` postet dein Profil als Karte.
    - Hältst du dich in `/preferences` aus den Ranglisten heraus, sehen andere keine Neuigkeiten über dich.

## Pauses and missed turns

topic-breaks = Pausen und verpasste Züge
help-breaks =
    ### Pausen und verpasste Züge
    - **Allein läuft keine Uhr.** Gegen den Computer oder im Solospiel wartet das Spiel nach deinem letzten Zug eine Woche, und `/games` holt es zurück. Das Tagesrätsel wartet einen Tag.
    - **Pause** hält ein schnelles oder normales Spiel fünf Minuten an, einmal pro Person. Wer pausiert hat, kann früher auf **Weiter** tippen. Im gewerteten Duell muss dein Gegenüber zustimmen. In Turnierspielen gibt es keine Pause.
    - **Verpasst du einen Zug,** wird er für dich gespielt, und deine Züge bleiben kurz, damit niemand warten muss. Tippe auf **Bin zurück** oder irgendetwas anderes in diesem Spiel, dann hast du wieder die volle Zeit.
    - Dein Platz bleibt dir noch mindestens zwei volle Zugzeiten. Danach gilt Wegbleiben als Aufgabe.
    - Kannst du nur ziehen, zieht der Bot für dich, außer mit der Hausregel für freies Ziehen. In `/preferences` schaltest du das aus.
    - In einer Arena steht **Pausieren** bei jedem Ergebnis. Tippe binnen 8 Sekunden darauf, um das nächste Spiel auszusetzen.

## Practice

topic-practice = Kurse und Üben
help-practice =
    ### Kurse und Üben
    Nichts davon ändert Wertung, Bestenliste oder Serie.
    - **Kurse** zeigen die wichtigsten Ideen jedes Spiels, mit je ein oder zwei Rätseln.
    - **Meine Fehler** macht Rätsel aus Chancen, die du in deinen letzten Partien verpasst hast. Verpasst du eine wieder, kommt sie nach einer Stunde zurück, bis du sie ohne Hilfe löst.
    - Tippe nach deinem Versuch beim Tagesrätsel auf **Lösung zeigen** oder **Noch einmal**. Unter **Frühere Tage** findest du die älteren.

## Party tables

topic-party = Partytische
help-party =
    ### Partytische
    Chromeld für bis zu acht, unsere Ergänzung zum veröffentlichten Spiel. Regeln und Karten bleiben gleich, Hausregeln und Computer funktionieren wie gewohnt. Ein Partytisch ist immer ungewertet.
    - Setze `party` bei `/chromeld new`, oder drücke als Host in der Lobby **Party**.
    - Die Lobby ist voll? Drücke trotzdem **Mitspielen**, dann wird der Host gebeten, Platz zu machen.
    - In Turnieren und bei `/play` sitzen höchstens vier am Tisch.

## The daily puzzle, and setting a server up

topic-daily = Tagesrätsel, Erinnerungen und Server einrichten
help-daily =
    ### Jeden Tag ein Rätsel
    - Alle bekommen dasselbe Raster und einen Versuch: `/chromawerks daily`. Es wechselt um Mitternacht UTC. Löse es täglich für eine Serie.
    - **Erinnere mich**, unter einem beendeten Rätsel oder in `/preferences`, schickt dir vier Stunden vor dem Ende deiner Serie eine DM, falls du noch nicht gespielt hast. Ein Tippen stellt das ab.
    - Der **Tagesbeitrag** eines Servers hat einen Knopf zum **Spielen** und nennt alle, die das Rätsel lösen. Er pingt niemanden. Nach drei Tagen ohne Spiel ruht er, bis wieder jemand spielt.
    ### Für die Moderation
    - **Einrichten**, in der Begrüßung oder in `/settings`, öffnet ein Formular: Spielkanal, Tagesbeitrag mit Uhrzeit, Zeitzone und Sprache.
    - Gib als Zeitzone eine Stadt oder ein Land ein, dort oder in `/settings time_zone`. Eine Stadt folgt der Sommerzeit, eine Angabe wie UTC+2 nicht.

## The computer's levels

topic-levels = Die Stufen des Computers
help-levels =
    ### Die Stufen des Computers
    Auf **Auto** spielt der Computer, wenn du allein spielst und keine Stufe wählst. Er sucht eine ausgeglichene Partie.
    - Deine Stufe reicht in jedem Spiel von 0 bis 100: Einsteiger ist 0, Leicht 25, Normal 50, Schwer 75 und Profi 100.
    - Sie beginnt bei 0, steigt mit Siegen und sinkt mit Niederlagen, anfangs schnell. Tisch und Ergebnis zeigen sie.
    - Sie ändert sich nur zwischen den Partien. Der Computer sieht nie deine Karten und lässt dich nie gewinnen.
    - Nicht gezählt werden Siege und Unentschieden mit Tipp oder zurückgenommenem Zug, Partien mit anderen Leuten, unbeendete, annullierte und vor deinem fünften Zug aufgegebene.
    - Eine feste Stufe wählst du mit `level` bei `/chromeld new` oder `/chromawerks new`, oder in der Lobby. Mit mehreren Leuten spielen Computer auf Normal, wenn nichts anderes gewählt ist.

## Seats, draws and undo

topic-seats = Einspringen, Remis und Rückgängig
help-seats =
    ### Einspringen, Remis und Rückgängig
    - **Übergeben** gibt deinen Platz in einer freien Chromeld-Partie an den Computer. Wer später kommt, löst mit **Platz nehmen** einen Computer ab. Für beide zählt weder Sieg noch Niederlage, und wer eine Hand gesehen hat, bekommt in dieser Partie keinen anderen Platz.
    - **Platz nehmen** merkt dich außerhalb von Turnieren auch für die nächste Partie vor. Die Revanche lädt dich auf einen freien Platz oder den eines Computers ein. Am vollen Tisch rückst du nach, wenn jemand ablehnt. Wer allein gegen den Computer spielt, wird vorher gefragt.
    - **Remis anbieten** gibt es im ChromaWerks-Duell zwischen Menschen. Es zählt, sobald beide fünf Züge gemacht haben. Davor bricht es die Partie ab und ist in Turnieren und Serien nicht erlaubt. Ein Zug deines Gegenübers lehnt ab; nach einem eigenen Zug darfst du erneut anbieten.
    - **Rückgängig** nimmt deine letzte Aktion zurück, allein oder in ChromaWerks gegen den Computer, samt dessen Antwort. Wie bei einem Tipp kommt das Ergebnis in keine Rangliste. Züge im Draft und ein Tausch mit dem Stapel bleiben, weil sie eine verdeckte Karte gezeigt haben.

## The call and the check-in

topic-calls = Aufruf und Erinnerungen
help-calls =
    ### Aufruf und Erinnerungen
    Hat ein Turnier einen festen Start, bekommen alle Angemeldeten 15 Minuten vorher einen Ping.
    - Drücke bei schnellem und normalem Tempo **Ich bin da**, um ab der ersten Runde mitzuspielen. Eine Anmeldung in diesen 15 Minuten zählt auch.
    - Zu spät? Drücke trotzdem, dann spielst du ab der nächsten Runde oder Partie mit. Nur in ein K.-o.-Turnier kommt später niemand hinein.
    - **Erinnere mich** an der Anmeldung eines Spieleabends bringt dir vor jedem Abend eine DM. In jeder Erinnerung kannst du das abstellen.
    -# Die Turnierleitung kann unter **Verwalten** auch eine Rolle aufrufen lassen. Darf der Bot Events erstellen, steht das Turnier auch in den Events des Servers.

## Game nights

topic-nights = Spieleabende
help-nights =
    ### Spieleabende
    Gib bei `/tournament new` einen Start wie `Freitag 20:00` an und setze `repeat`. Jede weitere Anmeldung öffnet von selbst, das ganze Jahr zur selben Ortszeit. Monatlich bleibt das Datum, in kurzen Monaten gilt der letzte Tag.
    - Tippe auf **Verwalten** und **Spieleabend**, um einmal auszusetzen, den Rhythmus zu ändern oder aufzuhören. Zwischen den Abenden hilft `/tournament show`.
    - Geänderte Einstellungen gelten auch später. Eine neue Zeit gilt für einen Abend, außer du tippst auf **Alle Abende verlegen**.
    - Nach drei leeren Abenden ruht er, bis die Turnierleitung auf **Aufwecken** tippt.

## Seasons

topic-seasons = Saisons und Export
help-seasons =
    ### Saisons
    Ein Turnier, das sich wiederholt, führt eine Saisontabelle. Tippe auf **Saison**, um sie und frühere Saisons zu sehen.
    - Pro Abend gibt es 10, 7, 5 und 3 Punkte für die ersten vier Plätze und 1 für alle anderen, die eine Partie beendet haben. Computer behalten ihre Plätze, bekommen aber keine Punkte.
    - Nach zwölf Abenden gewinnt, wer vorn liegt, und die nächste Saison beginnt. Bei Gleichstand wird der Platz geteilt. Die Turnierleitung kann die Länge unter **Mehr Optionen** ändern.
    - Ein ausgelassener oder leerer Abend zählt nicht. Wird der Spieleabend beendet, bleibt seine Saison unvollendet.
    ### Export
    Tippe unter einer Tabelle, einer Saison oder `/leaderboard` auf **Export**, um eine CSV-Datei für deine Tabellenkalkulation zu bekommen.
