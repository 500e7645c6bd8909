## Which game is meant, who can play, and answers to invitations

which-game = **Какую партию вы имеете в виду?** Подходит несколько, поэтому пока ничего не сделано. Нажмите на нужную.
absentees-unseated = **{ $typed }**: играть в этом канале больше нельзя, поэтому место освобождено. Посмотрите на лобби ещё раз.
absentees-not-invited = **{ $typed }**: сейчас играть в этом канале нельзя, поэтому никто не приглашён. /play найдёт другого соперника.
closed-challenge-declined = **{ $player }** отклоняет вызов, поэтому лобби закрыто. /play найдёт другого соперника.
closed-challenge-ignored = Ответа нет (**{ $players }**), поэтому вызов закрыт. /play найдёт другого соперника.
closed-rematch-ignored = Ответа нет (**{ $players }**), поэтому реванша не будет. /play найдёт другого соперника.
declined-closed = { $mention }, **{ $player }** отклоняет ваш вызов.
declined-others-asked = { $mention }, **{ $player }** отказывается. Партия начнётся, когда согласятся остальные.
declined-lobby-open = { $mention }, **{ $player }** отказывается. Теперь в ваше лобби может сесть любой. Нажмите **Начать**, когда будете готовы, или закройте его.
offer-from = { $mention }, **{ $player }** предлагает вам реванш в { $game }.
offer-from-by-dm = **{ $player }** предлагает вам реванш в { $game }: { $link }.
offer-from-private = **{ $player }** предлагает вам реванш в { $game }.
rematch-offered = Вы предложили реванш: { $link }. Ждём ответа.
rematch-already-in = Вы уже участвуете в этом реванше. Ждём ответа остальных.
ask-leave-series = Выйти из серии? Она прервётся для всех, без победителя. Чтобы остаться, просто скройте это сообщение.
button-leave-series-now = Да, выйти
series-you-left = Вы вышли из серии.
series-left = Выход из серии: **{ $players }**. Серия прервана, победителя нет.
block-unnamed = Игрок под этим номером выше
