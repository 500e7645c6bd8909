button-play-daily = Jouer
daily-tried-before-erasing = Tu as tenté le défi d’aujourd’hui avant d’effacer tes données, et chacun n’a qu’un essai. Le prochain arrive à minuit UTC.
privacy-daily-try = Le défi du jour n’offre qu’un essai. Si tu effaces tes données après avoir tenté celui d’aujourd’hui, une empreinte à clé de ton identifiant reste jusqu’à minuit UTC, uniquement pour refuser un second essai.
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
daily-share-this = Une ligne à partager, qui ne dévoile rien :
daily-share = Défi du jour ChromaWerks { $date } : { $actions } pour un par de { $par } { $marks }
daily-next = Prochain défi : { $time }.
daily-next-is-out = Le prochain défi est déjà là : `/chromawerks daily`.
ask-leave-daily = Abandonner { $game } ? Tu perds l’unique essai de ce défi, et ta série s’arrête.
ask-hint-daily = Prendre un indice dans **{ $game }** ? Cet essai restera hors du classement et ne comptera pas pour ta série.
daily-terms = **Un seul essai.** Le moins d’actions l’emporte, et le par est de { $par }.
picture-daily = Défi du jour
daily-is-private = Ce défi est encore en cours : pour l’instant, seule la personne qui l’a joué peut le voir.
share-voided = La modération a annulé ce résultat, il n’y a donc rien à partager.
board-daily = Défi du jour ChromaWerks
standing-daily =
    { $actions ->
        [one] { $actions } action · série de { $streak }
       *[other] { $actions } actions · série de { $streak }
    }
stats-daily = **Défi du jour** · série en jours : { $now } (record : { $best })
share-is-hidden = Sur ce serveur, les réponses de l’appli ne sont visibles que par toi. Copie la ligne pour la partager.

## Sharing a solved puzzle

button-share-daily = Partager
share-not-yours = Tu ne peux partager qu’un défi que tu as résolu.
share-in-server = Utilise `/chromawerks daily` dans un salon d’un serveur, puis appuie sur Partager.
share-too-old = Seuls les défis d’aujourd’hui et d’hier peuvent être partagés.
share-once = Tu as déjà partagé ce défi, ou un plus récent, sur ce serveur.
share-read-only = Tu ne peux pas écrire dans ce salon. Utilise `/chromawerks daily` dans un autre pour l’y partager.

## Streak reminders

button-remind-me = Me le rappeler
button-reminders-stop = Arrêter les rappels
reminder-on = 🔔 Entendu ! Si tu as une série et que tu n’as pas joué le défi du jour à { $time }, je t’envoie un MP. Laisse tes MP ouverts : si je ne peux pas te joindre, les rappels s’arrêtent.
reminder-off = 🔕 Plus de rappels. Le défi t’attend quand tu en as envie.
reminder-of-streak =
    { $count ->
        [one] 🔥 Tu as résolu le défi d’hier. Deux d’affilée ? Celui d’aujourd’hui se termine { $time }.
       *[other] 🔥 Ta série dure depuis **{ $count } jours** ! Résous le défi du jour pour la prolonger. Il se termine { $time }.
    }
