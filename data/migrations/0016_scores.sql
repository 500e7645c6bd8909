-- A month's line in a rated game: the wins that score, and the different people beaten. Both are
-- NULL in a month from before this migration, which goes by wins alone.
ALTER TABLE standings ADD COLUMN points INTEGER;
ALTER TABLE standings ADD COLUMN beaten INTEGER;

-- The bot's next start replaces this with its month, the first that goes by points.
INSERT INTO facts (name, value)
SELECT 'points-since', 'the next start' WHERE EXISTS (SELECT 1 FROM results);

-- A rated win that earned no point on its month's board.
ALTER TABLE results ADD COLUMN scoreless INTEGER NOT NULL DEFAULT 0;

-- A random number that one person's rated games of one month in one server share. It outlasts an
-- erasure, so that their opponents' points can still be counted, and leads to no account.
ALTER TABLE results ADD COLUMN alias BIGINT;

-- Its players were matched across servers. Before this migration all such games were rated.
ALTER TABLE results ADD COLUMN pooled INTEGER NOT NULL DEFAULT 0;

-- Someone whose games are casual until ends_at, since they erased their data: a hash of their id,
-- under the secret in day_secrets of the day on which that is. It is deleted at ends_at.
CREATE TABLE recent_erasures (
    digest TEXT PRIMARY KEY,
    ends_at DOUBLE PRECISION NOT NULL
);

-- first_period is the first that the server was owed, so that a void reopens no earlier one.
-- corrected_at is when a void changed the winners of a period that had been announced.
ALTER TABLE announcements ADD COLUMN first_period INTEGER NOT NULL DEFAULT 0;
ALTER TABLE announcements ADD COLUMN corrected_at DOUBLE PRECISION;
UPDATE announcements SET first_period = period
WHERE kind = 'role' AND guild_id NOT IN (SELECT guild_id FROM champions);

-- The few results that may not count, so that a long history is counted without reading its rows.
CREATE INDEX results_in_doubt ON results (user_id, guild_id) WHERE voided = 1 OR ruling IS NOT NULL;
