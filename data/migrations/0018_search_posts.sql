-- A search's private message is a row of posts, under its ticket, as a table's messages are.
-- seekers.token_until stays: it tells the queue until when that message can be redrawn.
ALTER TABLE seekers ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
INSERT INTO posts (
    table_id, kind, user_id, message_id, version, token, token_until, followup, refused, revision
)
SELECT ticket, 'search', 0, message_id, 0, token, token_until, followup, 0, 1
FROM seekers WHERE token IS NOT NULL;
ALTER TABLE seekers DROP COLUMN message_id;
ALTER TABLE seekers DROP COLUMN token;
ALTER TABLE seekers DROP COLUMN followup;
