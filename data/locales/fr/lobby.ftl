## The lobby

lobby-host = { $player } (hôte)
lobby-seat = { $player }
lobby-invited = { $player } (invitation envoyée)
lobby-free =
    { $count ->
        [0] Toutes les places sont prises. Appuie sur **Lancer**.
        [one] Il reste { $count } place. Appuie sur **Rejoindre** pour t’asseoir, puis sur **Lancer**.
       *[other] Il reste { $count } places. Appuie sur **Rejoindre** pour t’asseoir, puis sur **Lancer**.
    }
lobby-rematch = **{ $player }** propose une revanche et attend { $players }. Elle commence quand tout le monde a appuyé sur **Rejoindre**.
lobby-challenge = { $mention }, on te défie ! Accepte avec **Rejoindre** ou refuse avec **Quitter**.
lobby-hands = Ta main arrive en MP, et ici avec Ma main.
lobby-closes = Si la partie n’est pas lancée, ce lobby ferme { $time }.
button-join = Rejoindre
button-leave = Quitter
button-add-computer = Ajouter un robot
button-start = Lancer
button-close = Fermer le lobby
menu-house-rules = Règles maison
menu-setup = Mise en place
menu-level = Niveau du robot
menu-remove = Retirer quelqu’un
left-lobby = Tu as quitté le lobby.
rematch-accepted = Tu participes à la revanche, dans { $link }.
table-is-at = Ta table est dans { $link }.
lobby-once-accepted = La partie commence dès que le défi est accepté.
lobby-declined = **La revanche a été refusée.** C’est maintenant un lobby ordinaire.
rematch-you-declined = Tu as refusé la revanche dans { $link }.
not-invited = Cette proposition s’adresse à quelqu’un d’autre. Pour t’asseoir aussi, appuie sur Rejoindre dans le lobby.
channel-out-of-reach = Le salon de cette partie, { $link }, n’existe plus, ou est fermé pour toi ou pour le bot. Ouvre une nouvelle table dans un autre.
channel-unchecked = Discord n’a pas dit si tu as accès à { $link }. Réessaie, ou utilise les boutons là-bas.
bot-lacks-there = Aucune table ne peut ouvrir dans { $link }. Il manque ces permissions au bot : { $permissions }.
locked-there = Le fil { $link } est verrouillé, aucune table ne peut donc y ouvrir. Ouvres-en une dans un autre salon.
lobby-rated = Classée
lobby-casual = Amicale
lobby-now-rated = Ce lobby est devenu classé entre-temps. Pour jouer une partie classée, appuie sur Rejoindre dans le lobby.
lobby-unavailable = Aucune place ne t’est ouverte dans ce lobby pour le moment. Tu peux ouvrir le tien.
rematch-stays-casual = Cette revanche a été proposée comme partie amicale. Pour une partie classée, ouvre une autre table.
challenge-unavailable = Impossible de défier cette personne ici pour le moment. Ouvre plutôt un lobby sans adversaire.
challenge-own-block = Tu as bloqué cette personne. /block permet de la débloquer.
barred-here = La modération t’interdit les parties de ce serveur jusqu’au { $time }.
