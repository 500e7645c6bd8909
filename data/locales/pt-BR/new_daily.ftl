## core: forms

button-open-form = Abrir o formulário
form-was-slow = Desculpe, demorei demais para abrir o formulário. Toque para tentar de novo.
