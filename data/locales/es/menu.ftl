## The menu

command-menu = Publica el menú, donde un toque inicia una partida
main-menu-title = ### Chromatable
main-menu-invitation = Elige un juego y juega a solas o con amigos.
main-menu-follows = Aquí viene el menú.
main-menu-choose = ¿Con quién quieres jugar?
main-menu-learn =
    ### Aprender
    Una partida guiada dura cerca de un minuto y solo la ves tú. O lee antes las reglas.
main-menu-more =
    ### Más
    Mira quién va en cabeza, repasa tus partidas o elige cómo se muestran.
button-menu = Menú
button-menu-computer = Contra la CPU
button-menu-friends = Con amigos
button-menu-puzzle = Reto de hoy
button-menu-learn = Aprender
button-menu-more = Más
button-menu-games = Mis partidas
button-menu-profile = Mi perfil
button-menu-preferences = Preferencias
button-menu-boards = Clasificaciones
button-menu-rules = Cómo se juega
button-menu-help = Toda la ayuda
button-menu-lesson = Aprender { $game }
button-menu-resume = Seguir con { $game }
button-menu-lobby = Mi sala de { $game }

## tables: asking for a lobby again

lobby-kept-as-it-was = Aquí tienes la sala que ya organizas. Hay más gente con asiento, así que sigue como estaba. Para otras opciones, usa sus menús, o ciérrala y pídela de nuevo.

## The menu's picture, the welcome and the bot's DM

tagline-chromeld = Combina colores y quédate sin cartas antes que nadie.
tagline-chromawerks = Gira y desliza cartas hasta que tu máquina arranque.
main-menu-alt = Los juegos de Chromatable, cada uno con algunas de sus cartas.
main-menu-welcome = ¡Gracias por la invitación! Elige un juego y juega a solas o con amigos.
main-menu-for-moderators = Moderación: fija este mensaje o publícalo donde quieras con `/menu`. Configurar es opcional.
button-menu-server-setup = Configurar el servidor
main-menu-read-only = No puedes escribir en este canal, así que no puedes abrir una sala aquí. Usa `/menu` en un canal donde sí puedas, o juega contra la CPU.
main-menu-friends-in-dm = Nadie más puede entrar en este MD. Para jugar con tus amigos, usa `/menu` en un servidor en común. O busca rival ahora.
main-menu-user-install = [Añade la app a tu cuenta](<{ $link }>) y el menú funcionará también en cualquier MD o grupo.
button-menu-anywhere = Buscar rival

## Next steps

button-new-game = Nueva partida
