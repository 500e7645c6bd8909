## A month's points

standing-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } · besiegte Personen: { $beaten } · Siege: { $won }
column-points = Punkte
column-beaten = Besiegt
board-points = Ein Sieg bringt einen Punkt, aber gegen dieselbe Person zählen nur die ersten { $most } im Monat. Bei Gleichstand entscheiden die besiegten Personen, dann alle Siege.
result-scoreless = { $player } bekommt keinen Punkt für die Monatsrangliste: Gegen dieselbe Person zählen nur die ersten { $most } Siege.

## After a void

news-month-corrected = ### 🏆 Die Besten des Monats, korrigiert · { $month }
news-no-winner = Niemand hat einen Sieg, der zählt.
news-why-corrected = Die Moderation hat eine Partie annulliert oder wiederhergestellt.
result-voided = **Von der Moderation annulliert.** Diese Partie zählt nirgends.
share-voided = Die Moderation hat dieses Ergebnis annulliert, daher gibt es nichts zu teilen.

## The casual week after erasing

table-after-erasure = Das ist eine freie Partie, keine Wertung ändert sich: Jemand am Tisch hatte weniger als eine Woche zuvor die eigenen Daten gelöscht.
privacy-casual-week = Löschst du deine Daten binnen einer Woche nach einer gewerteten oder ohne Zug verlassenen Partie, bleiben deine Partien sieben Tage ungewertet. Nur dafür bleibt so lange ein Schlüssel-Hash deiner ID.
privacy-casual-warning = **Deine Partien bleiben die nächsten sieben Tage ungewertet,** weil du in der letzten Woche gewertet gespielt oder eine Partie ohne Zug verlassen hast. Nur dafür bleibt so lange ein Schlüssel-Hash deiner ID.
privacy-casual-until = Deine Partien bleiben bis { $time } ungewertet. Dann wird der dafür gespeicherte Schlüssel-Hash deiner ID gelöscht.

## /stats

stats-sharing = Das Profil wird in diesem Kanal gepostet.
