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

too-fast = Você passou do limite de { $limit } toques por segundo. Espere um pouco.
still-working = Seu último pedido ainda está em andamento. Espere a resposta primeiro.
restarting = O bot está reiniciando. Suas partidas estão a salvo: tente de novo em instantes.
store-unavailable = O banco de dados está inacessível, então isso não foi salvo. Sua partida está segura: tente de novo em instantes.
discord-failed = O Discord não aceitou a resposta. Se você fez uma jogada, ela está salva: veja /table ou /hand.
unexpected-error = Algo deu errado do nosso lado, e o erro foi registrado. Sua partida está a salvo: veja /table ou /hand.
