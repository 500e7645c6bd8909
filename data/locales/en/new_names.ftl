## tables: in place of a name that a picture cannot draw

name-seat = Seat { $number }
name-player = Player { $number }
