## Where a server's AutoMod blocks the app's messages

automod-player = Игрок { $number }
automod-no-names = Автомод заблокировал имя
automod-no-text = Автомод заблокировал текст этого стола. Кнопки работают, а `/hand` покажет вам всю партию.
automod-blocked = Автомод этого сервера заблокировал сообщение приложения. Если вы в игре, `/hand` покажет её вам. Можно также сыграть в ЛС или групповом чате.
