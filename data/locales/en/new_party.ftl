## chromeld: party tables

party-table = Party table (casual)
option-chromeld-new-party = A party table: up to eight seats, and always casual

## chromeld: too many computers

party-needed = A usual table has room for { $most } computers beside you. Set `party` to True for up to eight seats.
