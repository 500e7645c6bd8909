## The menu

command-menu = Показать меню, где игра начинается одним нажатием
main-menu-title = ### Chromatable
main-menu-invitation = Выберите игру и играйте: в одиночку или с друзьями.
main-menu-follows = Вот меню.
main-menu-choose = С кем хотите сыграть?
main-menu-learn =
    ### Обучение
    Учебная партия занимает около минуты, и видите её только вы. А можно сначала прочитать правила.
main-menu-more =
    ### Ещё
    Узнайте, кто лидирует, посмотрите свои партии или настройте их вид.
button-menu = Меню
button-menu-computer = С компьютером
button-menu-friends = С друзьями
button-menu-puzzle = Задача дня
button-menu-learn = Обучение
button-menu-more = Ещё
button-menu-games = Мои партии
button-menu-profile = Мой профиль
button-menu-preferences = Настройки
button-menu-boards = Лидеры
button-menu-rules = Как играть
button-menu-help = Вся справка
button-menu-lesson = Освоить { $game }
button-menu-resume = Продолжить: { $game }
button-menu-lobby = Моё лобби { $game }

## tables: asking for a lobby again

lobby-kept-as-it-was = Вот лобби, которое вы уже открыли. В нём есть места других игроков, поэтому оно осталось прежним. Чтобы изменить параметры, откройте его меню или закройте лобби и создайте новое.

## The menu's picture, the welcome and the bot's DM

tagline-chromeld = Подбирайте цвета и первым сбросьте все карты.
tagline-chromawerks = Крутите и двигайте карты, пока машина не заработает.
main-menu-alt = Игры Chromatable: у каждой показано несколько карт.
main-menu-welcome = Спасибо за приглашение! Выберите игру и играйте: в одиночку или с друзьями.
main-menu-for-moderators = Модераторам: закрепите это сообщение или вызовите его где угодно командой `/menu`. Настройка необязательна.
button-menu-server-setup = Настроить сервер
main-menu-read-only = Вы не можете писать в этом канале, поэтому здесь не получится открыть лобби. Вызовите `/menu` там, где писать можно, или сыграйте с компьютером.
main-menu-friends-in-dm = В эту переписку друзей не позвать. Чтобы сыграть с друзьями, вызовите `/menu` на общем сервере. Или найдите соперника прямо сейчас.
main-menu-user-install = [Добавьте приложение в свой аккаунт](<{ $link }>), и меню заработает в любых личных и групповых чатах.
button-menu-anywhere = Найти соперника

## Next steps

button-new-game = Новая партия
