## tournaments: questions about a start

start-which = « { $typed } » peut se lire de plusieurs façons. Appuie sur le début voulu.
start-which-hour = « { $typed } » donne un jour, mais pas d’heure. Appuie sur une heure ou saisis la tienne.
start-unreadable = Le bot ne comprend pas « { $typed } » comme un début. Essaie `20h30`, `vendredi 20h`, `15/1 19h30` ou `dans 2 heures`.
start-unknown-zone = L’heure est claire, mais « { $typed } » n’est pas un fuseau connu. Retire-le, ou essaie une grande ville ou `UTC+2`.
start-past = « { $typed } » est déjà passé. Choisis un début dans le futur.
start-too-far = « { $typed } » est trop loin. Choisis un début dans les { $days } prochains jours.
start-no-such-time = L’heure de « { $typed } » n’existe pas. Une journée va de 00:00 à 23:59.
start-no-such-day = La date de « { $typed } » n’existe pas dans le calendrier.
start-wrong-weekday = Dans « { $typed } », la date tombe un autre jour de la semaine.
start-skipped = « { $typed } » n’existe pas : cette nuit-là, on avance les horloges.
start-zone-needed = Dans quel fuseau horaire est ce serveur ? Choisis-le ci-dessous ou saisis une ville.
start-zone-for-server = Le bot ne le demande qu’une fois, et le garde comme fuseau du serveur.
start-zone-moves-post = La publication quotidienne du serveur le suivra aussi.
start-zone-for-one = Il ne vaut que pour ce tournoi. Avec Gérer le serveur, on peut le fixer dans `/settings`.
start-rest-kept = Tout le reste de ta saisie est conservé.
start-in-zone = Fuseau horaire : { $zone }.
start-in = Dans { $length }
start-question-expired = Cette question date de plus d’un jour : le bot n’a plus ta saisie. Recommence, s’il te plaît.
start-opened = Les inscriptions sont ouvertes dans { $link }.
start-form-title = Quand commence-t-il ?
start-form-time = Début
start-form-hint = Comme 20h30, vendredi 20h, 15/1 19h30 ou dans 2 heures.
button-start-retype = Saisir une autre heure
button-start-time-of-day = Une heure de la journée
button-start-zone = Saisir une ville

## tournaments: words in a typed start

typed-time-today = aujourd’hui, auj, ajd
typed-time-tonight = ce soir
typed-time-tomorrow = demain
typed-time-overmorrow = après-demain
typed-time-yesterday = hier
typed-time-this = ce, cet, cette
typed-time-next = prochain
typed-time-next-week = semaine prochaine
typed-time-at = à, vers
typed-time-hour = heures, heure
typed-time-minute = min, minutes
typed-time-morning = matin
typed-time-afternoon = après-midi, aprem
typed-time-evening = soir
typed-time-night = nuit
typed-time-noon = midi
typed-time-midnight = minuit
typed-time-fractions = et demie 30, et demi 30, et quart 15, moins le quart -15
typed-time-the = le
typed-time-nth = er
typed-time-fillers = de, du, l’, la, et
