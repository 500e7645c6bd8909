-- What a server is next owed. kind is 'day' for the recap, 'month' for the winners, or 'role' for
-- moving the champion role. period is the first day or month (YYYYMM) not yet dealt with. sent_at
-- and sent_to are of a try that may have been posted. Every change but a claim raises version.
CREATE TABLE announcements (
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    period INTEGER NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    version INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    sent_at DOUBLE PRECISION,
    sent_to BIGINT,
    PRIMARY KEY (guild_id, kind)
);
CREATE INDEX announcements_due ON announcements (due_at);

-- Those to whom the bot gave a champion role. It takes one from nobody else.
CREATE TABLE champions (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, role_id)
);
CREATE INDEX champions_by_server ON champions (guild_id);

-- The latest daily puzzle that a player shared in a server.
CREATE TABLE shares (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);

CREATE INDEX results_by_puzzle ON results (guild_id, day) WHERE day IS NOT NULL;
