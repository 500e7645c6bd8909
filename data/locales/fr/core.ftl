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

too-fast = Pas si vite ! La limite est de { $limit } appuis par seconde. Attends un instant.
still-working = Un instant ! Le bot s’occupe encore de ta dernière demande.
restarting = Le bot redémarre. Tes parties sont conservées : réessaie dans un instant.
store-unavailable = La base de données est injoignable, donc cela n’a pas été enregistré. Ta partie est conservée : réessaie dans un instant.
discord-failed = Discord a eu un raté. Si tu as joué un coup, il est enregistré : regarde `/table` ou `/hand`.
unexpected-error = Désolé, il y a eu un problème de notre côté. Ta partie est conservée : regarde `/table` ou `/hand`.

## Forms

button-open-form = Ouvrir le formulaire
form-was-slow = Désolé, le formulaire a mis trop de temps à s’ouvrir. Appuie pour réessayer.
