-- The name of a stranger, which user_id reported to the bot's owner. user_id is NULL once they have
-- erased their data, or the report is old. A bar that follows is in moderation_log, under server 0.
CREATE TABLE reports (
    id BIGINT PRIMARY KEY,
    user_id BIGINT,
    reported_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    reported_at DOUBLE PRECISION NOT NULL,
    settled INTEGER NOT NULL,
    tell_at DOUBLE PRECISION  -- when the owner is to hear of it, unless they have
);
CREATE UNIQUE INDEX reports_once ON reports (user_id, reported_id, name);
CREATE INDEX reports_of_player ON reports (reported_id);
CREATE INDEX reports_by_time ON reports (reported_at);
CREATE INDEX reports_to_tell ON reports (tell_at) WHERE tell_at IS NOT NULL;

-- When its player is to hear of a bar, or that it was lifted.
ALTER TABLE moderation_log ADD COLUMN tell_at DOUBLE PRECISION;
CREATE INDEX moderation_to_tell ON moderation_log (tell_at) WHERE tell_at IS NOT NULL;

-- Servers of which Discord said that they removed the bot. A process that is deleting one's data
-- has it until claimed_until.
CREATE TABLE removed_servers (
    guild_id BIGINT PRIMARY KEY,
    removed_at DOUBLE PRECISION NOT NULL,
    claimed_until DOUBLE PRECISION NOT NULL
);
CREATE INDEX removed_in_order ON removed_servers (removed_at);

-- Such a server's rows are found along these.
CREATE INDEX tables_closed_by_guild ON tables (guild_id) WHERE is_open = 0 AND guild_id IS NOT NULL;
CREATE INDEX series_of_server ON events (guild_id) WHERE format = 'series';
CREATE INDEX names_by_server ON names (guild_id, user_id);
CREATE INDEX ratings_by_server ON ratings (guild_id, user_id);
CREATE INDEX listings_by_server ON listings (guild_id, user_id);
CREATE INDEX shares_by_server ON shares (guild_id, user_id);

-- Servers that were searched for commands left by an earlier bot of this application.
CREATE TABLE tidied_servers (
    guild_id BIGINT PRIMARY KEY
);
