## tables: in place of a name that a picture cannot draw

name-seat = Place { $number }
name-player = Joueur { $number }
