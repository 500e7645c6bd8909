-- The level of the strongest computer at the table, on every seat's row. NULL if none sat in.
ALTER TABLE results ADD COLUMN computer_level TEXT;

-- Earlier games have it in their table's body, where a computer's seat starts as below. No name can
-- look like that, since its quotes are escaped. A game whose table is gone stays without a level.
UPDATE results SET computer_level = (
    SELECT CASE
        WHEN body LIKE '%[null,"","","expert",%' THEN 'expert'
        WHEN body LIKE '%[null,"","","hard",%' THEN 'hard'
        WHEN body LIKE '%[null,"","","normal",%' THEN 'normal'
        WHEN body LIKE '%[null,"","","easy",%' THEN 'easy'
    END
    FROM tables WHERE tables.id = results.table_id
)
WHERE ranked = 0 AND casual = 0;
