## puzzles: the daily puzzle, unranked

button-daily-solution = Voir la solution
button-past-days = Jours passés
daily-unranked = Défi du { $date } · hors classement
past-days-page =
    ### Jours passés
    Touche un jour pour jouer son défi. C’est un entraînement : ni le classement ni ta série ne changent.
daily-play-first = Pas de spoiler ! Joue d’abord ton essai du défi du jour. Ensuite, tu pourras voir la solution et t’entraîner.
daily-finish-first = Ton essai pour ce défi est encore en cours. Termine-le ou arrête-le, puis tu pourras voir la solution et t’entraîner.

## puzzles: my mistakes

button-my-mistakes = Mes erreurs
mistakes-caption = Tiré d’une de tes parties · non classé
mistakes-comes-back = Celui-ci reviendra dans une heure.
mistakes-none = Aucune erreur à travailler dans tes { $games } dernières parties terminées. Joues-en une autre et reviens, ou essaie un problème.
mistakes-later = C’est tout pour l’instant ! Un problème manqué revient <t:{ $at }:R>. D’ici là, joue une partie ou un autre problème.

## puzzles: courses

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

## help: practice

topic-practice = Cours et entraînement
help-practice =
    ### Cours et entraînement
    Rien de tout cela ne change ta cote, le classement ou ta série.
    - Les **Cours** enseignent les grandes idées de chaque jeu, avec un ou deux problèmes chacune.
    - **Mes erreurs** tire des problèmes des occasions manquées dans tes dernières parties. Si tu en rates un, il revient une heure plus tard, jusqu’à ce que tu le résolves sans aide.
    - Après ton essai au défi du jour, touche **Voir la solution** ou **Réessayer**. Les précédents sont dans **Jours passés**.
