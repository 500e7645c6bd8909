-- The body of a table that could not be read, as it was found. A closed stand-in has its place in
-- `tables`. A byte that text cannot hold is written as \xNN.
CREATE TABLE set_aside (
    table_id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);

-- An export or an erasure walks through a player's tables a few at a time.
CREATE INDEX seats_in_order ON seats (user_id, table_id);
