## Messages that call a player to a table

nudge = { $mention }, c’est ton tour à { $game }. Il se termine { $time }.
reminder = C’est ton tour à { $game }, dans { $link }. Il se termine { $time }.
missed-turn = Tu as manqué un tour à { $game }, dans { $link }, il a donc été joué pour toi.
warning-first = ⚠️ Un tour manqué. Au troisième d’affilée, tu abandonnes la partie.
warning-last = ⚠️ Deux tours manqués. Si tu manques aussi celui-ci, tu abandonnes la partie.
lobby-filled = { $mention }, ton lobby { $game } est complet et prêt à être lancé.
button-accept = Accepter
button-decline = Refuser
button-show-table = Voir la table
button-show-lobby = Voir le lobby
button-go-to-table = Aller à la table
