-- What a long career's results in one server add up to, so that a screen reads only the later ones.
-- Any row may be deleted: the next game's end works it out again.
CREATE TABLE subtotals (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,  -- 0 for the player's profile, or else their record against this person
    up_to DOUBLE PRECISION NOT NULL,  -- the `finished_at` of the last game in it
    body TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id, other_id)
);
CREATE INDEX subtotals_by_server ON subtotals (guild_id);
CREATE INDEX subtotals_by_opponent ON subtotals (other_id);
