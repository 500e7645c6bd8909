## tournaments: questions about a start

start-which = „{ $typed }“ lässt sich verschieden lesen. Tippe auf den Start, den du meinst.
start-which-hour = „{ $typed }“ nennt einen Tag, aber keine Uhrzeit. Tippe auf eine oder gib selbst eine ein.
start-unreadable = „{ $typed }“ kann der Bot nicht als Start lesen. Versuch es mit `20 Uhr`, `Freitag 20:00`, `15.1. 19:30` oder `in 2 Stunden`.
start-unknown-zone = Die Zeit ist klar, aber „{ $typed }“ dahinter ist keine bekannte Zeitzone. Lass es weg oder nimm eine Großstadt oder `UTC+2`.
start-past = „{ $typed }“ ist schon vorbei. Wähl einen Start in der Zukunft.
start-too-far = „{ $typed }“ ist zu weit weg. Wähl einen Start in den nächsten { $days } Tagen.
start-no-such-time = Die Uhrzeit in „{ $typed }“ gibt es nicht. Ein Tag geht von 00:00 bis 23:59.
start-no-such-day = Das Datum in „{ $typed }“ steht nicht im Kalender.
start-wrong-weekday = In „{ $typed }“ fällt das Datum auf einen anderen Wochentag.
start-skipped = „{ $typed }“ gibt es nicht: In dieser Nacht werden die Uhren vorgestellt.
start-zone-needed = In welcher Zeitzone liegt dieser Server? Wähle sie unten aus oder gib eine Stadt ein.
start-zone-for-server = Der Bot fragt nur einmal und merkt sie sich als Zeitzone des Servers.
start-zone-moves-post = Auch der tägliche Beitrag des Servers richtet sich dann danach.
start-zone-for-one = Sie gilt nur für dieses Turnier. Mit „Server verwalten“ lässt sie sich in `/settings` dauerhaft festlegen.
start-rest-kept = Alle anderen Angaben bleiben erhalten.
start-in-zone = Zeitzone: { $zone }.
start-in = In { $length }
start-question-expired = Diese Frage ist über einen Tag alt, darum hat der Bot deine Angaben nicht mehr. Bitte gib sie neu ein.
start-opened = Die Anmeldung in { $link } ist offen.
start-form-title = Wann geht es los?
start-form-time = Start
start-form-hint = Etwa 20 Uhr, Freitag 20:00, 15.1. 19:30 oder in 2 Stunden.
button-start-retype = Zeit neu eingeben
button-start-time-of-day = Eine Uhrzeit
button-start-zone = Stadt eingeben

## tournaments: words in a typed start

typed-time-today = heute
typed-time-tonight = heute Abend
typed-time-tomorrow = morgen
typed-time-overmorrow = übermorgen, uebermorgen
typed-time-yesterday = gestern
typed-time-this = diesen, dieser, diese, kommenden
typed-time-next = nächsten, nächster, naechsten
typed-time-next-week = nächste Woche, nächster Woche
typed-time-at = um, ab, gegen
typed-time-hour = Uhr
typed-time-minute = min
typed-time-morning = morgens, früh, vormittag, vormittags
typed-time-afternoon = nachmittag, nachmittags
typed-time-evening = Abend, abends
typed-time-night = Nacht, nachts
typed-time-noon = Mittag, mittags
typed-time-midnight = Mitternacht
typed-time-fractions = halb -30, Viertel nach 15, Viertel vor -15
typed-time-the = am, den
typed-time-nth = ten
typed-time-fillers = in, der, Zeit
