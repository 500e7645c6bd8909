## Opening a tournament

contest-needs-server = Un tournoi a besoin d’un serveur où se trouve le bot.
contest-no-solitaire = Un tournoi se joue à deux ou plus, pas en solitaire.
contest-name-too-long = Ce nom est trop long. La limite est de { $limit } caractères.
contest-rounds-swiss-only = Seul le système suisse accepte `rounds`. Une arène dure ses `minutes`, et une élimination directe jusqu’à ce qu’il reste une personne.
contest-bad-rounds = `rounds` doit aller de 1 à { $most }.
contest-bad-minutes = À ce rythme, `minutes` doit aller de 1 à { $most }.
contest-bad-start = Le début doit être dans le futur, et dans { $days } jours au plus.
contest-too-many-here = Ce serveur a atteint la limite de { $limit } tournois ouverts. Il faut d’abord en finir ou en annuler un.

## Taking part

contest-unknown = Ce tournoi n’existe pas ici. /tournament show affiche ceux de ce serveur.
contest-over = Ce tournoi est terminé.
contest-started = Ce tournoi a déjà commencé.
contest-not-started = Ce tournoi n’a pas commencé : il n’y a rien à mettre en pause.
contest-unavailable = Aucune place ne t’est ouverte dans ce tournoi.
contest-already-in = Tu participes déjà à ce tournoi.
contest-not-in = Tu ne participes pas à ce tournoi.
contest-no-return = On ne peut pas revenir dans une élimination directe après l’avoir quittée.
contest-no-pause = Il n’y a pas de pause en élimination directe. Tu peux seulement te retirer.
contest-no-round-left = La dernière ronde a commencé, il ne reste donc plus de partie à rejoindre.
contest-swiss-closed = Les inscriptions sont closes, car la moitié des rondes est passée.
contest-knockout-closed = Les inscriptions sont closes : on ne rejoint pas une élimination directe après son début.
contest-full = Ce tournoi est complet. La limite est de { $limit } participants.

## Organising

contest-organiser-only = Il faut organiser ce tournoi, ou avoir Gérer les événements ou Gérer le serveur.
contest-own-game = Ta propre partie ne serait plus classée. Termine-la ou abandonne d’abord, ou demande à quelqu’un qui a Gérer les événements.
contest-too-few = Trop peu de participants : un tournoi en demande au moins { $count }. Attends du monde ou ajoute des robots.
contest-too-many-computers = Un tournoi accepte de 1 à { $limit } robots en tout.
contest-no-such-entrant = Cette personne n’est plus dans ce tournoi.
contest-table-over = Cette table n’est plus en cours.
contest-not-at-table = Une table ne peut être attribuée qu’à une personne qui y joue.
contest-replayed-enough = Cette table a déjà été rejouée { $limit } fois. Laisse-la finir ou attribue-la.

## Why a tournament was called off

contest-cancelled-organiser = L’organisation a annulé ce tournoi.
contest-cancelled-expired = Ce tournoi est annulé, car personne ne l’a lancé.
contest-cancelled-too-few = Ce tournoi est annulé, faute de participants à l’heure du début.
contest-cancelled-no-games = Ce tournoi se termine sans vainqueur.
contest-cancelled-channel-gone = Ce tournoi est annulé, car son salon a été supprimé.
contest-cancelled-bot-removed = Ce tournoi est annulé, car le bot a été retiré du serveur.
contest-cancelled-no-access = Ce tournoi est annulé, car le bot n’a pas pu publier ses tables.
contest-cancelled-damaged = Ce tournoi est annulé, car sa sauvegarde est endommagée.

## A tournament’s tables

status-held = C’est à { $player }. Le chrono démarre dans un instant.
contest-unrated-by-removal = L’organisation a retiré un joueur, donc cette partie n’est pas classée.
closed-round-over = Le temps de la ronde est écoulé : cette partie n’est pas classée. Ses points vont à qui menait.
closed-awarded = L’organisation a tranché pour cette table. La partie n’est pas classée.
closed-replayed = L’organisation fait rejouer cette partie. Elle n’est pas classée.
closed-called-off = Cette table est fermée, car son tournoi a été annulé. La partie n’est pas classée.
closed-not-shown = Cette table est fermée, car le bot n’a pas pu la publier. La partie n’est pas classée.

## /privacy

privacy-tournaments = Il garde les tournois que tu as joués ou organisés. L’effacement t’en retire, et tes points y restent sans nom. Les noms que tu as donnés à des tournois sont effacés aussi.
