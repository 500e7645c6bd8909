# French (tu): a model-made translation of en/choices.ftl.
language-name = Français
switch-on = { $setting } : oui
switch-off = { $setting } : non
button-unknown = Ce bouton ne fonctionne plus. Relance sa commande pour en obtenir un nouveau.
command-outdated = Cette commande a changé. Attends un instant, puis saisis-la de nouveau.
button-previous = Précédent
button-next = Suivant
button-back = Retour

## Trouble

too-fast = Tu dépasses la limite de { $limit } appuis par seconde. Attends un instant.
still-working = Ta dernière demande est encore en cours. Attends d’abord sa réponse.
restarting = Le bot redémarre. Tes parties sont conservées : réessaie dans un instant.
store-unavailable = La base de données est injoignable, donc cela n’a pas été enregistré. Ta partie est conservée : réessaie dans un instant.
discord-failed = Discord n’a pas accepté la réponse. Si tu as joué un coup, il est enregistré : vois /table ou /hand.
unexpected-error = Une erreur s’est produite de notre côté, et elle a été consignée. Ta partie est conservée : vois /table ou /hand.
