-- A private panel is retired before its token ends.
CREATE INDEX panels_by_token_end ON posts (token_until) WHERE kind = 'private';
