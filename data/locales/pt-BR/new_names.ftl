## tables: in place of a name that a picture cannot draw

name-seat = Lugar { $number }
name-player = Jogador { $number }

## people: /privacy

privacy-username = Seu nome de usuário, se o seu nome tiver acentos, emojis ou outra escrita. Uma imagem que não consegue desenhar seu nome o mostra no lugar, mas nunca para gente de outros servidores.
