## The menu

command-menu = Das Menü posten, in dem ein Tippen ein Spiel startet
main-menu-title = ### Chromatable
main-menu-invitation = Wähl ein Spiel und leg los, allein oder mit anderen.
main-menu-follows = Hier kommt das Menü.
main-menu-choose = Mit wem möchtest du spielen?
main-menu-learn =
    ### Lernen
    Eine Lernpartie dauert etwa eine Minute, und nur du siehst sie. Oder lies erst die Regeln.
main-menu-more =
    ### Mehr
    Sieh, wer vorn liegt, schau dir deine Partien an oder wähl, wie sie angezeigt werden.
button-menu = Menü
button-menu-computer = Gegen den Computer
button-menu-friends = Mit Freunden
button-menu-puzzle = Tagesrätsel
button-menu-learn = Lernen
button-menu-more = Mehr
button-menu-games = Meine Partien
button-menu-profile = Mein Profil
button-menu-preferences = Einstellungen
button-menu-boards = Ranglisten
button-menu-rules = Spielregeln
button-menu-help = Ganze Hilfe
button-menu-lesson = { $game } lernen
button-menu-resume = { $game } fortsetzen
button-menu-lobby = Meine { $game }-Lobby

## tables: asking for a lobby again

lobby-kept-as-it-was = Hier ist die Lobby, die du schon leitest. Andere haben dort einen Platz, darum bleibt sie, wie sie war. Für andere Optionen nutze ihre Menüs, oder schließ sie und frag noch einmal.

## The menu's picture, the welcome and the bot's DM

tagline-chromeld = Leg passende Farben ab und werde deine Karten los.
tagline-chromawerks = Dreh und schieb Karten, bis deine Maschine läuft.
main-menu-alt = Die Spiele von Chromatable, jedes mit ein paar seiner Karten.
main-menu-welcome = Danke für die Einladung! Wähl ein Spiel und leg los, allein oder mit anderen.
main-menu-for-moderators = Für Mods: Heftet das hier an oder postet es überall mit `/menu`. Das Einrichten ist freiwillig.
button-menu-server-setup = Server einrichten
main-menu-read-only = Du kannst in diesem Kanal nicht schreiben, darum kannst du hier keine Lobby öffnen. Nutze `/menu` in einem Kanal, in dem du schreiben darfst, oder spiel gegen den Computer.
main-menu-friends-in-dm = In diese DM kann niemand dazukommen. Um mit Freunden zu spielen, nutze `/menu` auf einem gemeinsamen Server. Oder such dir jetzt ein Gegenüber.
main-menu-user-install = [Füg die App deinem Konto hinzu](<{ $link }>), dann gibt es das Menü auch in jeder DM und jedem Gruppenchat.
button-menu-anywhere = Gegenüber finden

## Next steps

button-new-game = Neue Partie
