-- A thread that the bot made for tables, from the first time that one ended there.
-- archive_at is when it is next looked at, to archive it unless it is in use again.
CREATE TABLE table_threads (
    thread_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    archive_at DOUBLE PRECISION
);
CREATE INDEX table_threads_due ON table_threads (archive_at) WHERE archive_at IS NOT NULL;
CREATE INDEX table_threads_of_server ON table_threads (guild_id);
