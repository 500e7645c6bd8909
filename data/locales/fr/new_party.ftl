## chromeld: party tables

party-table = Table de fête (amicale)
option-chromeld-new-party = Une table de fête : jusqu’à huit places, toujours amicale

## chromeld: too many computers

party-needed = Une table ordinaire accueille { $most } robots en plus de toi. Mets `party` sur True pour avoir jusqu’à huit places.
