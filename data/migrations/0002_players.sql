-- In these tables guild_id 0 stands for DMs.

-- Whoever changes what is stored about a player locks their row here first.
CREATE TABLE players (
    user_id BIGINT PRIMARY KEY,
    preferences TEXT
);

-- The name under which a player last finished a game in a server.
CREATE TABLE names (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);

CREATE TABLE server_settings (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);

-- user_id is NULL for a computer, and for someone who erased their data.
CREATE TABLE results (
    table_id BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT,
    name TEXT NOT NULL,
    board TEXT NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    finished_at DOUBLE PRECISION NOT NULL,
    score INTEGER,
    actions INTEGER,
    day INTEGER,
    rating_before INTEGER,
    rating_after INTEGER,
    provisional INTEGER,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX results_by_player ON results (user_id, guild_id, finished_at, table_id);

CREATE TABLE ratings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, board)
);

-- A player's line on a board. period is 0 for all time, a month as YYYYMM, or a daily puzzle's
-- day. The lowest sort_key leads.
CREATE TABLE standings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    period INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    sort_key BIGINT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    rating INTEGER,
    provisional INTEGER NOT NULL,
    score INTEGER,
    actions INTEGER,
    PRIMARY KEY (user_id, board, period, guild_id)
);
CREATE INDEX standings_in_order ON standings (guild_id, board, period, listed, sort_key, user_id);

-- How many listed players are level on a board, so that finding a place needs no long count.
-- first_key is the lowest sort_key that such a player can have.
CREATE TABLE tiers (
    guild_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    period INTEGER NOT NULL,
    first_key BIGINT NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (guild_id, board, period, first_key)
);

-- streak is the length of the run of solved days that ends on this one.
CREATE TABLE daily_solves (
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
);
