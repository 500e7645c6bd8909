## core: forms

button-open-form = Ouvrir le formulaire
form-was-slow = Désolé, j’ai mis trop de temps à ouvrir le formulaire. Appuie pour réessayer.
