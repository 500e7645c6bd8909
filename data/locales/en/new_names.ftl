## tables: in place of a name that a picture cannot draw

name-seat = Seat { $number }
name-player = Player { $number }

## people: /privacy

privacy-username = Your username, if your name has accents, emoji or another script. A picture that can't draw your name shows it instead, but never to people in other servers.
