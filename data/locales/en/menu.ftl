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

lobby-kept-as-it-was = Here is the lobby that you already host. Others have a seat in it, so it stays as it was. For different options, use its menus, or tap **Close lobby** and ask again.

## The menu's picture, the welcome and the bot's DM

tagline-chromeld = Match colours, and be first to empty your hand.
tagline-chromawerks = Turn and slide cards until your machine runs.
main-menu-alt = Chromatable's games, each shown by a few of its cards.
main-menu-welcome = Thanks for the invite! Pick a game and play, alone or with friends.
main-menu-for-moderators = Moderators: pin this, or post it anywhere with `/menu`. Setting up is optional.
button-menu-server-setup = Set up this server
main-menu-read-only = You can't write in this channel, so you can't open a lobby here. Use `/menu` in a channel where you can, or play the computer.
main-menu-friends-in-dm = Friends can't join you in this DM. To play your friends, use `/menu` in a server that you share. Or find an opponent now.
main-menu-user-install = [Add the app to your account](<{ $link }>), and the menu works in any DM or group chat too.
button-menu-anywhere = Find an opponent

## Next steps

button-new-game = New game
