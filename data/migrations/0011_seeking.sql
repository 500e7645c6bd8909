-- Who is looking for a game. The states are those of data/seeking/seeker.py. A search that has
-- ended stays until its player is told, and a minute more. guild_id is NULL outside a server.
CREATE TABLE seekers (
    user_id BIGINT PRIMARY KEY,
    ticket BIGINT NOT NULL,            -- names this search in buttons and alerts
    game TEXT NOT NULL,
    pace TEXT NOT NULL,
    guild_id BIGINT,
    channel_id BIGINT,
    name TEXT NOT NULL,
    locale TEXT NOT NULL,
    table_locale TEXT NOT NULL,
    anywhere INTEGER NOT NULL,
    rating INTEGER NOT NULL,           -- in the whole bot's pool
    since DOUBLE PRECISION NOT NULL,
    good_until DOUBLE PRECISION NOT NULL,  -- then they are asked or, once asked, dropped
    state TEXT NOT NULL,
    table_id BIGINT,
    told INTEGER NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    message_id BIGINT,                 -- their private message, and the token that reaches it
    token TEXT,
    token_until DOUBLE PRECISION NOT NULL,
    followup INTEGER NOT NULL
);
CREATE UNIQUE INDEX seekers_by_ticket ON seekers (ticket);
CREATE INDEX seekers_due ON seekers (due_at);
CREATE INDEX seekers_in_server ON seekers (guild_id, since) WHERE state = 'waiting';
CREATE INDEX seekers_by_rating ON seekers (game, pace, rating)
    WHERE state = 'waiting' AND anywhere = 1;
CREATE INDEX seekers_by_wait ON seekers (game, pace, since)
    WHERE state = 'waiting' AND anywhere = 1;

-- Who wants a DM when someone in a server is looking for a game.
CREATE TABLE alert_wishes (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    locale TEXT NOT NULL,
    told_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id)
);
CREATE INDEX alert_wishes_in_turn ON alert_wishes (guild_id, told_at);

-- A server's next round of alerts. subject_id is a seeker's ticket or a lobby's table.
CREATE TABLE alert_rounds (
    guild_id BIGINT PRIMARY KEY,
    subject_id BIGINT NOT NULL,
    due_at DOUBLE PRECISION,
    pinged_at DOUBLE PRECISION NOT NULL DEFAULT 0
);
CREATE INDEX alert_rounds_due ON alert_rounds (due_at) WHERE due_at IS NOT NULL;

-- Of someone blocked at a table across servers, the blocker may know only the name that they played
-- under. handle stands for their id in buttons.
ALTER TABLE blocks ADD COLUMN handle BIGINT;
ALTER TABLE blocks ADD COLUMN known_as TEXT;
CREATE INDEX blocks_of_strangers ON blocks (blocked_id) WHERE handle IS NOT NULL;
