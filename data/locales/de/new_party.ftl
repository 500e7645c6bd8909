## chromeld: party tables

party-table = Partytisch (ungewertet)
option-chromeld-new-party = Ein Partytisch: bis zu acht Plätze, immer ungewertet

## chromeld: too many computers

party-needed = An einem normalen Tisch haben neben dir { $most } Computer Platz. Setze `party` auf True für bis zu acht Plätze.
