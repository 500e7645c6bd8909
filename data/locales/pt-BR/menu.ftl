## The menu

command-menu = Publique o menu, onde um toque inicia uma partida
main-menu-title = ### Chromatable
main-menu-invitation = Escolha um jogo e jogue a sós ou com amigos.
main-menu-follows = Aí vem o menu.
main-menu-choose = Com quem você quer jogar?
main-menu-learn =
    ### Aprender
    Uma partida guiada leva cerca de um minuto, e só você a vê. Ou leia as regras antes.
main-menu-more =
    ### Mais
    Veja quem lidera, confira suas partidas ou escolha como elas aparecem.
button-menu = Menu
button-menu-computer = Contra o computador
button-menu-friends = Com amigos
button-menu-puzzle = Desafio de hoje
button-menu-learn = Aprender
button-menu-more = Mais
button-menu-games = Minhas partidas
button-menu-profile = Meu perfil
button-menu-preferences = Preferências
button-menu-boards = Rankings
button-menu-rules = Como jogar
button-menu-help = Toda a ajuda
button-menu-lesson = Aprender { $game }
button-menu-resume = Continuar { $game }
button-menu-lobby = Minha sala de { $game }

## tables: asking for a lobby again

lobby-kept-as-it-was = Aqui está a sala que você já organiza. Outras pessoas têm lugar nela, então ficou como estava. Para outras opções, use os menus dela, ou feche-a e peça de novo.

## The menu's picture, the welcome and the bot's DM

tagline-chromeld = Combine cores e esvazie a mão antes de todos.
tagline-chromawerks = Gire e deslize cartas até sua máquina funcionar.
main-menu-alt = Os jogos do Chromatable, cada um com algumas de suas cartas.
main-menu-welcome = Valeu pelo convite! Escolha um jogo e jogue a sós ou com amigos.
main-menu-for-moderators = Moderação: fixe esta mensagem ou publique-a onde quiser com `/menu`. Configurar é opcional.
button-menu-server-setup = Configurar o servidor
main-menu-read-only = Você não pode escrever neste canal, então não pode abrir uma sala aqui. Use `/menu` em um canal onde possa, ou jogue contra o computador.
main-menu-friends-in-dm = Ninguém mais pode entrar nesta DM. Para jogar com amigos, use `/menu` em um servidor em comum. Ou procure um adversário agora.
main-menu-user-install = [Adicione o app à sua conta](<{ $link }>) e o menu funciona também em qualquer DM ou grupo.
button-menu-anywhere = Achar adversário

## Next steps

button-new-game = Nova partida
