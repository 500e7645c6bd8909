## tables: stand-ins

seat-handed-over = Du hast deinen Platz dem Computer übergeben und siehst seine Karten nicht mehr.
button-hand-over = Übergeben
button-hand-over-now = Ja, übergeben
ask-hand-over = Deinen Platz in { $game } dem Computer übergeben? Die anderen spielen weiter, und für dich zählt weder Sieg noch Niederlage.
ask-hand-over-series = Die Serie endet dann nach dieser Partie.
hand-over-done = Der Computer hat jetzt deinen Platz. Mit **Platz nehmen** am Tisch bekommst du ihn zurück: { $link }
hand-over-last = Außer dir spielt hier kein Mensch mehr, also wartet niemand. Komm später wieder oder gib auf.
stand-ins-casual-only = In dieser Partie werden keine Plätze übergeben. Das geht nur in freien Partien mit Handkarten, außerhalb von Turnieren.
button-take-over = { $player } ablösen
ask-which-seat = Übernimm jetzt die Karten eines Computers, ohne Sieg oder Niederlage für dich, oder warte auf die nächste Partie.
take-over-seen-a-hand = Du hast in dieser Partie schon eine Hand gesehen und kannst keinen anderen Platz nehmen. In der nächsten Partie bist du willkommen.
take-over-seat-taken = Auf diesem Platz sitzt kein Computer mehr. **Platz nehmen** zeigt, was frei ist.
take-over-in-series = Eine Serie behält ihre Besetzung bis zum Schluss. Du kannst in der Partie danach mitspielen.
take-over-closed = In dieser Partie kann kein Platz mehr übernommen werden. Du kannst in der nächsten mitspielen.
seat-taken-over = { $player } hat den Computer abgelöst.
seat-left-to-computer = Der Computer spielt für { $player } weiter.
ask-leave-stand-in = In { $game } aufgeben? Du hast diesen Platz übernommen, also zählt es nicht als Niederlage.
result-stand-in = { $player }: Dieser Platz wurde übergeben und bringt weder Sieg noch Niederlage.
history-stand-in = Eingesprungen: nicht gewertet
review-before-you = { $move } (gespielt, bevor du übernommen hast)

## tables: a seat in the next game

button-take-a-seat = Platz nehmen
button-next-seat = Nächste Partie mitspielen
button-withdraw-request = Doch nicht
button-let-in = Dazuholen
button-let-in-now = Ja, dazuholen
seat-in-line = Du bist Nummer { $number } auf der Warteliste. Sobald jemand **Revanche** drückt, wirst du eingeladen.
seat-in-line-full = Du bist Nummer { $number } auf der Warteliste. Der Tisch ist voll: Du wirst eingeladen, wenn jemand eine Revanche ablehnt.
seat-after-series = Zuerst wird die Serie zu Ende gespielt.
seat-line = Für die nächste Partie vorgemerkt: { $players }
seat-line-full = Die Warteliste dieses Tischs ist voll (höchstens { $limit }). Eröffne mit `/menu` einen eigenen Tisch.
seat-asked = { $player } spielt allein gegen den Computer und wurde darum gefragt. Ein Ja siehst du am Tisch.
seat-asks-to-join = 👋 **{ $player }** möchte mitspielen.
ask-let-in-now = Darf **{ $player }** in dieser Partie einen Computer ablösen? Dann können auch andere einsteigen.
ask-let-in-next = Soll **{ $player }** zu deiner Revanche eingeladen werden? Ist der Tisch voll, macht ein Computer Platz.
seat-let-in = Abgemacht. Viel Spaß!
seat-turned-away = Die Partie bleibt deine. Solange sie läuft, kommt von dieser Person keine Anfrage mehr.
seat-guest-unable = Diese Person kann hier gerade nicht Platz nehmen. Spiel weiter!
seat-request-gone = Diese Anfrage nach einem Platz ist nicht mehr offen.
seat-request-withdrawn = Du wartest hier nicht mehr auf einen Platz.
seat-already-yours = Du hast hier schon einen Platz. Dieser Button ist für alle, die zuschauen.
seat-given-up = Du hast diese Partie verlassen und kannst darin keinen anderen Platz nehmen. Zur Revanche wirst du eingeladen.
seat-unavailable = An diesem Tisch ist kein Platz für dich. Eröffne mit `/menu` einen eigenen.
seat-in-tournament = Wer hier sitzt, bestimmt das Turnier. `/tournament show` zeigt, ob du noch einsteigen kannst.

## tables: a draw by agreement

button-offer-draw = Remis anbieten
button-accept-draw = Remis annehmen
button-accept-abort = Annehmen, abbrechen
draw-offered = 🤝 **{ $player }** bietet ein Remis an.
draw-offered-early = 🤝 **{ $player }** bietet ein Remis an. Vor Zug { $count } bricht es die Partie ab.
draw-declined = { $player } hat das Remis abgelehnt.
result-draw-agreed = 🤝 **Remis vereinbart.**
result-draw-aborted = **Einvernehmlich abgebrochen.** Die Partie zählt nicht, denn ein Remis zählt erst nach Zug { $count } von beiden.
history-ends-by-agreement = Diese Partie wurde einvernehmlich beendet. Die Datei enthält nur die Züge und hört dort auf.
draw-too-early = In Turnieren und Serien kannst du ein Remis anbieten, sobald ihr beide Zug { $count } gemacht habt.
draw-already-offered = Du hast schon ein Remis angeboten. Nach deinem nächsten Zug geht es wieder.
draw-own-offer = Dein Remisangebot steht. Antworten muss dein Gegenüber.
draw-no-offer = Gerade wird kein Remis angeboten. Du kannst selbst eines anbieten.
draw-now-counts = Inzwischen wurde gezogen, ein Remis würde jetzt zählen. Drück **Remis annehmen**, wenn du es noch willst.
draw-not-here = Ein Remis lässt sich nur in einem Duell zwischen zwei Menschen vereinbaren.

## tables: undo

button-take-back = Rückgängig
button-take-back-now = Ja, zurücknehmen
ask-take-back = Deine letzte Aktion in **{ $game }** zurücknehmen? Diese Partie kommt dann in keine Rangliste.
ask-take-back-daily = Deine letzte Aktion in **{ $game }** zurücknehmen? Dieser Versuch kommt dann nicht in die Rangliste und zählt nicht für deine Serie.
result-undone = Eine Aktion wurde zurückgenommen, daher kommt diese Partie in keine Rangliste.
undo-not-here = In dieser Partie lässt sich nichts zurücknehmen. Das geht nur allein oder im Duell gegen den Computer, außerhalb von Turnieren.
undo-nothing = Du hast noch keine Aktion, die du zurücknehmen könntest.
undo-card-shown = Dieser Zug hat eine verdeckte Karte gezeigt und lässt sich nicht zurücknehmen.
undo-stale = Die Partie hat sich inzwischen geändert, daher wurde nichts zurückgenommen. Nimm das neueste **Rückgängig**.

## help: seats, draws and undo

topic-seats = Einspringen, Remis und Rückgängig
help-seats =
    ### Einspringen, Remis und Rückgängig
    - **Übergeben** gibt deinen Platz in einer freien Chromeld-Partie an den Computer. Wer später kommt, löst mit **Platz nehmen** einen Computer ab. Für beide zählt weder Sieg noch Niederlage, und wer eine Hand gesehen hat, bekommt in dieser Partie keinen anderen Platz.
    - **Platz nehmen** merkt dich außerhalb von Turnieren auch für die nächste Partie vor. Die Revanche lädt dich auf einen freien Platz oder den eines Computers ein. Am vollen Tisch rückst du nach, wenn jemand ablehnt. Wer allein gegen den Computer spielt, wird vorher gefragt.
    - **Remis anbieten** gibt es im ChromaWerks-Duell zwischen Menschen. Es zählt, sobald beide fünf Züge gemacht haben. Davor bricht es die Partie ab und ist in Turnieren und Serien nicht erlaubt. Ein Zug deines Gegenübers lehnt ab; nach einem eigenen Zug darfst du erneut anbieten.
    - **Rückgängig** nimmt deine letzte Aktion zurück, allein oder in ChromaWerks gegen den Computer, samt dessen Antwort. Wie bei einem Tipp kommt das Ergebnis in keine Rangliste. Züge im Draft und ein Tausch mit dem Stapel bleiben, weil sie eine verdeckte Karte gezeigt haben.
