## The menu

command-menu = Post the menu, where a tap starts a game
main-menu-title = ### Chromatable
main-menu-invitation = Pick a game and play, alone or with friends.
main-menu-follows = Here comes the menu.
main-menu-choose = Who would you like to play?
main-menu-learn =
    ### Learn
    A guided game takes about a minute, and only you see it. Or read the rules first.
main-menu-more =
    ### More
    See who leads, look at your own games, or choose how they are shown.
button-menu = Menu
button-menu-computer = Play the computer
button-menu-friends = Play with friends
button-menu-puzzle = Today's puzzle
button-menu-learn = Learn
button-menu-more = More
button-menu-games = My games
button-menu-profile = My profile
button-menu-preferences = Preferences
button-menu-boards = Leaderboards
button-menu-rules = How to play
button-menu-help = All help
button-menu-lesson = Learn { $game }
button-menu-resume = Resume { $game }
button-menu-lobby = My { $game } lobby

## tables: asking for a lobby again

lobby-kept-as-it-was = Here is the lobby that you already host. Others have a seat in it, so I kept it as it was. For different options, use its menus, or tap **Close lobby** and ask again.
