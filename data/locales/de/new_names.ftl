## tables: in place of a name that a picture cannot draw

name-seat = Platz { $number }
name-player = Person { $number }
