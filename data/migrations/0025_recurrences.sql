-- A game night: a tournament that repeats. body holds its rhythm, and the settings that each night
-- copies. due_at is when it is next looked at, and tell_at when its organiser is next sent a note.
-- A stopped one stays, since its nights and seasons refer to it.
CREATE TABLE recurrences (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    organiser_id BIGINT,
    status TEXT NOT NULL,
    body TEXT NOT NULL,
    due_at DOUBLE PRECISION,
    tell_at DOUBLE PRECISION
);
CREATE INDEX recurrences_due ON recurrences (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX recurrences_to_tell ON recurrences (tell_at) WHERE tell_at IS NOT NULL;
CREATE INDEX recurrences_of_server ON recurrences (guild_id, status);
CREATE INDEX recurrences_by_organiser ON recurrences (organiser_id) WHERE organiser_id IS NOT NULL;

-- The game night of which this tournament is one night.
ALTER TABLE events ADD COLUMN recurrence_id BIGINT;
CREATE INDEX events_of_recurrence ON events (recurrence_id, opened_at)
WHERE recurrence_id IS NOT NULL;
