## Reporting a stranger's name

button-report = Denunciar nome
report-done = Obrigado. O nome **{ $player }** vai para o dono do bot, que pode suspender essa pessoa do jogo entre servidores. Ela não fica sabendo quem denunciou.
report-already = Você já denunciou esse nome. Obrigado.
report-limit = Você chegou ao limite de denúncias em 24 horas: { $limit }. Ainda pode bloquear essa pessoa.
barred-across = Após uma denúncia do seu nome, o dono do bot suspendeu você do jogo entre servidores até { $time }. Você ainda pode jogar dentro de um servidor.
unbarred-across = O dono do bot retirou sua suspensão do jogo entre servidores. Use /play com `anywhere` para achar uma partida.

## The owner's list

notice-reports = Nomes vistos no jogo entre servidores foram denunciados. À sua espera, como dono do bot: { $count }. Toque abaixo para vê-los.
button-reports = Denúncias ({ $count })
reports-title = **Nomes denunciados: { $count }** · Suspensões do jogo entre servidores: { $barred }
menu-reports-bar = Suspender por um ano
menu-reports-dismiss = Descartar uma denúncia
menu-reports-lift = Retirar uma suspensão
reports-barred = **{ $player }** fica fora do jogo entre servidores por um ano. Você pode retirar isso abaixo.
reports-dismissed = A denúncia de **{ $player }** foi descartada.
reports-lifted = A suspensão foi retirada.
report-settled = Essa denúncia não está mais aberta.
reports-owner-only = Só o dono do bot pode ver e resolver denúncias.
