## tables: in place of a name that a picture cannot draw

name-seat = Place { $number }
name-player = Joueur { $number }

## people: /privacy

privacy-username = Ton nom d’utilisateur, si ton nom contient des accents, des émojis ou une autre écriture. Une image qui ne peut pas dessiner ton nom l’affiche à la place, mais jamais aux gens d’autres serveurs.
