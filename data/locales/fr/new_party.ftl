## chromeld: party tables

party-table = Table de fête (amicale)
option-chromeld-new-party = Une table de fête : jusqu’à huit places, toujours amicale

## chromeld: too many computers

party-needed = Une table ordinaire accueille { $most } robots en plus de toi. Mets `party` sur True pour avoir jusqu’à huit places.

## tables: party tables

party-switch = Fête
party-lobby = 🎉 **Table de fête :** jusqu’à { $most } places. La partie est amicale, donc aucune cote ne change.
party-question = 🙋 En attente d’une place : { $players }. { $host }, en faire une table de fête ? Elle a jusqu’à { $most } places, et la partie devient amicale.
party-call = { $mention }, quelqu’un d’autre aimerait une place à ta table de **{ $game }**. En faire une table de fête ? Elle a jusqu’à { $most } places, et la partie devient amicale.
party-button-yes = Oui, faire de la place
party-button-no = Non
party-seat-free = 🙋 { $players } : une place s’est libérée. Appuie sur **Rejoindre**.
party-kept-small = { $host } garde cette table à { $seats } places.
party-you-asked = Toutes les places sont prises, alors l’hôte a été invité à faire de la place. En cas d’accord, tu auras une place et la partie sera amicale. Le lobby affichera sa réponse, et **Quitter** retire ta demande.
party-you-agreed = C’est maintenant une table de fête. Appuie sur **Lancer** quand tout le monde est là.
party-you-refused = La table reste telle quelle, et on ne te le redemandera pas. Si tu changes d’avis, appuie sur **Fête**.
party-already-asked = Tu as déjà demandé une place. Le lobby affichera la réponse de l’hôte.
party-refused = Toutes les places sont prises, et l’hôte préfère ne pas en ajouter. Tu peux ouvrir ta propre table.
party-nobody-waits = Plus personne n’a besoin d’une place en plus, donc la table reste telle quelle.
party-too-many-seated = Une table ordinaire a { $most } places. Libère d’abord les autres.
result-party = Une table de fête est amicale, donc aucune cote ne change.

## help: party tables

topic-party = Tables de fête
help-party =
    ### Tables de fête
    Chromeld jusqu’à huit, notre ajout au jeu publié. Les règles et le paquet restent les mêmes ; les règles maison et les robots fonctionnent comme d’habitude. Une table de fête est toujours amicale.
    - Active `party` dans `/chromeld new` ou, en tant qu’hôte, appuie sur **Fête** dans le lobby.
    - Le lobby est complet ? Appuie quand même sur **Rejoindre** : l’hôte sera invité à faire de la place.
    - Les tournois et `/play` se jouent à quatre au plus.

## chromeld: swapping hands at a party table

menu-swap-hands = Échanger ta main avec…
