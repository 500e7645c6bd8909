-- A tournament or a series, with its state as JSON in body. Its id is from the same space as a
-- table's, since its message is a row of posts. deadline ends its present state, and was set at
-- clock_set_at. due_at is when it is next looked at, and show_at when it must have been shown.
CREATE TABLE events (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    channel_id BIGINT,
    format TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    organiser_id BIGINT,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    opened_at DOUBLE PRECISION NOT NULL,
    changed_at DOUBLE PRECISION NOT NULL,
    deadline DOUBLE PRECISION,
    clock_set_at DOUBLE PRECISION NOT NULL,
    due_at DOUBLE PRECISION,
    show_at DOUBLE PRECISION
);
CREATE INDEX events_due ON events (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX events_to_show ON events (show_at) WHERE show_at IS NOT NULL;
CREATE INDEX events_of_server ON events (guild_id, opened_at) WHERE format <> 'series';
CREATE INDEX events_by_organiser ON events (organiser_id) WHERE organiser_id IS NOT NULL;

-- Everyone whom a tournament names. place is theirs on its podium.
CREATE TABLE entrants (
    event_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    place INTEGER,
    PRIMARY KEY (event_id, user_id)
);
CREATE INDEX entrants_by_user ON entrants (user_id);

-- The thread in which a tournament's tables of one number are played.
CREATE TABLE event_threads (
    event_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    thread_id BIGINT NOT NULL,
    PRIMARY KEY (event_id, number)
);

-- The event that opened the table.
ALTER TABLE tables ADD COLUMN event_id BIGINT;
CREATE INDEX tables_open_by_event ON tables (event_id) WHERE is_open = 1 AND event_id IS NOT NULL;
