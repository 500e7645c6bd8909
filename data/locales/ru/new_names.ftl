## tables: in place of a name that a picture cannot draw

name-seat = Место { $number }
name-player = Игрок { $number }
