-- Puzzles from a player's own games, until each is solved. move_index is the move that it replaces.
CREATE TABLE mistakes (
    user_id BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    move_index INTEGER NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (user_id, table_id, move_index)
);

-- Those of a player's latest games that have been searched for mistakes.
CREATE TABLE searched_games (
    user_id BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, table_id)
);
CREATE INDEX results_latest_games ON results (user_id, finished_at, table_id) WHERE day IS NULL;

CREATE TABLE lessons_done (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user_id, game, lesson)
);
