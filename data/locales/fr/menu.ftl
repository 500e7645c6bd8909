## The menu

command-menu = Affiche le menu, où un appui lance une partie
main-menu-title = ### Chromatable
main-menu-invitation = Choisis un jeu et joue en solo ou entre amis.
main-menu-follows = Voici le menu.
main-menu-choose = Avec qui veux-tu jouer ?
main-menu-learn =
    ### Apprendre
    Une partie guidée dure environ une minute, et personne d’autre ne la voit. Ou lis d’abord les règles.
main-menu-more =
    ### Plus
    Regarde qui mène, retrouve tes parties ou choisis leur affichage.
button-menu = Menu
button-menu-computer = Contre l’ordinateur
button-menu-friends = Entre amis
button-menu-puzzle = Défi du jour
button-menu-learn = Apprendre
button-menu-more = Plus
button-menu-games = Mes parties
button-menu-profile = Mon profil
button-menu-preferences = Préférences
button-menu-boards = Classements
button-menu-rules = Comment jouer
button-menu-help = Toute l’aide
button-menu-lesson = Apprendre { $game }
button-menu-resume = Reprendre { $game }
button-menu-lobby = Mon lobby { $game }

## tables: asking for a lobby again

lobby-kept-as-it-was = Voici le lobby que tu as déjà ouvert. D’autres y ont une place, alors il reste tel quel. Pour d’autres options, utilise ses menus, ou ferme-le et redemande.

## The menu's picture, the welcome and the bot's DM

tagline-chromeld = Associe les couleurs et vide ta main avant les autres.
tagline-chromawerks = Tourne et glisse tes cartes pour lancer ta machine.
main-menu-alt = Les jeux de Chromatable, chacun avec quelques-unes de ses cartes.
main-menu-welcome = Merci pour l’invitation ! Choisis un jeu et joue en solo ou entre amis.
main-menu-for-moderators = Modération : épingle ce message, ou publie-le ailleurs avec `/menu`. La configuration est facultative.
button-menu-server-setup = Configurer le serveur
main-menu-read-only = Tu ne peux pas écrire dans ce salon, alors tu ne peux pas y ouvrir de lobby. Utilise `/menu` là où tu peux écrire, ou joue contre l’ordinateur.
main-menu-friends-in-dm = Personne ne peut te rejoindre dans ce MP. Pour jouer entre amis, utilise `/menu` sur un serveur commun. Sinon, trouve un adversaire tout de suite.
main-menu-user-install = [Ajoute l’appli à ton compte](<{ $link }>) pour avoir le menu dans tous tes MP et groupes.
button-menu-anywhere = Trouver un adversaire

## Next steps

button-new-game = Nouvelle partie
