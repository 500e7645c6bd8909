## tournaments: seasons

season-hidden-player = Скрытый профиль

## tournaments: the role that is called

call-role-not-organisers = Организатор турнира не может упоминать эту роль, поэтому бот её не позовёт. Выберите роль, которую могут упоминать все.
