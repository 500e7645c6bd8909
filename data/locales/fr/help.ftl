command-help = Apprends à jouer en une minute
option-help-topic = Le sujet à lire
topic-finding = Trouver une partie
help-finding =
    ### Trouver une partie
    - `/play` te place dans un lobby ouvert, ou dans la file jusqu’à ce que quelqu’un arrive. Après une minute, il propose un robot.
    - Tout le salon peut toucher **Rejoindre** sur ta recherche, et les parties à d’autres rythmes te sont aussi proposées.
    - Avec `anywhere`, tu rencontres à une table privée des gens de tout serveur, proches de ta cote. Ils ne voient que ton nom d’affichage, et `/block` y fonctionne. `/leaderboard` en MP classe ces parties.
    - Les **Alertes**, dans `/preferences`, envoient un MP quand quelqu’un cherche une partie sur ce serveur.
    - Défie quelqu’un avec `opponent`, ou par **Applications › Défier** dans son menu. Sa place est réservée.
    - Ta deuxième partie dans un salon s’ouvre dans un fil. `/table` liste les tables à regarder.
topic-tournaments = Tournois
help-tournaments =
    ### Tournois
    `/tournament new` ouvre les inscriptions. Appuie sur **Rejoindre** ; l’organisation appuie sur **Lancer** ou fixe `starts_in`, comme `vendredi 20h` ou `15m`. On t’appelle ensuite à chacune de tes tables, et **Ma partie** t’y mène.
    - **Suisse :** à chaque ronde, tu affrontes des scores proches du tien. Tu peux t’inscrire jusqu’à la moitié des rondes. Les égalités se départagent aux points de tes adversaires, puis aux victoires. Une exemption y compte comme un adversaire qui a tes points. Aucun duel ne se répète.
    - **Arène :** enchaîne les parties jusqu’à la fin du temps. Après deux victoires de suite, elles comptent double. Entre, fais une pause et reviens à ta guise. Les parties encore en cours à la fin ne rapportent rien, et les victoires départagent. Une arène peut opposer 2 à 4 rôles. Une équipe marque les points de ses cinq meilleurs.
    - **Élimination directe :** qui gagne sa table continue. Un duel nul est rejoué une fois ; ensuite, la meilleure tête de série continue. Les têtes de série suivent la cote, et les meilleures ont les exemptions.

    Une victoire vaut autant de points que la table a de places, un nul 1, une exemption 2. Quand le temps d’une ronde est écoulé, qui mène gagne la table. Si ton temps s’écoule sans un coup de ta part, tu quittes le tournoi. Pour le podium, il faut gagner une table ou, hors élimination directe, y marquer un point.
    On joue à deux par table à ChromaWerks, et d’ordinaire à trois ou quatre à Chromeld. Une table supprimée ou arrêtée par la modération est rejouée. Les parties sont classées comme d’habitude.
    Le bouton **Gérer** permet de changer les réglages, les pauses, les inscrits et les résultats, ou d’annuler. `/tournament show` affiche le classement, même des tournois passés.
    -# Organiser demande Gérer les événements ou Gérer le serveur, sauf si `/settings` le permet à tout le monde.
topic-venues = MP et groupes privés
help-venues =
    ### MP et groupes privés
    - Dans les MP du bot, `/chromeld new` et `/chromawerks new` te font jouer contre un robot, en un seul message. Les solitaires et le défi du jour y marchent aussi.
help-user-install =
    - [Ajoute l’appli à ton compte](<{ $link }>) pour jouer entre amis dans tout MP, groupe ou serveur. Il leur suffit d’appuyer sur **Rejoindre**. Ces parties sont amicales.
    - Là, ta main n’est visible que par toi, et la table reste à jour 14 minutes après un appui. Tout bouton la relance.
    - Ensuite, tu ne perds pas ton tour : le chrono attend le prochain appui. Après une semaine sans appui, la table ferme.

## /help: each page has at most 2,000 characters.

# French (tu): a model-made translation of en/help.ftl.
menu-help = Autre sujet
topic-start = Premiers pas
topic-chromeld = Comment jouer à Chromeld
topic-house-rules = Règles maison de Chromeld
topic-chromawerks = Comment jouer à ChromaWerks
topic-variants = Draft, modes solo et défi du jour
topic-tables = Temps, cotes et commandes
topic-fair-play = Fair-play et classements
button-lesson = Partie guidée
help-start =
    ### Bienvenue sur Chromatable
    - **Chromeld**, de BoardGame Battles : associe les couleurs pour vider ta main. De 2 à 4 personnes. `/chromeld new`
    - **ChromaWerks**, de GJJ Games : tourne et glisse tes cartes pour lancer ta machine. En duel ou en solo. `/chromawerks new`

    Avec `/menu`, lance une partie en deux appuis, contre l’ordinateur ou entre amis. Tout MP au bot l’affiche aussi. `/play` te trouve un adversaire.
help-chromeld =
    ### Chromeld
    Vide ta main avant les autres. Tu commences avec sept cartes.
    - À ton tour, joue une carte de la **couleur** demandée, ou du même **chiffre ou symbole** que la carte du dessus.
    - Le **Joker** et le **Joker +4** se posent sur tout, et tu choisis la couleur.
    - Rien à jouer ? Appuie sur **Piocher** pour prendre une carte. Si elle est jouable, pose-la aussitôt ou passe.
    - Le **Blocage** fait perdre son tour à la personne suivante. La carte **Inverse** change le sens du jeu ; à deux, elle vaut un Blocage. Avec le **+2** et le **Joker +4**, la personne suivante pioche et perd son tour.

    Ta main arrive en MP ou avec **Ma main**. Touche une carte pour la jouer.
    {""}**Indice** suggère une carte dans une partie non classée. Ensuite, **Analyse** te montre en privé où il y avait mieux à faire.
    -# Astuce : garde plusieurs couleurs, et réserve un Joker +4 à qui est sur le point de finir.
    -# Chromeld est un jeu de BoardGame Battles.
help-house-rules =
    ### Règles maison de Chromeld
    Choisis celles que tu veux dans le lobby ou avec `/chromeld new`.
    - **Cumul :** réponds à un +2 ou à un Joker +4 par un autre qui soit jouable, et la personne suivante doit le total. Tu peux toujours piocher le cumul à la place.
    - **Interception :** quand quelqu’un joue une carte chiffre dont tu as le double, pose-le hors de ton tour. Le jeu reprend à partir de toi.
    - **Pioche continue :** tu pioches jusqu’à obtenir une carte jouable, puis tu la joues ou tu la gardes.
    - **Sept-zéro :** avec un 7, tu échanges ta main avec la personne de ton choix. Avec un 0, chaque main passe à la personne suivante.
    - **Pioche libre :** tu peux piocher même si tu peux jouer. Seule la carte piochée est alors jouable.
help-chromawerks =
    ### ChromaWerks
    Là où quatre cartes se touchent, leurs coins forment un **bloc**. Tu gagnes dès que chacun des quatre blocs de ta grille est d’une seule couleur. Les pièces cassées ne complètent rien.
    À ton tour, touche une carte et choisis une action :
    - **Retourner** la carte, à l’horizontale ou à la verticale.
    - Faire **pivoter** la carte d’un demi-tour.
    - **Glisser** la carte le long de sa ligne ou de sa colonne ; les cartes sur son chemin comblent le vide.
    - **Échanger** la carte contre une carte adverse. Les cartes d’un bloc complet sont **verrouillées** contre les échanges, et un échange ne peut pas être annulé aussitôt.

    Si les deux camps épuisent leurs actions, celui qui a le plus de blocs gagne.
    -# ChromaWerks est un jeu de GJJ Games. Nos cartes diffèrent de celles du jeu imprimé.
help-variants =
    ### D’autres façons de jouer à ChromaWerks
    - **Draft :** les deux grilles sont vides au départ. À tour de rôle, placez la carte piochée dans l’une ou l’autre, puis le duel commence. À choisir dans le lobby.
    - **Solo 1 (Pioche) :** termine une grille 3x3. Un échange apporte la carte du dessous de la pioche. Chaque carte restée dans la pioche vaut un point. `/chromawerks solo`
    - **Solo 2 (Grand) :** une grille 4x4 à neuf blocs, sans échanges. Quand tu t’arrêtes, chaque bloc vaut un point. Dans les deux modes solo, le plus petit nombre d’actions départage les ex æquo.
    - **Défi du jour :** la même grille pour tout le monde, sans échanges, renouvelée à minuit UTC. C’est ton premier essai qui compte. `/chromawerks daily`

    Avec le menu **{ menu-preview }**, tu vois une action avant de la jouer. **Indice** fonctionne en solo ou contre un robot, et exclut une partie solo des classements. En duel, il signale aussi les menaces. Ensuite, **Analyse** montre où il y avait mieux à jouer et te laisse d’abord chercher.
help-tables =
    ### À la table
    - Un tour dure 30 secondes, 2 minutes, 1 heure ou 24 heures, selon le rythme de la table. Un tour manqué est joué à ta place ; si tu ne reviens pas, tu perds ta place.
    - Les parties entre personnes sont classées. Celles avec un robot ne comptent que dans `/stats`.
    - `/hand` affiche ta main ou ton pupitre, `/table` ramène la table, `/games` liste tes parties et `/resign` en quitte une.
    - Une main ou un pupitre privé reste à jour 14 minutes après ton dernier appui ; son bouton le ramène ensuite. **Revanche** invite les autres à rejouer.
    - `best_of` dans `new` crée une série : les parties s’enchaînent, avec le score affiché.
    - `/leaderboard`, `/stats` et `/history` montrent où tu en es.
    - `/preferences` règle le mode texte, le contraste élevé, les MP, la pioche automatique et ta langue. `/privacy` exporte ou efface tes données.
    - En mode texte, le pupitre de ChromaWerks dit ce qui a changé et où en est chaque bloc. **Grille complète** lit toutes les cartes.
    - `/settings` demande Gérer le serveur ; `/end` et `/status`, cette permission ou Gérer les messages.
help-fair-play =
    ### Fair-play et classements
    - Une partie entre personnes est classée, sauf si son hôte la rend amicale ou si le duel compte moins de 10 actions par personne. Les parties avec un robot, ou entre amis hors des serveurs du bot, sont amicales.
    - Qui part avant son premier coup n’est pas coté. Dès la troisième fois en un jour, cela lui coûte une défaite. S’il reste moins de deux personnes, la partie ne compte pour personne.
    - Entre les mêmes personnes, seuls deux abandons rapides par jour rapportent quelque chose. Une partie menée à son terme compte, sauf si tout le monde a manqué ses deux derniers tours.
    - Ta cote est « nouvelle » jusqu’à tes 10 parties classées contre au moins trois personnes. Chaque serveur a ses cotes, et les parties entre serveurs en ont une commune.
    - Au classement du mois, seules tes trois premières victoires contre le même adversaire comptent. Le nombre de personnes battues départage, puis le total des victoires. Les ex æquo partagent leur place.
    - Effacer tes données dans la semaine qui suit une partie classée, ou un départ sans avoir joué, rend tes parties amicales une semaine. Cela ne donne pas de second essai au défi du jour.
    - `/leaderboard` ouvre les mois et jours passés avec `when`, et publie le classement avec `share`. Un défi résolu a un bouton pour le partager.
    - `/block` tient quelqu’un à l’écart de tes lobbys et de tes défis, sans le prévenir. Face à quelqu’un d’un autre serveur, **Bloquer** permet aussi de signaler son nom au propriétaire du bot.
    - Avec `/moderate`, la modération annule un résultat, remet une cote à zéro, masque ou exclut quelqu’un. Une partie annulée ne compte plus. `/settings` choisit un salon d’annonces et un rôle de champion.

## The guided games

guided-learner = Novice
guided-title = **Partie guidée** · étape { $number } sur { $last }
guided-won = 🏆 **Tu as gagné !**
guided-other-move = C’est permis, mais il y a un meilleur coup à cette étape. Essaie celui en gras.
guided-chromeld-1 = La carte du dessus est rouge, donc toute carte rouge convient. Joue ton **7 rouge**.
guided-chromeld-2 = Tu n’as plus de rouge, mais le même chiffre convient aussi. Joue ton **4 vert** pour changer de couleur.
guided-chromeld-3 = Joue ton **Blocage vert**. Ton adversaire perd son tour et tu rejoues.
guided-chromeld-4 = Ton 5 bleu n’a ni la bonne couleur ni le bon symbole. Appuie sur **Piocher**.
guided-chromeld-5 = Un Joker ! Une carte piochée jouable peut être posée aussitôt. Choisis **Bleu**, la couleur de ta dernière carte.
guided-chromeld-6 = Joue ton **5 bleu** pour finir.
guided-chromeld-done = Tu sais tout. Ouvre une vraie table avec `/chromeld new`.
guided-chromawerks-1 = Regarde les coins où les cartes 1, 2, 4 et 5 se touchent : trois sont identiques. Le quatrième est au verso de la carte 1. **Retourne la carte 1 à l’horizontale.**
guided-chromawerks-2 = Un bloc ! Ses cartes sont maintenant verrouillées contre les échanges. La carte 7 a la bonne couleur, mais dans le mauvais coin. **Fais pivoter la carte 7.**
guided-chromawerks-3 = La carte 9 compléterait le bloc en haut à droite. **Glisse la carte 9 en case 3**, et les cartes au-dessus descendent.
guided-chromawerks-4 = Plus qu’un bloc, et ton adversaire a la carte qu’il te faut. **Échange ta carte 9 contre sa carte 5.**
guided-chromawerks-done = Quatre blocs : ta machine tourne. À une vraie table, touche une carte, puis son action. Essaie `/chromawerks new` ou `/chromawerks daily`.

## Chromeld's lesson

lesson-match = Suis la carte du dessus et vide ta main.
lesson-top-card = Carte du dessus
lesson-same-color = Même couleur
lesson-same-number = Même chiffre
lesson-wild = Toujours jouable
lesson-no-match = Ne va pas
lesson-skip = La personne suivante perd son tour.
lesson-reverse = Change le sens. À deux, vaut un Blocage.
lesson-draw-2 = La personne suivante pioche 2 et perd son tour.
lesson-name = Tu choisis la couleur.
lesson-draw-4 = Joker ; la personne suivante pioche 4 et perd son tour.
lesson-chromeld-alt = Sur un 7 rouge, tu peux jouer un 2 rouge (même couleur), un 7 bleu (même chiffre) ou un Joker, mais pas un 4 vert. Blocage : la personne suivante perd son tour. Inverse : le jeu change de sens ; à deux, il vaut un Blocage. +2 : la personne suivante pioche deux cartes et perd son tour. Joker : tu choisis la couleur. Joker +4 : tu choisis la couleur, et la personne suivante pioche quatre cartes et perd son tour. Les cartes rouges portent un triangle, les vertes un carré, les bleues un disque et les jaunes une étoile.

## ChromaWerks' lesson

lesson-goal = Complète quatre blocs pour gagner.
lesson-block = Là où quatre cartes se touchent, quatre coins de même couleur forment un bloc.
lesson-lock = Ses cartes sont verrouillées, donc impossibles à échanger.
lesson-other-side = La miniature montre le verso de la carte.
lesson-gears = Rouages
lesson-belts = Courroies
lesson-pipes = Tuyaux
lesson-broken = Cassé
lesson-flip = Retourner
lesson-flip-does = Retourne une carte, à l’horizontale ou à la verticale.
lesson-rotate = Pivoter
lesson-rotate-does = Fais pivoter une carte d’un demi-tour.
lesson-slide = Glisser
lesson-slide-does = Déplace une carte le long de sa ligne ou de sa colonne.
lesson-swap = Échanger
lesson-swap-does = Échange une carte non verrouillée avec ton adversaire.
lesson-chromawerks-alt = Quatre cartes se touchent, et leurs quatre coins intérieurs sont des rouages rouges : c’est un bloc complet. Quatre blocs donnent la victoire. Les cartes d’un bloc sont verrouillées, donc personne ne peut les échanger. Les coins montrent des rouages rouges, des courroies jaunes, des tuyaux bleus ou des pièces cassées, qui ne complètent rien. Sur chaque carte, une miniature montre son verso. À ton tour, fais une action. Retourner : retourne une carte, à l’horizontale ou à la verticale. Pivoter : fais-lui faire un demi-tour. Glisser : déplace-la le long de sa ligne ou de sa colonne. Échanger : échange une carte non verrouillée avec ton adversaire.

## Badges

topic-badges = Badges et ton profil
help-badges =
    ### Badges et ton profil
    - Il y a douze badges : contre des personnes, contre le robot et en solo. Ouvre `/stats` et touche **Badges** pour voir ce que chacun demande et où tu en es.
    - Une victoire compte si la partie est allée à son terme, sans abandon, indice, annulation ni changement de place. Les grandes tables et les duels de moins de 10 actions ne comptent pas.
    - Les parties passées comptent aussi, et une partie invalidée reprend son badge. Les victoires classées comptent sur leur serveur. Les autres badges te suivent partout.
    - Le résultat d’une partie donne la meilleure nouvelle : un badge, une montée dans les dix premiers, une série de victoires ou le face-à-face de deux rivaux.
    - **Partager** dans `/stats` publie ton profil sous forme de carte.
    - Si tu quittes les classements dans `/preferences`, les autres ne voient aucune nouvelle sur toi.

## Pauses and missed turns

topic-breaks = Pauses et tours manqués
help-breaks =
    ### Pauses et tours manqués
    - **En solo, pas d’horloge.** Contre l’ordinateur ou en solitaire, la partie attend une semaine après ton dernier coup, et `/games` la ramène. Le défi du jour attend un jour.
    - **Pause** arrête cinq minutes une partie rapide ou normale, une fois par personne. Qui l’a lancée peut appuyer plus tôt sur **Reprendre**. Dans un duel classé, il faut l’accord de ton adversaire. Pas de pause dans une partie de tournoi.
    - **Si tu manques un tour,** il est joué pour toi, et tes tours restent courts pour que personne n’attende. Appuie sur **Me revoilà**, ou sur n’importe quoi dans cette partie, pour retrouver tout ton temps.
    - Tu gardes ta place au moins le temps de deux autres tours entiers. Ensuite, ton absence vaut un abandon.
    - Si tu ne peux que piocher, le bot pioche pour toi, sauf avec la règle de pioche libre. Désactive-le dans `/preferences`.
    - Dans une arène, chaque résultat propose **Pause**. Appuie dans les 8 secondes pour sauter la partie suivante.

## Practice

topic-practice = Cours et entraînement
help-practice =
    ### Cours et entraînement
    Rien de tout cela ne change ta cote, le classement ou ta série.
    - Les **Cours** enseignent les grandes idées de chaque jeu, avec un ou deux problèmes chacune.
    - **Mes erreurs** tire des problèmes des occasions manquées dans tes dernières parties. Si tu en rates un, il revient une heure plus tard, jusqu’à ce que tu le résolves sans aide.
    - Après ton essai au défi du jour, touche **Voir la solution** ou **Réessayer**. Les précédents sont dans **Jours passés**.

## Party tables

topic-party = Tables de fête
help-party =
    ### Tables de fête
    Chromeld jusqu’à huit, notre ajout au jeu publié. Les règles et le paquet restent les mêmes ; les règles maison et les robots fonctionnent comme d’habitude. Une table de fête est toujours amicale.
    - Active `party` dans `/chromeld new` ou, en tant qu’hôte, appuie sur **Fête** dans le lobby.
    - Le lobby est complet ? Appuie quand même sur **Rejoindre** : l’hôte sera invité à faire de la place.
    - Les tournois et `/play` se jouent à quatre au plus.

## The daily puzzle, and setting a server up

topic-daily = Défi du jour, rappels et configuration du serveur
help-daily =
    ### Un défi par jour
    - Tout le monde a la même grille et un seul essai : `/chromawerks daily`. Elle change à minuit UTC. Résous-la chaque jour pour faire une série.
    - **Me le rappeler**, sous un défi terminé ou dans `/preferences`, t’envoie un MP quatre heures avant la fin de ta série, si tu n’as pas joué. Un appui suffit pour l’arrêter.
    - Le **message quotidien** d’un serveur a un bouton **Jouer** et ajoute au fur et à mesure qui a résolu le défi. Il ne notifie personne. Après trois jours sans joueur, il se repose jusqu’à ce que quelqu’un rejoue.
    ### Pour la modération
    - **Configurer**, dans le message de bienvenue ou dans `/settings`, ouvre un formulaire : salon de jeu, message quotidien et son heure, fuseau horaire et langue.
    - Pour le fuseau, saisis une ville ou un pays, là ou dans `/settings time_zone`. Une ville suit l’heure d’été, mais pas un décalage comme UTC+2.

## The computer's levels

topic-levels = Les niveaux du robot
help-levels =
    ### Les niveaux du robot
    Le robot joue en **Auto** quand tu joues en solitaire contre lui sans choisir de niveau. Il cherche une partie équilibrée.
    - Ton niveau va de 0 à 100 dans chaque jeu : Débutant vaut 0, Facile 25, Normal 50, Difficile 75 et Expert 100.
    - Il part de 0, monte quand tu gagnes et baisse quand tu perds, vite au début. La table et le résultat l’affichent.
    - Il ne change qu’entre les parties. Le robot ne voit jamais tes cartes et ne te laisse jamais gagner.
    - Ne comptent pas les victoires et les nuls avec un indice ou un coup annulé, ni les parties avec d’autres personnes, inachevées, annulées ou abandonnées avant ton cinquième coup.
    - Pour un niveau fixe, ajoute `level` à `/chromeld new` ou `/chromawerks new`, ou choisis-le avant de commencer. À plusieurs, les robots jouent en Normal, sauf autre choix.

## Seats, draws and undo

topic-seats = Remplaçants, nulles et coups annulés
help-seats =
    ### Remplaçants, nulles et coups annulés
    - **Céder ma place** confie ta main au robot dans une partie amicale de Chromeld. Un retardataire appuie sur **Prendre place** pour remplacer un robot. Aucun des deux n’a de victoire ni de défaite, et qui a vu une main ne prend aucune autre place dans cette partie.
    - **Prendre place** t’inscrit aussi pour la prochaine partie, hors tournoi. La revanche t’invite à une place libre ou à celle d’un robot. À une table pleine, tu remplaces qui refuse. Une personne seule contre le robot est d’abord consultée.
    - **Proposer nulle** existe dans les duels de ChromaWerks entre personnes. La nulle compte quand chacun a joué cinq coups. Avant, elle annule la partie, et un tournoi ou une série l’interdit. Un coup adverse vaut refus ; après un coup à toi, tu peux la reproposer.
    - **Annuler le coup** reprend ta dernière action en solitaire ou dans ChromaWerks contre le robot, avec sa réponse. Comme un indice, cela laisse le score hors des classements. Les poses du draft et les échanges avec la pioche restent, car ils ont révélé une carte cachée.

## The call and the check-in

topic-calls = Présence et rappels
help-calls =
    ### Présence et rappels
    Quand un tournoi a une heure fixée, ses inscrits reçoivent un ping 15 minutes avant.
    - En rythme rapide ou normal, appuie sur **Je suis là** pour jouer dès la première ronde. S’inscrire pendant ces 15 minutes compte aussi.
    - En retard ? Appuie quand même : tu joueras dès la ronde ou la partie suivante. Seule l’élimination directe n’accepte pas les retardataires.
    - Sur l’inscription d’une soirée jeux, **Me le rappeler** t’envoie un MP avant chaque soirée. Chaque rappel permet de les arrêter.
    -# L’organisateur peut aussi faire prévenir un rôle, sous **Gérer**. Si le bot peut créer des événements, le tournoi figure aussi dans ceux du serveur.

## Game nights

topic-nights = Soirées jeux
help-nights =
    ### Soirées jeux
    Donne à `/tournament new` un début comme `vendredi 20:00` et choisis `repeat`. Les inscriptions s’ouvrent toutes seules, pour la même heure locale toute l’année. Chaque mois, la date reste la même, ou devient le dernier jour d’un mois court.
    - Appuie sur **Gérer**, puis **Soirée jeux**, pour sauter une fois, changer le rythme ou arrêter. Entre deux soirées, utilise `/tournament show`.
    - Les réglages modifiés valent pour les suivantes. Une nouvelle heure vaut pour une soirée, sauf avec **Déplacer toutes les soirées**.
    - Après trois soirées vides, elle reste en pause jusqu’à ce que l’organisateur appuie sur **Relancer**.

## Seasons

topic-seasons = Saisons et exports
help-seasons =
    ### Saisons
    Un tournoi qui se répète tient un classement de saison. Appuie sur **Saison** pour le voir, ainsi que les saisons passées.
    - Chaque soirée donne 10, 7, 5 et 3 points aux quatre premières places, et 1 aux autres qui ont fini une partie. Les ordinateurs gardent leur place, mais ne marquent pas.
    - Après douze soirées, le titre va à qui est en tête, et la saison suivante commence. Les ex æquo partagent leur place. L’organisation peut changer la durée dans **Autres réglages**.
    - Une soirée sautée ou vide ne compte pas. Si la soirée jeux est arrêtée, sa saison reste inachevée.
    ### Exporter
    Appuie sur **Exporter** sous un classement, une saison ou `/leaderboard` pour recevoir un fichier CSV qui s’ouvre dans un tableur.
