## tables: in place of a name that a picture cannot draw

name-seat = Platz { $number }
name-player = Person { $number }

## people: /privacy

privacy-username = Deinen Benutzernamen, wenn dein Name Akzente, Emojis oder eine andere Schrift enthält. Ein Bild, das deinen Namen nicht darstellen kann, zeigt ihn stattdessen, aber nie Leuten aus anderen Servern.
