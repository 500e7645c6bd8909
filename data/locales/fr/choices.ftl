# French (tu): a model-made translation of en/choices.ftl.

language-name = Français
switch-on = { $setting } : oui
switch-off = { $setting } : non

## /preferences

prefer-title = ### Tes préférences
prefer-hand_by_dm = Main en MP
prefer-pictures = Images
prefer-high_contrast = Contraste élevé
prefer-notify = Alertes de tour
prefer-on_boards = Profil public
prefer-auto_draw = Pioche automatique
prefer-hand_by_dm-summary = **Main en MP :** sans cette option, ta main ne s’affiche qu’avec Ma main ou /hand.
prefer-pictures-summary = **Images :** sans cette option, ta main et ton pupitre sont en texte, idéal pour un lecteur d’écran.
prefer-high_contrast-summary = **Contraste élevé :** des couleurs et des contours plus marqués dans tes images.
prefer-notify-summary = **Alertes de tour :** une mention quand une table t’attend.
prefer-on_boards-summary = **Profil public :** sans cette option, les autres ne te voient dans aucun classement et n’ont accès ni à tes statistiques ni à ton historique.
prefer-auto_draw-summary = **Pioche automatique :** à Chromeld, quand tu ne peux que piocher, le bot pioche pour toi, jusqu’à trois fois de suite.
prefer-language-auto = Langue : celle de mon Discord
prefer-dms-ended = Ta main n’arrive plus en MP, dans aucune partie. Appuie sur **Ma main** à la table de { $link }, ou tapes-y /hand. /preferences rétablit les MP.
menu-order = L’ordre de ta main
order-color = Main triée par couleur
order-number = Main triée par chiffre
order-dealt = Main dans l’ordre de pioche
