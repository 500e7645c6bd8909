## Opening a tournament

contest-needs-server = Для турнира нужен сервер, на котором есть бот.
contest-no-solitaire = Для турнира нужен режим для двоих или больше, а не одиночный.
contest-name-too-long = Название слишком длинное. Предел числа символов: { $limit }.
contest-rounds-swiss-only = `rounds` есть только у швейцарской системы. Арена длится `minutes`, а турнир на выбывание — пока не останется один.
contest-bad-rounds = Значение `rounds` должно быть от 1 до { $most }.
contest-bad-minutes = При этом темпе значение `minutes` должно быть от 1 до { $most }.
contest-bad-start = Начало должно быть в будущем, в пределах { $days } дней.
contest-too-many-here = На сервере достигнут предел открытых турниров: { $limit }. Сначала завершите или отмените один.

## Taking part

contest-unknown = Здесь нет такого турнира. Турниры сервера покажет /tournament show.
contest-over = Этот турнир окончен.
contest-started = Этот турнир уже начался.
contest-not-started = Турнир ещё не начался, поэтому пауза не нужна.
contest-unavailable = В этом турнире для вас нет места.
contest-already-in = Вы уже участвуете в этом турнире.
contest-not-in = Вы не участвуете в этом турнире.
contest-no-return = В турнир на выбывание нельзя вернуться.
contest-no-pause = В турнире на выбывание нет паузы. Можно только сняться.
contest-swiss-closed = Запись закрыта: половина туров уже сыграна.
contest-knockout-closed = Запись закрыта: в турнир на выбывание нельзя войти после начала.
contest-full = Мест нет. Предел числа участников: { $limit }.

## Organising

contest-organiser-only = Это может сделать только организатор турнира или тот, кто управляет событиями или сервером.
contest-too-few = Слишком мало участников: нужно хотя бы { $count }. Подождите других или добавьте компьютеры.
contest-too-many-computers = Всего компьютеров в турнире может быть от 1 до { $limit }.
contest-no-such-entrant = Этого участника уже нет в турнире.
contest-table-over = За этим столом больше не играют.
contest-not-at-table = Победу можно присудить только тому, кто сидит за этим столом.
contest-replayed-enough = Достигнут предел переигровок этого стола: { $limit }. Дайте доиграть или присудите победу.

## Why a tournament was called off

contest-cancelled-organiser = Организатор отменил этот турнир.
contest-cancelled-expired = Турнир отменён: никто его не начал.
contest-cancelled-too-few = Турнир отменён: к началу было слишком мало участников.
contest-cancelled-no-games = Турнир закончился без победителя: никто не набрал очков.
contest-cancelled-channel-gone = Турнир отменён: его канал удалён.
contest-cancelled-bot-removed = Турнир отменён: бота удалили с сервера.
contest-cancelled-no-access = Турнир отменён: бот не смог опубликовать его столы.
contest-cancelled-damaged = Турнир отменён: его сохранённые данные повреждены.

## A tournament’s tables

status-held = Ходит { $player }. Часы сейчас пойдут.
closed-round-over = Время тура вышло, стол закрыт без изменения рейтинга. Очки получает тот, кто был впереди.
closed-awarded = Исход решил организатор, стол закрыт без изменения рейтинга.
closed-replayed = Организатор назначил переигровку, стол закрыт без изменения рейтинга.
closed-called-off = Стол закрыт без изменения рейтинга: турнир отменён.
closed-not-shown = Стол закрыт без изменения рейтинга: бот не смог его опубликовать.

## /privacy

privacy-tournaments = Он хранит турниры, в которых вы играли или которые проводили. При удалении данных вы снимаетесь, а ваши очки остаются без имени.
