## tournaments: seasons

season-hidden-player = Скрытый профиль

## tournaments: the role that is called

call-role-not-organisers = Организатор турнира не может упоминать эту роль, поэтому бот её не позовёт. Выберите роль, которую могут упоминать все.

## tournaments: game nights

tournament-news-team-gone = Роль одной из команд удалена. Следующие вечера пройдут без этой команды, а если осталась одна — без команд. Чтобы выбрать их заново, нажмите **{ button-tournament-more }**.
