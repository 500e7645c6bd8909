-- What moderators did. kind is void, reset, hide, bar or end. target is the table for void and end,
-- and otherwise the player. number counts the earlier entries of that kind and target, so that two
-- answers to one question make one entry. A person's column is NULL once they erased their data.
CREATE TABLE moderation_log (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    target BIGINT NOT NULL,
    number INTEGER NOT NULL,
    user_id BIGINT,
    moderator_id BIGINT,
    done_at DOUBLE PRECISION NOT NULL,
    ends_at DOUBLE PRECISION,
    undone_by BIGINT,
    undone_at DOUBLE PRECISION,
    pending INTEGER NOT NULL,  -- recorded or undone, but not yet carried out
    erased INTEGER NOT NULL    -- its player erased their data, so it goes once it no longer holds
);
CREATE UNIQUE INDEX moderation_once ON moderation_log (guild_id, kind, target, number);
CREATE INDEX moderation_in_order ON moderation_log (guild_id, done_at, id);
CREATE INDEX moderation_of_player ON moderation_log (user_id);
CREATE INDEX moderation_by_moderator ON moderation_log (moderator_id);
CREATE INDEX moderation_by_undoer ON moderation_log (undone_by);
CREATE INDEX moderation_pending ON moderation_log (done_at) WHERE pending = 1;
CREATE INDEX moderation_erased ON moderation_log (id) WHERE erased = 1;

-- user_id keeps blocked_id away, in every server.
CREATE TABLE blocks (
    user_id BIGINT NOT NULL,
    blocked_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
);
