## core: forms

button-open-form = Formular öffnen
form-was-slow = Entschuldige, ich war zu langsam für das Formular. Tippe, um es noch einmal zu versuchen.
