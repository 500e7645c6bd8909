## tables: in place of a name that a picture cannot draw

name-seat = Asiento { $number }
name-player = Jugador { $number }
