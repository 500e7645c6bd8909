-- When this player's previous game in the server finished: 0 if they had none, NULL for no player.
-- /status counts people by their first game in a span.
ALTER TABLE results ADD COLUMN previous_at DOUBLE PRECISION;
DROP INDEX results_by_time;
UPDATE results SET previous_at = COALESCE((
    SELECT finished_at FROM results earlier
    WHERE user_id = results.user_id AND guild_id = results.guild_id
    AND (finished_at, table_id) < (results.finished_at, results.table_id)
    ORDER BY finished_at DESC LIMIT 1
), 0)
WHERE user_id IS NOT NULL;
CREATE INDEX results_by_time ON results (
    guild_id, finished_at, previous_at, voided, ruling, table_id, user_id
);

-- The name as a search compares it, or NULL if the search has to work that out.
ALTER TABLE events ADD COLUMN folded_name TEXT;
-- A server's tournaments as they are listed: the open ones first. It holds all that a search reads.
CREATE INDEX events_as_listed ON events (
    guild_id, (CASE WHEN status IN ('sign-up', 'running') THEN 0 ELSE 1 END), opened_at DESC, id,
    folded_name, status, game, format, name
) WHERE format <> 'series';
