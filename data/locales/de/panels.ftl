### German (du): a model-made translation of en/panels.ftl.

## Private panels, and questions before something costly

panel-retired = Diese Ansicht von **{ $game }** wird nicht mehr aktualisiert. Mit **{ $button }** holst du sie zurück.
panel-left-behind = Diese Hand wird nicht mehr aktualisiert, weil die Person die Partie verlassen hat.
game-with = { $game } mit { $players }
moved-in = Gespielt in { $game }.
ask-leave-rated = { $game } aufgeben? Das zählt als Niederlage, und die Partie ist gewertet.
ask-leave-unmoved = { $game } aufgeben? Du hast noch keinen Zug gemacht, also bleibt deine Wertung gleich. Ab deiner dritten solchen Partie in 24 Stunden zählt das aber als Niederlage.
ask-leave-resign = { $game } aufgeben? Das zählt als Niederlage.
ask-leave-stop = { $game } beenden? Es zählt der jetzige Stand.
ask-leave-daily = { $game } aufgeben? Damit ist der einzige Versuch verbraucht, und deine Serie endet.
ask-hint = Einen Tipp in **{ $game }** nehmen? Diese Partie kommt dann in keine Rangliste.
ask-hint-daily = Einen Tipp in **{ $game }** nehmen? Dieser Versuch kommt dann nicht in die Rangliste und zählt nicht für deine Serie.
button-hint-now = Ja, Tipp nehmen
daily-terms = **Ein Versuch.** Die wenigsten Aktionen gewinnen, Par ist { $par }.
