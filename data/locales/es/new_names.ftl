## tables: in place of a name that a picture cannot draw

name-seat = Asiento { $number }
name-player = Jugador { $number }

## people: /privacy

privacy-username = Tu nombre de usuario, si tu nombre tiene acentos, emojis u otra escritura. Si una imagen no puede dibujar tu nombre, lo muestra en su lugar, pero nunca a gente de otros servidores.
