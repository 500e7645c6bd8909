-- Each player's DM channel with the bot. Its id never changes, and Discord limits opening one.
CREATE TABLE dm_channels (
    user_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL
);
