-- A season of a game night, from its first night with a result. nights counts such nights, and
-- event_id is the latest. The message that crowns its winners is due to be sent or edited at
-- tell_at, and was first tried at sent_at. A message_id of 0 means that none is to be sent.
CREATE TABLE seasons (
    id BIGINT PRIMARY KEY,
    recurrence_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    length INTEGER NOT NULL,
    nights INTEGER NOT NULL DEFAULT 0,
    is_over INTEGER NOT NULL DEFAULT 0,
    tell_at DOUBLE PRECISION,
    sent_at DOUBLE PRECISION,
    message_id BIGINT
);
CREATE UNIQUE INDEX seasons_in_order ON seasons (recurrence_id, number);
CREATE INDEX seasons_of_server ON seasons (guild_id);
CREATE INDEX seasons_to_tell ON seasons (tell_at) WHERE tell_at IS NOT NULL;

-- player numbers the people of one season, so that a line stays whole when its user_id is erased.
CREATE TABLE season_players (
    season_id BIGINT NOT NULL,
    player INTEGER NOT NULL,
    user_id BIGINT,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (season_id, player)
);
CREATE INDEX season_players_by_user ON season_players (user_id) WHERE user_id IS NOT NULL;

-- What a night gave to each person who entered it, even if nothing: a void can change that.
CREATE TABLE season_points (
    event_id BIGINT NOT NULL,
    entrant INTEGER NOT NULL,
    season_id BIGINT NOT NULL,
    player INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (event_id, entrant)
);
CREATE INDEX season_points_of_season ON season_points (season_id, player);
