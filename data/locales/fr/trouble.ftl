closed-damaged = La sauvegarde de cette table est endommagée, alors le bot l’a mise de côté. Aucun classement n’en est modifié, et ses joueurs peuvent commencer une autre partie.
