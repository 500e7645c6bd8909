-- Pruning goes through the tables in the order of their ends.
CREATE INDEX tables_by_end ON tables (changed_at, id) WHERE is_open = 0;

-- All that is left of a closed lobby, so that its buttons keep their answer.
CREATE TABLE pruned_lobbies (
    id BIGINT PRIMARY KEY
);

-- A server's games, day by day.
CREATE INDEX results_by_time ON results (guild_id, finished_at);
