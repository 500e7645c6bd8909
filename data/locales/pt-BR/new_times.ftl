## tournaments: questions about a start

start-which = “{ $typed }” pode ser lido de mais de um jeito. Toque no início que você quer.
start-which-hour = “{ $typed }” indica um dia, mas não o horário. Toque em um ou digite o seu.
start-unreadable = O bot não entende “{ $typed }” como início. Tente `20:00`, `sexta às 20h`, `15/1 19h30` ou `em 2 horas`.
start-unknown-zone = O horário está claro, mas “{ $typed }” não é um fuso conhecido. Tire isso ou tente uma cidade grande ou `UTC-3`.
start-past = “{ $typed }” já passou. Escolha um início no futuro.
start-too-far = “{ $typed }” está longe demais. Escolha um início nos próximos { $days } dias.
start-no-such-time = O horário de “{ $typed }” não existe. O dia vai de 00:00 a 23:59.
start-no-such-day = A data de “{ $typed }” não existe no calendário.
start-wrong-weekday = Em “{ $typed }”, a data cai em outro dia da semana.
start-skipped = “{ $typed }” não existe: nessa noite os relógios são adiantados.
start-zone-needed = Em que fuso horário fica este servidor? Escolha abaixo ou digite uma cidade.
start-zone-for-server = O bot só pergunta uma vez e guarda como o fuso do servidor.
start-zone-moves-post = A publicação diária do servidor também vai segui-lo.
start-zone-for-one = Vale só para este torneio. Alguém com Gerenciar servidor pode defini-lo em `/settings`.
start-rest-kept = Todo o resto que você informou fica guardado.
start-in-zone = Fuso horário: { $zone }.
start-in = Em { $length }
start-question-expired = Essa pergunta tem mais de um dia, e o bot não guarda mais o que você informou. Digite de novo.
start-opened = As inscrições estão abertas em { $link }.
start-form-title = Quando começa?
start-form-time = Início
start-form-hint = Como 20:00, sexta às 20h, 15/1 19h30 ou em 2 horas.
button-start-retype = Digitar outro horário
button-start-time-of-day = Um horário do dia
button-start-zone = Digitar uma cidade

## tournaments: words in a typed start

typed-time-today = hoje, hj
typed-time-tonight = esta noite
typed-time-tomorrow = amanhã
typed-time-overmorrow = depois de amanhã
typed-time-yesterday = ontem
typed-time-this = este, esta, neste, nesta, nesse, nessa, essa, esse
typed-time-next = próximo, próxima, que vem
typed-time-next-week = próxima semana, semana que vem
typed-time-at = às, à, ao, pelas
typed-time-hour = horas, hora, hs, hrs
typed-time-minute = min, minutos
typed-time-morning = manhã, madrugada
typed-time-afternoon = tarde
typed-time-evening = noite
typed-time-night = noitada
typed-time-noon = meio-dia
typed-time-midnight = meia-noite
typed-time-fractions = e meia 30
typed-time-the = dia
typed-time-nth = º
typed-time-fillers = de, da, do, na, no, em, e, feira, horário
