-- Where a player stands against the `auto` computer, from 0 to 100, and after how many games.
-- A void can leave strength outside that range, so that undoing the void restores it exactly.
CREATE TABLE auto_levels (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    strength DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (user_id, game)
);

-- Only on the row of a player whose level the game counted for: the strength at which the
-- computer played, and their level before and after.
ALTER TABLE results ADD COLUMN auto_strength INTEGER;
ALTER TABLE results ADD COLUMN auto_before DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN auto_after DOUBLE PRECISION;
