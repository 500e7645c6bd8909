# Brazilian Portuguese (você): a model-made translation of en/choices.ftl.

language-name = Português (Brasil)
switch-on = { $setting }: sim
switch-off = { $setting }: não

## /preferences

prefer-title = ### Suas preferências
prefer-hand_by_dm = Mão por DM
prefer-pictures = Imagens
prefer-high_contrast = Alto contraste
prefer-notify = Avisos de turno
prefer-on_boards = Perfil público
prefer-auto_draw = Compra automática
prefer-hand_by_dm-summary = **Mão por DM:** se desativar, sua mão só aparece com Minha mão ou /hand.
prefer-pictures-summary = **Imagens:** se desativar, sua mão e seu painel vêm em texto, ideal para leitores de tela.
prefer-high_contrast-summary = **Alto contraste:** cores e contornos mais fortes nas suas imagens.
prefer-notify-summary = **Avisos de turno:** uma menção quando uma mesa está esperando por você.
prefer-on_boards-summary = **Perfil público:** se desativar, ninguém mais vê você nos rankings, nem suas estatísticas ou seu histórico.
prefer-auto_draw-summary = **Compra automática:** no Chromeld, quando você só pode comprar, o bot compra por você, até três vezes seguidas.
prefer-language-auto = Idioma: o mesmo do meu Discord
prefer-dms-ended = Sua mão não chega mais por DM, em nenhuma partida. Toque em **Minha mão** na mesa em { $link }, ou digite /hand lá. Com /preferences, as DMs voltam.
menu-order = A ordem da sua mão
order-color = Mão ordenada por cor
order-number = Mão ordenada por número
order-dealt = Mão por ordem de chegada
