## core: forms

button-open-form = Open the form
form-was-slow = Sorry, I was too slow to open the form. Tap to try again.
