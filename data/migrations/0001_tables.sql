-- Times are seconds since 1970, in UTC.

CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    channel_id BIGINT,
    is_open INTEGER NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    changed_at DOUBLE PRECISION NOT NULL,
    deadline DOUBLE PRECISION,
    remind_at DOUBLE PRECISION,
    computer_at DOUBLE PRECISION,
    due_at DOUBLE PRECISION,
    show_at DOUBLE PRECISION
);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_to_show ON tables (show_at) WHERE show_at IS NOT NULL;
CREATE INDEX tables_open_by_guild ON tables (guild_id) WHERE is_open = 1;
CREATE INDEX tables_open_by_channel ON tables (channel_id) WHERE is_open = 1;

-- Everyone whom a table names. channel_id is set only while they occupy a seat there.
CREATE TABLE seats (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    is_seated INTEGER NOT NULL,
    channel_id BIGINT,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX seats_by_user ON seats (user_id, is_seated);
CREATE UNIQUE INDEX one_seat_in_a_channel ON seats (channel_id, user_id) WHERE channel_id IS NOT NULL;

CREATE TABLE moves (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- The Discord messages that show a table: the table itself, hands and the nudge.
CREATE TABLE posts (
    table_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    channel_id BIGINT,
    message_id BIGINT,
    version INTEGER NOT NULL,
    token TEXT,
    token_until DOUBLE PRECISION NOT NULL,
    followup INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (table_id, kind, user_id)
);

-- Each player's one try at a day's puzzle.
CREATE TABLE daily_tries (
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    table_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, day)
);

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
