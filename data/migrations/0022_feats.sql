-- On a winner's row: how many opponents they beat, if the game was played to its end unaided.
-- It is 0 if anyone resigned, was away or handed over a seat, after a hint or an undo, and in a
-- short duel.
ALTER TABLE results ADD COLUMN outplayed INTEGER NOT NULL DEFAULT 0;

-- Earlier games have all that in their table's body. No name can look like a key, since its quotes
-- are escaped. The pattern without a key is a seat that missed its last two turns.
UPDATE results
SET outplayed = (SELECT COUNT(*) - 1 FROM results seated WHERE seated.table_id = results.table_id)
WHERE won = 1 AND score IS NULL AND EXISTS (
    SELECT 1 FROM tables WHERE tables.id = results.table_id
    AND body LIKE '%"resigned":[]%' AND body LIKE '%"hinted":false%'
    AND body NOT LIKE '%"handovers":[[%' AND body NOT LIKE '%",null,false,2,%'
    AND (body NOT LIKE '%"undone":%' OR body LIKE '%"undone":0%')
    AND (body NOT LIKE '%"limit":_}%' OR body LIKE '%"limit":0}%')
) AND NOT EXISTS (
    SELECT 1 FROM results gone WHERE gone.table_id = results.table_id AND gone.departure IS NOT NULL
);

-- Badges are counted from these two indexes alone, without reading a row.
CREATE INDEX results_outplayed ON results (
    user_id, guild_id, ranked, board, computer_level, auto_strength, finished_at, outplayed, voided
) WHERE outplayed > 0 AND voided = 0;
CREATE INDEX results_by_score ON results (user_id, board, score, finished_at)
WHERE score IS NOT NULL AND ranked = 1 AND voided = 0;

-- The place near the top of the all-time board to which this win took its player. Voiding the game,
-- or an earlier one, clears it.
ALTER TABLE results ADD COLUMN new_place INTEGER;
CREATE INDEX results_with_new_place ON results (guild_id, number) WHERE new_place IS NOT NULL;

-- Now with what a profile counts, since a long career's rows lie all over the file.
DROP INDEX results_by_player;
CREATE INDEX results_by_player ON results (
    user_id, guild_id, finished_at, table_id,
    board, won, drawn, ranked, casual, computer_level, rating_after, voided, ruling
);
