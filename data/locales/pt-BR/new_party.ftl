## chromeld: party tables

party-table = Mesa de festa (casual)
option-chromeld-new-party = Uma mesa de festa: até oito lugares, sempre casual

## chromeld: too many computers

party-needed = Em uma mesa comum cabem { $most } computadores além de você. Defina `party` como True para ter até oito lugares.
