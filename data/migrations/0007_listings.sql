-- What keeps a player off one server's boards: a moderator hid them, or they left it.
-- check_after is when Discord may next be asked whether they are a member.
CREATE TABLE listings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0,
    departed INTEGER NOT NULL DEFAULT 0,
    check_after DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
CREATE INDEX departed_by_check ON listings (guild_id, check_after) WHERE departed = 1;

-- A try at a day's puzzle by someone who then erased their data: a hash of their id, under that
-- day's random secret. Both are deleted when the day is over.
CREATE TABLE erased_tries (
    day INTEGER NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (day, digest)
);
CREATE TABLE day_secrets (
    day INTEGER PRIMARY KEY,
    secret TEXT NOT NULL
);
