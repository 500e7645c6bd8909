## chromeld: party tables

party-table = Mesa de fiesta (amistosa)
option-chromeld-new-party = Una mesa de fiesta: hasta ocho asientos, siempre amistosa

## chromeld: too many computers

party-needed = En una mesa normal caben { $most } CPU además de ti. Pon `party` en True para tener hasta ocho asientos.
