-- When a call or a reminder was last sent without its rows being deleted, so it may have arrived.
ALTER TABLE event_notices ADD COLUMN tried_at DOUBLE PRECISION;

-- Who asked to be reminded of every night of a game night, and when they last were.
CREATE TABLE night_reminders (
    recurrence_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    locale TEXT NOT NULL,
    told_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (recurrence_id, user_id)
);
CREATE INDEX night_reminders_by_user ON night_reminders (user_id);
CREATE INDEX night_reminders_of_server ON night_reminders (guild_id);

-- The Discord scheduled event of an open tournament. wanted is a checksum of what it should show,
-- and due_at is set until it does.
CREATE TABLE event_mirrors (
    event_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    discord_id BIGINT,
    wanted TEXT NOT NULL,
    due_at DOUBLE PRECISION
);
CREATE INDEX event_mirrors_due ON event_mirrors (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX event_mirrors_of_server ON event_mirrors (guild_id);
