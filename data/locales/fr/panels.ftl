## Private panels, and questions before something costly

panel-retired = Cette vue de **{ $game }** n’est plus mise à jour. Appuie sur **{ $button }** pour la retrouver.
panel-left-behind = Cette main n’est plus mise à jour, car la personne a quitté la partie.
game-with = { $game } avec { $players }
moved-in = Joué dans { $game }.
ask-leave-rated = Abandonner { $game } ? Cela compte comme une défaite, et la partie est classée.
ask-leave-unmoved = Abandonner { $game } ? Tu n’as joué aucun coup, donc ta cote ne change pas. Mais dès ta troisième partie de ce genre en 24 heures, cela compte comme une défaite.
ask-leave-resign = Abandonner { $game } ? Cela compte comme une défaite.
ask-leave-stop = Arrêter { $game } ? La partie se termine en l’état.
ask-leave-daily = Abandonner { $game } ? Tu perds l’unique essai de ce défi, et ta série s’arrête.
ask-hint = Prendre un indice dans **{ $game }** ? Cette partie restera hors des classements.
ask-hint-daily = Prendre un indice dans **{ $game }** ? Cet essai restera hors du classement et ne comptera pas pour ta série.
button-hint-now = Oui, un indice
daily-terms = **Un seul essai.** Le moins d’actions l’emporte, et le par est de { $par }.
