-- A moderator has struck the result out.
ALTER TABLE results ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;

-- An unrated game without a computer.
ALTER TABLE results ADD COLUMN casual INTEGER NOT NULL DEFAULT 0;

-- How the seat left a rated game early, and why it was not rated in the usual way. The values are
-- those of data/rankings/counting.py.
ALTER TABLE results ADD COLUMN departure TEXT;
ALTER TABLE results ADD COLUMN ruling TEXT;

-- The order in which a server's rated games were stored. It is 0 for other games, and for those
-- from before this migration.
ALTER TABLE results ADD COLUMN number BIGINT NOT NULL DEFAULT 0;
CREATE INDEX results_in_order ON results (guild_id, number, finished_at, table_id) WHERE ranked = 1;

-- The rating's step on the day, which a recount never changes. It fills them in for older games.
ALTER TABLE results ADD COLUMN mu_before DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN sigma_before DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN mu_after DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN sigma_after DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN established INTEGER;

-- The last three say exactly where the older games led, since those kept only rounded points.
ALTER TABLE ratings ADD COLUMN established INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN mu_at_upgrade DOUBLE PRECISION;
ALTER TABLE ratings ADD COLUMN sigma_at_upgrade DOUBLE PRECISION;
ALTER TABLE ratings ADD COLUMN games_at_upgrade INTEGER;
UPDATE ratings SET established = CASE WHEN games >= 10 THEN 1 ELSE 0 END,
    mu_at_upgrade = mu, sigma_at_upgrade = sigma, games_at_upgrade = games;

-- A player's ratings in a server start afresh after their game that finished at last_game_at.
CREATE TABLE rating_resets (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    reset_at DOUBLE PRECISION NOT NULL,
    last_game_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, guild_id, reset_at)
);

-- Whoever changes a server's ratings locks its row here, and then the players. Only the recount
-- with the latest ticket may write, and steps rises while it is alive.
CREATE TABLE recounts (
    guild_id BIGINT PRIMARY KEY,
    pending INTEGER NOT NULL DEFAULT 0,
    ticket BIGINT NOT NULL DEFAULT 0,
    steps BIGINT NOT NULL DEFAULT 0
);
