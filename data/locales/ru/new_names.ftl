## tables: in place of a name that a picture cannot draw

name-seat = Место { $number }
name-player = Игрок { $number }

## people: /privacy

privacy-username = Ваше имя пользователя, если в вашем имени есть не только простая латиница. Картинка покажет его, когда не сможет нарисовать имя, но только не игрокам с других серверов.
