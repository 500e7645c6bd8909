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

## The daily puzzle, unranked

button-daily-solution = Voir la solution
button-past-days = Jours passés
daily-unranked = Défi du { $date } · hors classement
daily-practice-task = **Termine la grille.** Par { $par } · actions : { $made }
daily-practice-step = Solution : **{ $move }**
daily-practice-long = Un essai d’entraînement compte { $limit } actions au plus. Appuie sur **Solution** pour voir la suite, ou sur **Réessayer**.
past-days-page =
    ### Jours passés
    Touche un jour pour jouer son défi. C’est un entraînement : ni le classement ni ta série ne changent.
daily-play-first = Pas de spoiler ! Joue d’abord ton essai du défi du jour. Ensuite, tu pourras voir la solution et t’entraîner.
daily-finish-first = Ton essai pour ce défi est encore en cours. Termine-le ou arrête-le, puis tu pourras voir la solution et t’entraîner.

## My mistakes

button-my-mistakes = Mes erreurs
mistakes-caption = Tiré d’une de tes parties · non classé
mistakes-comes-back = Celui-ci reviendra dans une heure.
mistakes-none = Aucune erreur à travailler dans tes { $games } dernières parties terminées. Joues-en une autre et reviens, ou essaie un problème.
mistakes-later = C’est tout pour l’instant ! Un problème manqué revient <t:{ $at }:R>. D’ici là, joue une partie ou un autre problème.

## Courses

button-courses = Cours
button-course = Cours { $game }
button-course-try = Essayer
menu-course-lessons = Choisis une leçon
course-lesson-done = ✅ Terminée
courses-page =
    ### Cours
    Tu connais les règles ? Chaque leçon te donne une idée, et un ou deux problèmes pour l’essayer.
course-progress = **{ $game }** · leçons terminées : { $done } sur { $total }
course-caption = { $title } · { $number } sur { $last }
course-finished =
    ### 🎓 Cours terminé !
    Essaie maintenant ces idées en partie, ou continue avec d’autres problèmes.
course-chromawerks-middle-card-title = La carte du centre
course-chromawerks-middle-card = La carte 5 fait partie des quatre blocs : elle fixe leurs couleurs et ne doit montrer aucune pièce cassée. Regarde-la d’abord, puis construis autour.
course-chromawerks-slides-title = Prévoir les glissements
course-chromawerks-slides = Un glissement déplace aussi les cartes sur son passage : une action peut en placer trois. Cherche où va chaque carte avant d’en toucher une, car l’ordre compte.
course-chromawerks-locking-title = Verrouiller
course-chromawerks-locking = Les cartes d’un bloc complet sont verrouillées : ton adversaire ne peut pas les prendre. Près de la victoire, termine d’abord un bloc qui verrouille celles qu’il te faut.
course-chromawerks-swap-title = Quand échanger
course-chromawerks-swap = Échange quand ton adversaire a une carte libre qui te convient telle quelle. Et s’il ne lui manque qu’une action pour gagner, prends-lui une carte indispensable.
course-chromeld-hold-color-title = Garde ta couleur
course-chromeld-hold-color = À deux, un Blocage ou un Inverse te fait rejouer : personne ne peut changer la couleur. Joue-les d’abord, et le chiffre en dernier.
course-chromeld-attack-title = Attaque une petite main
course-chromeld-attack = Surveille le nombre de cartes des autres. Dès que quelqu’un n’en a plus que deux ou trois, fais-le piocher avant qu’il rejoue.
course-chromeld-save-wild-title = Réserve ton Joker +4
course-chromeld-save-wild = Un Joker +4 va sur tout : joue tes autres cartes tant que tu peux. Sors-le quand la couleur te bloque, ou quand quelqu’un va finir.
course-chromeld-keep-colors-title = Garde plusieurs couleurs
course-chromeld-keep-colors = Plus tu as de couleurs, moins tu pioches. Le même symbole en deux couleurs est un pont : garde-le jusqu’au moment de traverser.
course-chromeld-name-color-title = Annonce une autre couleur
course-chromeld-name-color = Si tu annonces toujours ta couleur la plus longue, tout le monde devine ta main. Annonces-en parfois une autre, surtout si une de ses cartes te ramène à la tienne.

## Choosing one

command-puzzle = Résous en privé un problème à ton niveau
option-puzzle-game = Seulement les problèmes de ce jeu
option-puzzle-kind = Seulement les problèmes de ce type
kind-finish = Finir la grille
kind-win = Gagner le duel
kind-defend = Parer la menace
kind-go-out = Vider sa main
button-menu-puzzles = Problèmes
button-puzzle-start = Résoudre un problème
button-puzzle-board = Classement
puzzle-home =
    ### Problèmes
    Ils commencent en douceur, suivent ta cote et ne s’épuisent jamais. Prends-en un, ou choisis un type.
puzzle-own = Ta cote en problèmes : **{ $rating }** · résolus : { $won } sur { $played }
puzzle-other-game = **{ $kind }** est un problème de { $title }. Utilise `/puzzle` avec ce jeu, ou sans jeu.

## Solving one

puzzle-opponent = Adversaire
picture-puzzle = Problème
puzzle-task-finish =
    { $count ->
        [one] **Termine la grille en { $count } action.**
       *[other] **Termine la grille en { $count } actions.**
    }
puzzle-task-win =
    { $count ->
        [1] **Gagne en une action.**
       *[2] **Force le gain en 2 actions.**
    }
puzzle-task-defend = **Empêche l’adversaire de gagner.**
puzzle-task-go-out = **Joue toutes tes cartes avant que ton adversaire ne joue.** Blocage, Inverse, +2 et +4 te font rejouer.
puzzle-first-try = Seul le premier essai compte, sans indice.
puzzle-rating = Cote en problèmes : { $rating } ({ $change })
puzzle-solved = 🎉 **Résolu du premier coup !**
puzzle-solved-at-last = ✅ **Tu as trouvé !**
puzzle-why-too-slow = Pas celle-là. D’ici, il en faut encore { $needs }, et il t’en reste { $left }.
puzzle-why-no-win = Cela ne gagne pas, alors qu’une autre action gagne.
puzzle-why-escapes = Après cette réponse, aucune de tes actions ne gagne.
puzzle-why-loses = Ton adversaire gagne avec cette réponse.
puzzle-why-loses-at-once = Cela offre la victoire à ton adversaire.
puzzle-why-turn-passes = Cela finit ton tour, et il te reste : { $cards }.
puzzle-why-stranded = Tu rejoues, mais même la plus longue suite te laisse : { $cards }.
puzzle-hint-chromawerks = 💡 Regarde ta carte { $card }.
puzzle-hint-chromeld = 💡 Regarde cette carte : { $card }.
puzzle-step = Solution, { $number } sur { $last } : **{ $move }**
button-puzzle-again = Réessayer
button-puzzle-solution = Solution
button-puzzle-step = Voir le coup suivant
puzzle-stale = Le problème avait déjà avancé, donc cet appui n’a rien changé.
puzzle-gone = Ce problème n’est plus ouvert. Touche **Problèmes** pour continuer.

## Their board and help

board-puzzles = Problèmes
standing-puzzles = { $rating } · résolus : { $won } sur { $played }
column-solved = Résolus
board-empty-puzzles = Ce classement est encore vide. Essaie un problème ici pour l’inaugurer !
board-provisional-puzzles = Les nouvelles cotes restent en bas jusqu’à { $count } problèmes essayés.
board-when-puzzles = Le classement des problèmes n’a ni mois ni jours. Demande-le sans `when`.
topic-puzzles = Problèmes et ta cote
help-puzzles =
    ### Problèmes
    `/puzzle` t’en donne un à ton niveau. Personne d’autre ne le voit, et il n’y a pas de pendule.
    - **ChromaWerks :** termine une grille en un nombre d’actions fixé, gagne un duel en une ou deux, ou empêche ton adversaire de gagner.
    - **Chromeld :** joue toute ta main d’une traite. L’ordre compte.
    - Toute solution correcte est acceptée. Après un mauvais coup, tu vois pourquoi il échoue et tu peux réessayer.
    - **Indice** désigne une carte. **Solution** joue les coups pas à pas.
    - Seul ton premier essai change ta cote. Un mauvais coup, un indice ou la solution compte comme un échec. Un problème non essayé t’attend.
    - Tu as la même cote partout. `/leaderboard` l’affiche sur chaque serveur où tu essaies un problème.
