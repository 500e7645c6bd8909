-- The commands and presses of the last few minutes. Where processes share the database, whichever
-- stores an interaction's id first handles it.
CREATE TABLE interactions (
    id BIGINT PRIMARY KEY,
    seen_at DOUBLE PRECISION NOT NULL
);
