# Brazilian Portuguese (você): a model-made translation of en/choices.ftl.
language-name = Português (Brasil)
switch-on = { $setting }: sim
switch-off = { $setting }: não
button-unknown = Esse botão não funciona mais. Repita o comando para receber um novo.
command-outdated = Esse comando mudou. Espere um pouco e digite de novo.
button-previous = Anterior
button-next = Próxima
button-back = Voltar

## Trouble

too-fast = Calma! O limite é de { $limit } toques por segundo. Espere um pouco.
still-working = Um momento! O bot ainda está cuidando do seu último pedido.
restarting = O bot está reiniciando. Suas partidas estão a salvo: tente de novo em instantes.
store-unavailable = O banco de dados está inacessível, então isso não foi salvo. Sua partida está segura: tente de novo em instantes.
discord-failed = O Discord teve uma falha. Se você fez uma jogada, ela está salva: veja `/table` ou `/hand`.
unexpected-error = Desculpe, algo deu errado do nosso lado. Sua partida está a salvo: veja `/table` ou `/hand`.

## Forms

button-open-form = Abrir o formulário
form-was-slow = Desculpe, o formulário demorou demais para abrir. Toque para tentar de novo.
