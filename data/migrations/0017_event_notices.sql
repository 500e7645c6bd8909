-- What a person is yet to be told about a tournament. Rows of one batch are one message, in its
-- channel or by DM, and are deleted once that is sent.
CREATE TABLE event_notices (
    batch BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    news TEXT NOT NULL,
    by_dm INTEGER NOT NULL,
    made_at DOUBLE PRECISION NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (batch, user_id)
);
CREATE INDEX event_notices_due ON event_notices (due_at);
CREATE INDEX event_notices_by_user ON event_notices (user_id);
