-- Of a 'day' row: when the server's last daily post went out, so that a change of its hour or time
-- zone brings no second one that day. Until now each went out at midnight UTC.
ALTER TABLE announcements ADD COLUMN posted_at DOUBLE PRECISION;
UPDATE announcements SET posted_at = period * 86400.0 WHERE kind = 'day' AND period > first_period;

-- A server's latest daily post, which is edited as people solve the puzzle. day is the puzzle that
-- it began with, and last_day the one that is out when the next post is due. changes counts the
-- reasons to edit it, so that one which comes during an edit is not lost.
CREATE TABLE daily_posts (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    changes INTEGER NOT NULL,
    edits INTEGER NOT NULL,
    not_before DOUBLE PRECISION NOT NULL,  -- the earliest time for the next edit
    edit_at DOUBLE PRECISION
);
CREATE INDEX daily_posts_due ON daily_posts (edit_at) WHERE edit_at IS NOT NULL;

-- Who wants a DM before their streak of daily puzzles ends, and when we next look at their streak.
CREATE TABLE streak_reminders (
    user_id BIGINT PRIMARY KEY,
    locale TEXT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX streak_reminders_due ON streak_reminders (due_at);

-- What was entered in a form that we refused, so that it can open again as it was. id is that of
-- the interaction, and so tells its time. Nothing says who filled it in.
CREATE TABLE form_drafts (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    entries TEXT NOT NULL
);
