## core: forms

button-open-form = Ouvrir le formulaire
form-was-slow = Désolé, le formulaire a mis trop de temps à s’ouvrir. Appuie pour réessayer.

## help: the daily puzzle, and setting a server up

topic-daily = Défi du jour, rappels et configuration du serveur
help-daily =
    ### Un défi par jour
    - Tout le monde a la même grille et un seul essai : `/chromawerks daily`. Elle change à minuit UTC. Résous-la chaque jour pour faire une série.
    - **Me le rappeler**, sous un défi terminé ou dans `/preferences`, t’envoie un MP quatre heures avant la fin de ta série, si tu n’as pas joué. Un appui suffit pour l’arrêter.
    - Le **message quotidien** d’un serveur a un bouton **Jouer** et ajoute au fur et à mesure qui a résolu le défi. Il ne notifie personne. Après trois jours sans joueur, il se repose jusqu’à ce que quelqu’un rejoue.
    ### Pour la modération
    - **Configurer**, dans le message de bienvenue ou dans `/settings`, ouvre un formulaire : salon de jeu, message quotidien et son heure, fuseau horaire et langue.
    - Pour le fuseau, saisis une ville ou un pays, là ou dans `/settings time_zone`. Une ville suit l’heure d’été, mais pas un décalage comme UTC+2.
