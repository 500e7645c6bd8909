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
