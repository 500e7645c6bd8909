### German (du): a model-made translation of en/choices.ftl.

# This language, in its own words.
language-name = Deutsch
switch-on = { $setting }: an
switch-off = { $setting }: aus

## /preferences

prefer-title = ### Deine Einstellungen
prefer-hand_by_dm = Hand per DM
prefer-pictures = Bilder
prefer-high_contrast = Hoher Kontrast
prefer-notify = Zugerinnerung
prefer-on_boards = In Ranglisten
prefer-auto_draw = Automatisch ziehen
prefer-hand_by_dm-summary = **Hand per DM:** Wenn aus, siehst du deine Hand nur über „Meine Hand“ oder /hand.
prefer-pictures-summary = **Bilder:** Wenn aus, erscheinen Hand und Pult als Text, passend für Screenreader.
prefer-high_contrast-summary = **Hoher Kontrast:** Kräftigere Farben und Konturen in deinen eigenen Bildern.
prefer-notify-summary = **Zugerinnerung:** Ein Ping, wenn ein Tisch auf dich wartet.
prefer-on_boards-summary = **In Ranglisten:** Wenn aus, sehen andere dich in keiner Rangliste und auch weder deine Statistik noch deinen Verlauf.
prefer-auto_draw-summary = **Automatisch ziehen:** Wenn du in Chromeld nur ziehen kannst, zieht der Bot für dich, bis zu dreimal in Folge.
prefer-language-auto = Sprache: wie in meinem Discord
prefer-dms-ended = Deine Hand kommt in keinem Spiel mehr per DM. Drücke am Tisch in { $link } auf **Meine Hand** oder tippe dort /hand. Mit /preferences schaltest du die DMs wieder ein.
menu-order = Sortierung deiner Hand
order-color = Hand nach Farbe sortiert
order-number = Hand nach Zahl sortiert
order-dealt = Hand wie gezogen
