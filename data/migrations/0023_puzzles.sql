-- A player's latest puzzle of each source and kind. body holds the puzzle, with its answer.
CREATE TABLE puzzle_attempts (
    user_id BIGINT NOT NULL,
    source TEXT NOT NULL,
    kind TEXT NOT NULL,
    id BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (user_id, source, kind)
);

-- One rating for all servers. recent lists checksums of the latest puzzles that were rated.
CREATE TABLE puzzle_ratings (
    user_id BIGINT PRIMARY KEY,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    tried INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    recent TEXT NOT NULL
);

-- Puzzles that nobody has seen yet. band is the difficulty that one was made for.
CREATE TABLE puzzle_stock (
    kind TEXT NOT NULL,
    band INTEGER NOT NULL,
    place INTEGER NOT NULL,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (kind, band, place)
);
