## core: forms

button-open-form = Abrir el formulario
form-was-slow = Perdona, tardé demasiado en abrir el formulario. Toca para intentarlo de nuevo.
