## tables: in place of a name that a picture cannot draw

name-seat = Lugar { $number }
name-player = Jogador { $number }
