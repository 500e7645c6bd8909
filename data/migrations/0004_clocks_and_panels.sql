-- A private panel is retired before its token ends.
CREATE INDEX panels_by_token_end ON posts (token_until) WHERE kind = 'private';

-- When the clock was set, if the table has changed since without setting it anew.
ALTER TABLE tables ADD COLUMN clock_set_at DOUBLE PRECISION;
