-- An arena's past matches, as JSON in body. The event's own body keeps their totals. serial counts
-- the matches that were paired earlier. A match names its players only by their entrant numbers.
CREATE TABLE event_matches (
    event_id BIGINT NOT NULL,
    round INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (event_id, round, serial)
);
