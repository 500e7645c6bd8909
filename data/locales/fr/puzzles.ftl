button-play-daily = Jouer
daily-tried-before-erasing = Tu as déjà utilisé ton essai du jour avant d’effacer tes données. Reviens pour le prochain défi à minuit UTC !
command-chromawerks-daily = Joue le défi du jour, en privé
result-daily =
    { $actions ->
        [one] 🏆 **Résolu en { $actions } action.**
       *[other] 🏆 **Résolu en { $actions } actions.**
    }
daily-streak =
    { $count ->
        [one] Ta série : { $count } jour.
       *[other] Ta série : { $count } jours.
    }
daily-share-this = Montre-le à tes amis, sans rien dévoiler :
daily-share = Défi du jour ChromaWerks { $date } : { $actions } pour un par de { $par } { $marks }
daily-next = Prochain défi : { $time }.
daily-next-is-out = Le prochain défi est déjà là : `/chromawerks daily`.
ask-leave-daily = Abandonner { $game } ? Tu n’as que cet essai, et ta série s’arrêtera.
ask-hint-daily = Tu veux un indice dans **{ $game }** ? Cet essai ne comptera alors ni pour le classement ni pour ta série.
daily-terms = **Un essai** · par { $par } · le plus court gagne
picture-daily = Défi du jour
daily-is-private = Pas de spoiler ! Ce défi est encore en cours : pour l’instant, seule la personne qui a joué voit cet essai.
share-voided = La modération a annulé ce résultat, il ne peut pas être partagé. Il y a un nouveau défi chaque jour !
board-daily = Défi du jour ChromaWerks
standing-daily =
    { $actions ->
        [one] { $actions } action · série de { $streak }
       *[other] { $actions } actions · série de { $streak }
    }
stats-daily = **Défi du jour** · série en jours : { $now } (record : { $best })
share-is-hidden = Sur ce serveur, les réponses du bot ne sont visibles que par toi. Copie la ligne et colle-la dans la discussion.

## Sharing a solved puzzle

button-share-daily = Partager
share-not-yours = Tu ne peux partager qu’un défi que tu as résolu.
share-in-server = Ici, nous ne sommes que deux ! Ouvre `/chromawerks daily` dans un salon d’un serveur, puis appuie sur **Partager**.
share-too-old = Celui-là date un peu. Tu peux partager le défi d’aujourd’hui ou celui d’hier.
share-once = Tu as déjà partagé ce défi, ou un plus récent, sur ce serveur.
share-read-only = Tu ne peux pas écrire dans ce salon. Utilise `/chromawerks daily` dans un autre pour l’y partager.

## Streak reminders

button-remind-me = Me le rappeler
button-reminders-stop = Arrêter les rappels
reminder-on = 🔔 Entendu ! Si tu as une série et que tu n’as pas joué le défi du jour à { $time }, tu recevras un MP. Laisse tes MP ouverts : si le bot ne peut pas te joindre, les rappels s’arrêtent.
reminder-off = 🔕 Plus de rappels. Le défi t’attend quand tu en as envie.
reminder-of-streak =
    { $count ->
        [one] 🔥 Tu as résolu le défi d’hier. Deux d’affilée ? Celui d’aujourd’hui se termine { $time }.
       *[other] 🔥 Ta série dure depuis **{ $count } jours** ! Résous le défi du jour pour la prolonger. Il se termine { $time }.
    }
