## chromeld: party tables

party-table = Большой стол (без рейтинга)
option-chromeld-new-party = Большой стол: до восьми мест, всегда без рейтинга

## chromeld: too many computers

party-needed = За обычным столом компьютеров может быть не больше { $most }. Поставьте `party` в True, и мест будет до восьми.
