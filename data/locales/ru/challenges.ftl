### Russian (вы): a model-made translation of en/calls.ftl.

## Challenges, second games and watching

menu-challenge = Бросить вызов
challenge-which = **{ $player }** получит вызов. В какой игре?
option-chromeld-new-opponent = Кому бросить вызов; место за ним сохранится
option-chromeld-new-opponent_2 = Второй приглашённый игрок
option-chromeld-new-opponent_3 = Третий приглашённый игрок
challenge-twice = Один игрок указан дважды. Укажите каждого соперника один раз.
challenge-too-many = Мест за столом: { $limit }, включая ваше. Выберите меньше соперников или компьютеров.
challenge-seats-kept = Места сохранены за приглашёнными. Начать без них может только хозяин лобби.
challenge-not-accepted = Все места заняты или сохранены, поэтому партия начнётся, только когда приглашённые согласятся.
no-thread-here = Вы уже сидите здесь за столом, а ветку для ещё одного тут создать нельзя. Выберите другой канал или выйдите через /resign.
no-thread-lacking = Вы уже сидите здесь за столом. Ещё один открылся бы в ветке, но боту не хватает прав: { $permissions }. Выберите другой канал.
no-thread-came = Вы уже сидите здесь за столом, а Discord не создал ветку для ещё одного. Попробуйте снова или выберите другой канал.
lobby-moved = **{ $player }** садится за стол, но уже играет в этом канале, поэтому стол переехал в { $link }.
watch-title = ### За этими столами можно следить
watch-lobby = ещё не начали
watch-more = И ещё { $count }.
button-watch = Показать стол { $number }
